// A draft in the address, which uses the fields' names. A faulty value is written as it was typed.
/** @import { Draft, Fault } from "./draft.js" */
import { catchRefusal } from "../../client/components/typed-form/typed-form.js";
import { PEGS } from "../../client/puzzle/position.js";
import { CLASSIC } from "../../client/puzzle/puzzle.js";
import { agreedDisks, readPosition, rulesOf } from "../../client/runtime/puzzle-query.js";
import { parameter } from "../../client/runtime/typed-input.js";
import { DECIMAL_MARK } from "./amount.js";
import { AMOUNTS, DEFAULTS, plainValue, readValue, requireCountable } from "./draft.js";

const ENDS = ["from", "to"];
const TEXT_FIELDS = ["disks", "pegs", ...AMOUNTS];
/** An empty value is an absent one, so rules with no move need a name. */
const NO_MOVES = "none";
/** What the switches can show, such as AB,BC. */
const LISTED_RULES = /^(AB|AC|BA|BC|CA|CB)(,(AB|AC|BA|BC|CA|CB))*$/;

/** An address has a decimal point in every language. This goes either way. @param {string} text */
const swapMarks = (text) =>
  text.replace(/./g, (sign) => (sign === "." ? DECIMAL_MARK : sign === DECIMAL_MARK ? "." : sign));

/** The two pegs matter only under other rules. @type {(draft: Draft, name: string) => boolean} */
const isIdle = (draft, name) => ENDS.includes(name) && plainValue(draft, "rules") === CLASSIC;

/** @param {Draft} draft */
export function writeDraft(draft) {
  const query = new URLSearchParams();
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const isFaultyAmount = AMOUNTS.includes(name) && catchRefusal(() => readValue(name, draft[name]));
    const value = isFaultyAmount ? swapMarks(draft[name]) : plainValue(draft, name) || NO_MOVES;
    const isNeeded = value !== usual || name === "disks" || ENDS.includes(name);
    if (isNeeded && !isIdle(draft, name)) query.set(name, value);
  }
  return query;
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

/**
 * Each parameter is read on its own, so that one bad value does not lose the others.
 * @param {URLSearchParams} query
 * @returns {{ draft: Draft, fault?: Fault }} with the first parameter that was refused
 */
export function readDraftQuery(query) {
  const draft = { ...DEFAULTS };
  /** @type {Fault | undefined} */
  let fault;
  for (const name of Object.keys(DEFAULTS)) {
    if (isIdle(draft, name)) continue;
    const refusal = catchRefusal(() => fill(name));
    // With more pegs these two menus are not at fault, even if they cannot show the address's peg.
    if (refusal && !(ENDS.includes(name) && Number(draft.pegs) > 3)) fault ??= { name, refusal };
  }
  return { draft, fault };

  /** @param {string} name */
  function fill(name) {
    const typed = parameter(query, name) || (name === "disks" ? impliedDisks(query) : "");
    if (name === "rules") return fillRules(typed);
    const toField = AMOUNTS.includes(name) ? swapMarks : String;
    // One that is refused stays in its field, to be mended.
    if (TEXT_FIELDS.includes(name)) draft[name] = toField(typed);
    draft[name] = toField(readValue(name, typed, name, "."));
  }

  /** @param {string} typed */
  function fillRules(typed) {
    const pegs = fault ? 3 : Math.min(Number(draft.pegs), PEGS.length);
    if (typed === NO_MOVES) draft.rules = "";
    else if (LISTED_RULES.test(typed)) draft.rules = plainValue({ rules: typed }, "rules");
    else draft.rules = rulesOf(query, pegs);
    // The switches have three pegs, and would pass over the moves of a fourth.
    requireCountable(draft.rules, pegs);
  }
}
