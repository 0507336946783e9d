// The lengths of any-rules.js without its plans: for very tall towers, and for a million positions.
/** @import { Position, Puzzle } from "../position.js" */
/** @import { Setup } from "../puzzle.js" */
import { waysBetween } from "./any-rules.js";

const THREE = [0, 1, 2];

/** No distance is above 3^n, so doubles hold those of this many disks exactly. They are ten times as fast. */
const MOST_IN_DOUBLES = 32;

/** A double or a BigInt, the same throughout a sum. @typedef {any} Count */

/**
 * @param {Setup} setup
 * @param {Count} one
 * @returns {(from: number, to: number, before: Count[], after: Count[], towers: Count[][]) => Count} the fewest
 *   moves if the largest disk must change pegs. The others need `before` to reach each peg from their start,
 *   `after` from each peg to their goal, and `towers` from peg to peg.
 */
function crossingCounter(setup, one) {
  const ways = THREE.map((from) => THREE.map((to) => waysBetween(setup, from, to)));
  return (from, to, before, after, towers) => {
    let fewest;
    for (const { length } of ways[from][to]) {
      const count =
        length === 2
          ? before[3 - from - to] + one + after[3 - from - to]
          : before[to] + one + towers[to][from] + one + after[from];
      if (fewest === undefined || count < fewest) fewest = count;
    }
    return fewest;
  };
}

/**
 * The fewest moves for a tower, by its two pegs, for 0 disks, then 1, and so on.
 * @param {Setup} setup
 * @param {Count} one
 * @returns {Generator<bigint[][], never>}
 */
export function* towerCounts(setup, one = 1n) {
  const [cross, none] = [crossingCounter(setup, one), one - one];
  for (let towers = THREE.map(() => THREE.map(() => none)); ; ) {
    yield/** @type {Count} */ (towers);
    const smaller = towers;
    const into = THREE.map((to) => THREE.map((from) => smaller[from][to]));
    towers = THREE.map((from) =>
      THREE.map((to) => (from === to ? none : cross(from, to, smaller[from], into[to], smaller))),
    );
  }
}

/** @type {(puzzle: Puzzle) => (position: Position) => bigint} */
export function distanceCounter(puzzle) {
  const { goal } = puzzle;
  /** @type {Count} */
  const one = goal.length > MOST_IN_DOUBLES ? 1n : 1;
  const [cross, counts] = [crossingCounter(puzzle, one), towerCounts(puzzle, one)];
  const towers = goal.map(() => counts.next().value);
  const into = towers.map((level) => THREE.map((to) => THREE.map((from) => level[from][to])));
  /** From a tower of the smallest disks on each peg to their goal. @type {Count[][]} */
  const rests = [towers[0][0]];
  for (const [disks, to] of goal.entries()) {
    const [level, rest] = [towers[disks], rests[disks]];
    rests.push(THREE.map((from) => (from === to ? rest[from] : cross(from, to, level[from], rest, level))));
  }
  return (position) => {
    const smaller = position.findLastIndex((peg, index) => peg !== goal[index]);
    if (smaller < 0) return 0n;
    let gathered = towers[0][0];
    for (let disks = 0; disks < smaller; disks++) {
      const [from, before] = [position[disks], gathered];
      gathered = [...before];
      for (const to of THREE)
        if (to !== from) gathered[to] = cross(from, to, before, into[disks][to], towers[disks]);
    }
    return BigInt(cross(position[smaller], goal[smaller], gathered, rests[smaller], towers[smaller]));
  };
}
