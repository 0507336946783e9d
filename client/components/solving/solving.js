/** @import { Puzzle, Solution } from "../../puzzle/position.js" */
/** @import { TaskRunner } from "../task-runner/task-runner.js" */
import { hasThreePegs } from "../../puzzle/puzzle.js";
import { solveWithoutSearch } from "../../puzzle/solvers/without-search.js";
import { fetched } from "../../runtime/on-demand.js";

/**
 * @typedef {object} Findings
 * @property {boolean} proven whether it is proven shortest
 * @property {string} [quality] says how good it is, and why
 * @property {boolean} [provisional] it stands in for a search that did not finish
 * @property {bigint[]} [crossings] with three pegs
 * @property {(list: HTMLElement, index: bigint) => void} [showSplit] says what Frame–Stewart is doing at a move
 */

/** @typedef {Solution & Findings} Answer */

/**
 * The best answer to any puzzle. Rejects with a Refusal if there is none, or the code for it cannot be fetched.
 * @param {Puzzle} puzzle
 * @param {TaskRunner} tasks shows a search's progress, and lets the reader cancel it
 * @param {() => boolean} isWanted false once the reader has asked for something else
 * @returns {Promise<Answer | undefined>} nothing if it is no longer wanted
 */
export async function solve(puzzle, tasks, isWanted) {
  if (hasThreePegs(puzzle)) return solveAtOnce(puzzle);
  try {
    const code = await fetched(import("./more-pegs.js"));
    const answer = isWanted() && (await code.solveMorePegs(puzzle, tasks));
    if (answer && isWanted()) return { ...answer, rules: puzzle.rules };
  } catch (error) {
    if (isWanted()) throw error;
  }
}

/**
 * @param {Puzzle} puzzle on three pegs
 * @returns {Answer}
 */
export const solveAtOnce = (puzzle) => ({ ...solveWithoutSearch(puzzle), proven: true });

/** No moves, to show the start while a search runs. @type {(puzzle: Puzzle) => Solution} */
export const standStill = ({ pegs, rules, start }) => ({
  pegs,
  rules,
  length: 0n,
  positionAt: () => start,
  moveAt() {
    throw new RangeError("There are no moves.");
  },
  *movesFrom() {},
});
