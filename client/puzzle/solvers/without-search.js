/** @import { Puzzle } from "../position.js" */
import { isClassic } from "../puzzle.js";
import { solveUnderRules } from "./any-rules.js";
import { solveThreePegs } from "./three-pegs.js";

/**
 * A shortest path on three pegs. The classic rules have a method of their own, which lists moves faster.
 * @param {Puzzle} puzzle
 */
export const solveWithoutSearch = (puzzle) =>
  isClassic(puzzle) ? solveThreePegs(puzzle.start, puzzle.goal) : solveUnderRules(puzzle);
