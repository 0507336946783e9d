// Rules as people type them. generator/puzzle/rules.py reads them alike, and a test compares the two.
import { PEGS } from "../puzzle/position.js";
import { missingWay, NAMED_RULES, plainRules } from "../puzzle/puzzle.js";
import { _ } from "./messages.js";
import { shorten, toAscii } from "./typed-input.js";
import { Refusal } from "./widget.js";

const MOST_CHARACTERS = 1000;

/**
 * Throws a Refusal if some puzzle could not be solved.
 * @param {number} pegs
 * @param {string} rules
 * @returns {string} the same rules, written the one way
 */
export function solvableRules(pegs, rules) {
  const [from, to] = missingWay({ pegs, rules })?.map((peg) => PEGS[peg]) ?? [];
  if (from) throw new Refusal(_("These rules leave no way from peg {from} to peg {to}.", { from, to }));
  return plainRules({ pegs, rules });
}

/**
 * Takes a name, `ab bc ca`, `A>B, B>C`, `A→B→C→A`, or `A↔B` for both ways.
 * @param {string} name the parameter
 * @param {string} typed
 * @param {number} pegs
 * @param {(letter: string) => number} readPeg
 */
export function readRules(name, typed, pegs, readPeg) {
  const text = toAscii(typed).toLowerCase();
  if (Object.hasOwn(NAMED_RULES, text)) return text;
  const signs = text
    .slice(0, MOST_CHARACTERS)
    .replace(/\s*(<-*>|<=+>|[↔⇄⇆⇔])\s*/g, "=")
    .replace(/\s*(-*>|=>|[→⇒]|\bto\b)\s*/g, ">")
    .replace(/\s*(<-*|←)\s*/g, "<")
    .replace(/\s*[-–]\s*|(?<=\b\w)\s+(?=\w\s*(?:[,;、،]|$))/g, ">");
  /** @type {string[]} */
  const moves = [];
  for (const item of signs.split(/[\s,;、،/|]+/).filter(Boolean)) {
    const isChain = /^\w([<=>]\w)+$/.test(item);
    if (text.length > MOST_CHARACTERS || !(isChain || /^(\w\w|([a-h1-8]{2})+)$/.test(item))) {
      const values = { name, value: shorten(typed) };
      throw new Refusal(
        _("“{name}” must be classic, adjacent, cyclic or moves such as AB,BC,CA, not “{value}”.", values),
      );
    }
    for (let at = 0; at + 1 < item.length; at += 2) {
      const [one, other] = [item[at], item[at + (isChain ? 2 : 1)]].map(
        (peg) => PEGS[readPeg(peg.toUpperCase())],
      );
      const sign = isChain ? item[at + 1] : ">";
      if (one === other)
        throw new Refusal(_("“{name}” has a move from {peg} to itself.", { name, peg: one }));
      if (sign !== "<") moves.push(one + other);
      if (sign !== ">") moves.push(other + one);
    }
  }
  return solvableRules(pegs, moves.join());
}
