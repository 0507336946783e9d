/** @import { Split } from "../../puzzle/solvers/frame-stewart.js" */
/** @import { Puzzle, Solution } from "../../puzzle/position.js" */
/** @import { TaskRunner } from "../task-runner/task-runner.js" */
import { isStandard } from "../../puzzle/puzzle.js";
import { solveThreePegs } from "../../puzzle/solvers/three-pegs.js";
import { fetched } from "../../runtime/on-demand.js";

/**
 * @typedef {object} Findings
 * @property {boolean} proven whether it is proven shortest
 * @property {string} [quality] says how good it is, and why
 * @property {boolean} [provisional] it stands in for a search that did not finish
 * @property {bigint[]} [crossings] with three pegs
 * @property {(index: bigint) => Split} [splitAt] for Frame–Stewart
 */

/** @typedef {Solution & Findings} Answer */

/**
 * The best answer to any puzzle. Rejects with a Refusal if the code for more pegs cannot be fetched.
 * @param {Puzzle} puzzle
 * @param {TaskRunner} tasks shows a search's progress, and lets the reader cancel it
 * @param {() => boolean} isWanted false once the reader has asked for something else
 * @returns {Promise<Answer | undefined>} nothing if it is no longer wanted
 */
export async function solve(puzzle, tasks, isWanted) {
  if (isStandard(puzzle)) return solveAtOnce(puzzle);
  const code = await fetched(import("./more-pegs.js"));
  if (!isWanted()) return;
  const answer = await code.solveMorePegs(puzzle, tasks);
  return isWanted() ? answer : undefined;
}

/**
 * @param {Puzzle} puzzle on three pegs
 * @returns {Answer}
 */
export const solveAtOnce = ({ start, goal }) => ({ ...solveThreePegs(start, goal), proven: true });
