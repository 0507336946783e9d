// The calculator's one value: what each field holds, sound or not. No DOM.
/** @import { Fraction } from "./amount.js" */
/** @import { Task } from "./move-count.js" */
import { catchRefusal } from "../../client/components/typed-form/typed-form.js";
import { PEGS } from "../../client/puzzle/position.js";
import { CLASSIC, NAMED_RULES } from "../../client/puzzle/puzzle.js";
import { _ } from "../../client/runtime/messages.js";
import { readPeg } from "../../client/runtime/puzzle-query.js";
import { readChoice } from "../../client/runtime/typed-choice.js";
import { readWhole, toAscii } from "../../client/runtime/typed-input.js";
import { solvableRules } from "../../client/runtime/typed-rules.js";
import { Refusal } from "../../client/runtime/widget.js";
import { DECIMAL_MARK, readAmount, writeAmount } from "./amount.js";
import { SECONDS } from "./duration.js";

/** By the name of the field. @typedef {Record<string, string>} Draft */
/** @typedef {{ name: string, refusal: Refusal }} Fault */
/**
 * Each part needs those before it, so a fault takes away only what follows.
 * @typedef {object} Reading
 * @property {Task} [task]
 * @property {Fraction} [pace] moves a second
 * @property {Fraction} [time] seconds
 * @property {Fault} [fault]
 */

/** In the order of the page. @type {Draft} */
export const DEFAULTS = {
  disks: "5",
  pegs: "3",
  rules: CLASSIC,
  from: "A",
  to: "C",
  pace: "1",
  per: "second",
  time: "1",
  unit: "hour",
};
export const AMOUNTS = ["pace", "time"];
export const UNITS = Object.keys(SECONDS).reverse();
const MOST_DISKS = 10000;
const MOST_PEGS = 100;

/**
 * Throws a Refusal.
 * @param {string} name
 * @param {string} typed
 * @param {string} label what a refusal calls it
 * @param {string} mark the writer's decimal mark
 * @returns {string} the value as an address writes it
 */
export function readValue(name, typed, label = name, mark = DECIMAL_MARK) {
  if (name === "rules") return typed in NAMED_RULES ? typed : solvableRules(3, typed);
  if (!toAscii(typed)) return DEFAULTS[name];
  if (name === "disks") return `${readWhole(label, typed, 1, MOST_DISKS)}`;
  if (name === "pegs") return `${readWhole(label, typed, 3, MOST_PEGS)}`;
  if (name === "from" || name === "to") return PEGS[readPeg(label, typed, 3)];
  if (AMOUNTS.includes(name)) return writeAmount(readAmount(label, typed, mark), ".");
  return readChoice(label, typed, UNITS, "s");
}

/** The text itself if it is faulty. @type {(draft: Draft, name: string) => string} */
export function plainValue(draft, name) {
  return catchRefusal(() => readValue(name, draft[name])) ? draft[name] : readValue(name, draft[name]);
}

/** Throws a Refusal. @type {(rules: string, pegs: number) => void} */
export function requireCountable(rules, pegs) {
  if (rules !== CLASSIC && pegs > 3)
    throw new Refusal(
      _("With other rules, the calculator counts for three pegs only. For more pegs, use the solver."),
    );
}

/** @type {(draft: Draft, labelFor: (name: string) => string) => Reading} */
export function readDraft(draft, labelFor) {
  /** @type {Reading} */
  const reading = {};
  let lastRead = "";
  /** @param {string} name */
  function read(name) {
    lastRead = name;
    return readValue(name, draft[name], labelFor(name));
  }
  const refusal = catchRefusal(() => {
    const [disks, pegs] = ["disks", "pegs"].map((name) => Number(read(name)));
    const rules = read("rules");
    requireCountable(rules, pegs);
    const [from, to] = ["from", "to"].map((name) => PEGS.indexOf(read(name)));
    reading.task = { disks, pegs, rules, from, to };
    const pace = readAmount("pace", read("pace"), ".");
    reading.pace = { top: pace.top, bottom: pace.bottom * SECONDS[read("per")] };
    const time = readAmount("time", read("time"), ".");
    reading.time = { top: time.top * SECONDS[read("unit")], bottom: time.bottom };
  });
  return { ...reading, fault: refusal && { name: lastRead, refusal } };
}
