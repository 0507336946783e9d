// A puzzle as an address's query; docs/addresses.md has the vocabulary.
/** @import { Position, Puzzle } from "../puzzle/position.js" */

import { isTower, PEGS, toCode, tower } from "../puzzle/position.js";
import { CLASSIC } from "../puzzle/puzzle.js";
import { _ } from "./messages.js";
import { parameter, readWhole, shorten, toAscii } from "./typed-input.js";
import { readRules } from "./typed-rules.js";
import { Refusal } from "./widget.js";

export const MOST_DISKS = 64;
export const PUZZLE_PARAMETERS = ["disks", "pegs", "from", "to", "pos", "goal", "rules"];

/**
 * @param {string} name
 * @param {string} typed a letter or its Cyrillic or Greek look-alike, or a number from 1
 * @param {number} pegs
 */
export function readPeg(name, typed, pegs) {
  const text = toAscii(typed)
    .toUpperCase()
    .replace(/[АВСΑΒ]/, (letter) => "ABCAB"["АВСΑΒ".indexOf(letter)]);
  const peg = text.length === 1 ? Math.max(PEGS.indexOf(text), "12345678".indexOf(text)) : -1;
  if (peg >= 0 && peg < pegs) return peg;
  const values = { name, value: shorten(typed), peg: PEGS[pegs - 1] };
  throw new Refusal(_("“{name}” has “{value}”, which is not a peg. The pegs are A to {peg}.", values));
}

/**
 * @param {string} name the parameter, or the label of the field
 * @param {string} typed
 * @param {number} pegs
 * @returns {Position}
 */
export function readPosition(name, typed, pegs, most = MOST_DISKS) {
  const letters = [...toAscii(typed).replace(/[\s,;、،]/g, "")];
  if (!letters.length || letters.length > most) {
    const values = { name, most, length: letters.length };
    throw new Refusal(_("“{name}” needs one letter a disk, from 1 to {most}. It has {length}.", values));
  }
  return letters.map((letter) => readPeg(name, letter, pegs));
}

/**
 * The number of disks that some parameters give, or 0 if none does.
 * @param {Record<string, number>} counts by parameter; 0 for one that is absent
 */
export function agreedDisks(counts) {
  const given = Object.entries(counts).filter(([, count]) => count);
  const [name, disks] = given[0] ?? ["", 0];
  for (const [other, length] of given) {
    if (length === disks) continue;
    const values = { name, disks, other, length };
    throw new Refusal(
      _("“{name}” and “{other}” disagree on the number of disks: {disks} and {length}.", values),
    );
  }
  return disks;
}

/** Whether it says anything about a puzzle, valid or not. @type {(query: URLSearchParams) => boolean} */
export const namesPuzzle = (query) => PUZZLE_PARAMETERS.some((name) => query.getAll(name).some(toAscii));

/** @type {(typed: string, pegs: number) => string} */
const readRulesParameter = (typed, pegs) =>
  readRules("rules", typed || CLASSIC, pegs, (peg) => readPeg("rules", peg, pegs));

/** @type {(query: URLSearchParams, pegs: number) => string} */
export const rulesOf = (query, pegs) => readRulesParameter(parameter(query, "rules"), pegs);

/** Throws a Refusal that names the parameter at fault. @type {(query: URLSearchParams) => Puzzle} */
export const readPuzzle = (query) => readPuzzleFrom((name) => parameter(query, name));

/**
 * The same from any source, such as a row of a table.
 * @param {(name: string) => string} given a parameter's value, or "" if it is absent
 * @returns {Puzzle}
 */
export function readPuzzleFrom(given) {
  const pegs = Number(readWhole("pegs", given("pegs") || "3", 3, PEGS.length));
  const from = readPeg("from", given("from") || "A", pegs);
  const to = readPeg("to", given("to") || PEGS[pegs - 1], pegs);
  const [start, goal] = ["pos", "goal"].map((name) => given(name) && readPosition(name, given(name), pegs));
  const stated = given("disks") ? Number(readWhole("disks", given("disks"), 1, MOST_DISKS)) : 0;
  const disks = agreedDisks({ disks: stated, pos: start.length, goal: goal.length }) || 5;
  return {
    pegs,
    rules: readRulesParameter(given("rules"), pegs),
    start: start || tower(disks, from),
    goal: goal || tower(disks, to),
  };
}

/** Each name with its value. @param {Puzzle} puzzle */
export function puzzleParameters({ pegs, rules, start, goal }) {
  const parameters = [["disks", `${start.length}`]];
  if (pegs > 3) parameters.push(["pegs", `${pegs}`]);
  if (rules !== CLASSIC) parameters.push(["rules", rules]);
  if (isTower(start)) parameters.push(["from", PEGS[start[0]]]);
  if (isTower(goal)) parameters.push(["to", PEGS[goal[0]]]);
  if (!isTower(start)) parameters.push(["pos", toCode(start)]);
  if (!isTower(goal)) parameters.push(["goal", toCode(goal)]);
  return parameters;
}

/** @param {Puzzle} puzzle */
export const puzzleQuery = (puzzle) => new URLSearchParams(puzzleParameters(puzzle));
