// Chooses how to solve a puzzle with four pegs or more.
/** @import { Puzzle } from "../position.js" */
import { isTower } from "../position.js";
import { isClassic } from "../puzzle.js";

/** At four bits each, these fill 128 MB. */
const MOST_POSITIONS = 2 ** 28;

/**
 * The most disks that the exact search takes.
 * @param {number} pegs
 */
export function searchLimit(pegs) {
  let disks = 1;
  while (pegs ** (disks + 1) <= MOST_POSITIONS) disks++;
  return disks;
}

/**
 * Drops the largest disks while they are in place: no shortest path moves them.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export function withoutSettled(puzzle) {
  const { start, goal } = puzzle;
  const disks = start.findLastIndex((peg, index) => peg !== goal[index]) + 1;
  return { ...puzzle, start: start.slice(0, disks), goal: goal.slice(0, disks) };
}

/**
 * @param {Puzzle} puzzle
 * @returns {"none" | "frame-stewart" | "search" | "parking" | "refusal"}
 */
export function chooseMethod(puzzle) {
  const { pegs, start, goal } = withoutSettled(puzzle);
  if (!start.length) return "none";
  if (!isClassic(puzzle)) return start.length <= searchLimit(pegs) ? "search" : "refusal";
  if (isTower(puzzle.start) && isTower(puzzle.goal)) return "frame-stewart";
  if (start.length <= searchLimit(pegs)) return "search";
  return isTower(start) && isTower(goal) ? "frame-stewart" : "parking";
}
