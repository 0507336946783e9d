/** @import { DistanceOracle } from "../../puzzle/distance-oracle.js" */
/** @import { Move, Position, Puzzle } from "../../puzzle/position.js" */
/** @import { Progress } from "../../puzzle/progress.js" */
import { traceProgress } from "../../puzzle/progress.js";
import { solveThreePegs } from "../../puzzle/solvers/three-pegs.js";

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
 * @type {(position: Position, goal: Position) => Move | undefined}
 */
export function keyMove(position, goal) {
  const largest = position.findLastIndex((peg, index) => peg !== goal[index]) + 1;
  for (const move of solveThreePegs(position, goal).movesFrom(0n)) if (move.disk === largest) return move;
}
