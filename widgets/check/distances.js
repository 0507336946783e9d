// The distances that checks need. They mostly share a goal, and a table takes time to build.
/** @import { DistanceOracle } from "../../client/puzzle/distance-oracle.js" */
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Verdict } from "./verdict.js" */
import { oracleFor } from "../../client/puzzle/distance-oracle.js";
import { goalKey } from "../../client/puzzle/puzzle.js";
import { bestSolution } from "../../client/puzzle/solvers/best-solution.js";
import { withDistances } from "./verdict.js";

/** A class is set only a few puzzles, and a table takes megabytes. */
const MOST_KEPT = 8;

export class Distances {
  /** @type {Map<string, DistanceOracle | undefined>} */
  #oracles = new Map();

  /** @param {Puzzle} puzzle */
  oracle(puzzle) {
    const key = goalKey(puzzle);
    if (!this.#oracles.has(key) && this.#oracles.size === MOST_KEPT) this.#oracles.clear();
    if (!this.#oracles.has(key)) this.#oracles.set(key, oracleFor(puzzle));
    return this.#oracles.get(key);
  }

  /** Asks the solver for what is too large for a table. @type {(verdict: Verdict) => Verdict} */
  finished(verdict) {
    if (verdict.fewest) return verdict;
    /** @param {number[]} start */
    function measure(start) {
      const best = bestSolution({ ...verdict.puzzle, start });
      return best && { length: best.length, proven: best.proven };
    }
    const left = ["solved", "unfinished"].includes(verdict.kind) ? measure(verdict.end) : undefined;
    return withDistances(verdict, measure(verdict.puzzle.start), left);
  }
}
