// How far any position is from one goal, fast enough to ask after each of a million moves.
/** @import { Move, Position, Puzzle } from "./position.js" */
/** @import { Setup } from "./puzzle.js" */
import { hasThreePegs, isClassic } from "./puzzle.js";
import { DistanceTable } from "./solvers/distance-table.js";
import { distanceCounter } from "./solvers/rule-counts.js";
import { solveWithoutSearch } from "./solvers/without-search.js";

/**
 * @typedef {object} DistanceOracle
 * @property {(position: Position) => bigint} distance exact
 * @property {(position: Position) => Move | undefined} bestMove none at the goal
 */

/** A table of this size is built well within a second. */
const MOST_POSITIONS = 2 ** 22;

/**
 * The most disks for which there is an oracle.
 * @param {Setup} setup
 */
export const oracleLimit = (setup) =>
  hasThreePegs(setup) ? 64 : Math.floor(Math.log2(MOST_POSITIONS) / Math.log2(setup.pegs));

/**
 * The moves that gather the smallest `disks` disks on a peg: 2^(d-1) for each disk d that is not
 * where the larger ones need it. The bits are collected in two words, as BigInt steps are slow.
 * @param {Position} position
 * @param {number} disks
 * @param {number} peg
 */
function gathering(position, disks, peg) {
  let [high, low, target] = [0, 0, peg];
  for (let index = disks - 1; index >= 0; index--) {
    if (position[index] === target) continue;
    if (index < 32) low |= 1 << index;
    else high |= 1 << index;
    target = 3 - target - position[index];
  }
  return high ? (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0) : BigInt(low >>> 0);
}

/**
 * Counts the two routes of three-pegs.js without laying them out.
 * @param {Position} goal
 * @returns {DistanceOracle["distance"]}
 */
function classicCounter(goal) {
  const rest = goal.map((_peg, disks) => [0, 1, 2].map((peg) => gathering(goal, disks, peg) + 1n));
  const transfers = goal.map((_peg, disks) => 1n << BigInt(disks));
  return (position) => {
    let smaller = goal.length - 1;
    while (smaller >= 0 && position[smaller] === goal[smaller]) smaller--;
    if (smaller < 0) return 0n;
    const [from, to] = [position[smaller], goal[smaller]];
    const once = gathering(position, smaller, 3 - from - to) + rest[smaller][3 - from - to];
    const twice = gathering(position, smaller, to) + transfers[smaller] + rest[smaller][from];
    // biome-ignore lint/complexity/useMathMinMax: Math.min throws on a BigInt
    return twice < once ? twice : once;
  };
}

/**
 * With four pegs or more this builds a table, so call it off the page's thread.
 * @param {Puzzle} puzzle
 * @returns {DistanceOracle | undefined} nothing past `oracleLimit`
 */
export function oracleFor(puzzle) {
  const { goal } = puzzle;
  if (hasThreePegs(puzzle)) {
    return {
      distance: isClassic(puzzle) ? classicCounter(goal) : distanceCounter(puzzle),
      bestMove: (start) => solveWithoutSearch({ ...puzzle, start }).moveAt(0n),
    };
  }
  if (goal.length > oracleLimit(puzzle)) return;
  const table = new DistanceTable(puzzle, goal);
  return {
    distance: (position) => BigInt(table.distance(position)),
    bestMove: (position) => table.movesToGoal(position).next().value ?? undefined,
  };
}
