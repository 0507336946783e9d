// The calculator's fields and its address, which use the same names.
/** @import { Fraction } from "./amount.js" */
/** @import { Task } from "./move-count.js" */
import { RulesField } from "../../client/components/puzzle-form/rules-field.js";
import { PEGS } from "../../client/puzzle/position.js";
import { CLASSIC } from "../../client/puzzle/puzzle.js";
import { create } from "../../client/runtime/elements.js";
import { _, pgettext } from "../../client/runtime/messages.js";
import { agreedDisks, readPeg, readPosition, rulesOf } from "../../client/runtime/puzzle-query.js";
import { readChoice } from "../../client/runtime/typed-choice.js";
import { parameter, readWhole, toAscii } from "../../client/runtime/typed-input.js";
import { field, labelOf, Refusal } from "../../client/runtime/widget.js";
import { DECIMAL_MARK, readAmount, writeAmount } from "./amount.js";
import { SECONDS, unitName } from "./duration.js";

/** @type {Record<string, string>} */
const DEFAULTS = { disks: "5", pegs: "3", pace: "1", per: "second", time: "1", unit: "hour" };
const MOST_DISKS = 10000;
const MOST_PEGS = 100;
const ENDS = { from: "A", to: "C" };
/** @type {Record<string, () => string>} */
const PER = {
  second: () => pgettext("pace", "per second"),
  minute: () => pgettext("pace", "per minute"),
  hour: () => pgettext("pace", "per hour"),
  day: () => pgettext("pace", "per day"),
  year: () => pgettext("pace", "per year"),
};
const UNITS = Object.keys(SECONDS).reverse();

/**
 * @param {string} name
 * @param {string} typed
 * @param {string} label what a refusal calls it
 * @param {string} mark the writer's decimal mark
 * @returns {string} the value as an address writes it
 */
function readValue(name, typed, label, mark) {
  if (!toAscii(typed)) return DEFAULTS[name];
  if (name === "disks") return `${readWhole(label, typed, 1, MOST_DISKS)}`;
  if (name === "pegs") return `${readWhole(label, typed, 3, MOST_PEGS)}`;
  if (name === "pace" || name === "time") return writeAmount(readAmount(label, typed, mark), ".");
  return readChoice(label, typed, UNITS, "s");
}

/**
 * A position only lends its length, for an address that came from another page.
 * @param {URLSearchParams} query
 */
function impliedDisks(query) {
  const [pos, goal] = ["pos", "goal"].map((name) => {
    const code = parameter(query, name);
    return code ? readPosition(name, code, PEGS.length).length : 0;
  });
  return `${agreedDisks({ pos, goal }) || ""}`;
}

export class CalculatorForm {
  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(root, onChange) {
    this.root = root;
    // The field that a refusal is about.
    this.lastRead = field(root, "disks");
    // Its changes reach the listener below.
    this.rules = new RulesField(root, () => {});
    /** An owner's copy of the form may lack these menus. @type {HTMLSelectElement[]} */
    this.ends = Object.keys(ENDS).map(
      (name) => root.querySelector(`select[name=${name}]`) ?? create("select"),
    );
    field(root, "per").replaceChildren(...UNITS.map((unit) => new Option(PER[unit](), unit)));
    field(root, "unit").replaceChildren(...UNITS.map((unit) => new Option(unitName(unit, 1), unit)));
    // Nothing is written back to a field, and half-composed text is not judged.
    root.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || onChange());
    root.addEventListener("compositionend", onChange);
    root.addEventListener("submit", (event) => event.preventDefault());
  }

  /**
   * Fills every field, even with a bad value, so that it can be mended. Then throws the first refusal.
   * @param {URLSearchParams} query
   */
  load(query) {
    let refusal;
    for (const [name, standard] of Object.entries(DEFAULTS)) {
      const input = field(this.root, name);
      try {
        const typed = parameter(query, name) || (name === "disks" ? impliedDisks(query) : "");
        input.value = readValue(name, typed, name, ".").replace(".", DECIMAL_MARK);
      } catch (error) {
        refusal ??= error;
        input.value = (input.type === "text" && query.get(name)) || standard;
      }
    }
    if (refusal) throw refusal;
    const pegs = Math.min(Number(this.read("pegs")), PEGS.length);
    const rules = rulesOf(query, pegs);
    this.rules.show({ pegs, rules });
    if (rules === CLASSIC || pegs > 3) return;
    for (const [index, [name, usual]] of Object.entries(ENDS).entries())
      this.ends[index].value = PEGS[readPeg(name, parameter(query, name) || usual, 3)];
  }

  /** @returns {Task} */
  task() {
    const [disks, pegs] = ["disks", "pegs"].map((name) => Number(this.read(name)));
    const rules = this.rules.read(3);
    this.root.classList.toggle("other-rules", rules !== CLASSIC);
    if (rules !== CLASSIC && pegs > 3)
      throw new Refusal(
        _("With other rules, the calculator counts for three pegs only. For more pegs, use the solver."),
      );
    const [from, to] = Object.values(ENDS).map((usual, index) =>
      PEGS.indexOf(this.ends[index].value || usual),
    );
    return { disks, pegs, rules, from, to };
  }

  /** @param {string} name */
  read(name) {
    const input = field(this.root, name);
    this.lastRead = input;
    return readValue(name, input.value, labelOf(input), DECIMAL_MARK);
  }

  /** @returns {Fraction} moves a second */
  pace() {
    const { top, bottom } = readAmount("pace", this.read("pace"), ".");
    return { top, bottom: bottom * SECONDS[this.read("per")] };
  }

  /** @returns {Fraction} seconds */
  time() {
    const { top, bottom } = readAmount("time", this.read("time"), ".");
    return { top: top * SECONDS[this.read("unit")], bottom };
  }

  /** Makes the menu of units agree with the number before it. */
  inflectUnits() {
    const count = Number(this.read("time"));
    for (const option of field(this.root, "unit").querySelectorAll("option")) {
      option.text = unitName(option.value, count);
    }
  }

  query() {
    const values = Object.keys(DEFAULTS).map((name) => [name, this.read(name)]);
    const given = values.filter(([name, value]) => name === "disks" || value !== DEFAULTS[name]);
    return new URLSearchParams([...given, ...rulesQuery(this.task())]);
  }
}

/** @type {(task: Task) => string[][]} */
export const rulesQuery = ({ rules, from, to }) =>
  rules === CLASSIC ? [] : Object.entries({ rules, from: PEGS[from], to: PEGS[to] });
