/** @import { DistanceOracle } from "../../puzzle/distance-oracle.js" */
/** @import { Move, Position, Puzzle } from "../../puzzle/position.js" */
/** @import { Progress } from "../../puzzle/progress.js" */
import { traceProgress } from "../../puzzle/progress.js";
import { solveWithoutSearch } from "../../puzzle/solvers/without-search.js";

/**
 * @typedef {{ puzzle: Puzzle, codes: Uint16Array, position: Position }} Question
 * @typedef {{ progress: Progress, best: Move | undefined, left: bigint }} Advice
 */

/** @type {(oracle: DistanceOracle, question: Question) => Advice} */
export function advise(oracle, { puzzle, codes, position }) {
  const left = oracle.distance(position);
  const best = left ? oracle.bestMove(position) : undefined;
  return { progress: traceProgress(oracle, puzzle.start, codes), best, left };
}

/**
 * On three pegs, what the best move works towards: the next move of the largest disk out of place.
 * @type {(puzzle: Puzzle, position: Position) => Move | undefined}
 */
export function keyMove(puzzle, position) {
  const { crossings, moveAt } = solveWithoutSearch({ ...puzzle, start: position });
  return crossings.length ? moveAt(crossings[0] - 1n) : undefined;
}
