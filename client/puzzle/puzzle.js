// What a puzzle's pegs and rules amount to.
/** @import { Puzzle } from "./position.js" */
import { PEGS, toCode } from "./position.js";

/** @typedef {Pick<Puzzle, "pegs" | "rules">} Setup */

export const CLASSIC = "classic";

/** The puzzle as Lucas sold it. @type {Setup} */
export const STANDARD = { pegs: 3, rules: CLASSIC };

/** @type {(setup: Setup) => boolean} */
export const isClassic = ({ rules }) => rules === CLASSIC;

/** Three pegs and the classic rules, where a formula gives every distance. @type {(setup: Setup) => boolean} */
export const isStandard = (setup) => setup.pegs === 3 && isClassic(setup);

/** Under any rules, the way between two positions is then worked out with no search. @param {Setup} setup */
export const hasThreePegs = ({ pegs }) => pegs === 3;

/** @type {Record<string, (from: number, to: number, pegs: number) => boolean>} */
export const NAMED_RULES = {
  classic: () => true,
  adjacent: (from, to) => Math.abs(from - to) === 1,
  cyclic: (from, to, pegs) => (from + 1) % pegs === to,
};

/** @type {(setup: Setup, from: number, to: number) => boolean} */
export const allows = ({ pegs, rules }, from, to) =>
  NAMED_RULES[rules]?.(from, to, pegs) ?? rules.includes(PEGS[from] + PEGS[to]);

/** Each as its two pegs, in the order AB, AC, BA. @param {Setup} setup */
export function allowedMoves(setup) {
  const pegs = [...Array(setup.pegs).keys()];
  return pegs.flatMap((from) =>
    pegs.flatMap((to) => (from !== to && allows(setup, from, to) ? [[from, to]] : [])),
  );
}

/** As "AB,BC,CA". @param {Setup} setup */
export const listRules = (setup) => allowedMoves(setup).map(toCode).join();

/** The one way to write a set of moves: by its name if it has one. @param {Setup} setup */
export const plainRules = (setup) =>
  Object.keys(NAMED_RULES).find((rules) => listRules({ ...setup, rules }) === listRules(setup)) ??
  listRules(setup);

/**
 * Two pegs with no way from the first to the second. If there are none, every puzzle can be solved.
 * @param {Setup} setup
 * @returns {number[] | undefined}
 */
export function missingWay(setup) {
  const moves = allowedMoves(setup);
  for (let start = 0; start < setup.pegs; start++) {
    const reached = new Set([start]);
    for (const peg of reached) for (const [from, to] of moves) if (from === peg) reached.add(to);
    for (let peg = 0; peg < setup.pegs; peg++) if (!reached.has(peg)) return [start, peg];
  }
}

/** Puzzles with one key have the same distances to their goal. @type {(puzzle: Puzzle) => string} */
export const goalKey = ({ pegs, rules, goal }) => `${pegs} ${rules} ${toCode(goal)}`;

/** @type {(puzzle: Puzzle) => string} */
export const puzzleKey = (puzzle) => `${goalKey(puzzle)} ${toCode(puzzle.start)}`;
