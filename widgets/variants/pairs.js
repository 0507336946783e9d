// A tower with two disks of each size: disks 1 and 2 are equal, then 3 and 4, and so on.
/** @import { Position, Solution } from "../../client/puzzle/position.js" */
import { listedSolution } from "../../client/puzzle/listed-solution.js";
import { tower } from "../../client/puzzle/position.js";

/** @typedef {[from: number, to: number]} Step */

/**
 * The classic solution with every move made twice. Each pair turns over whenever it moves, and only the
 * largest moves an odd number of times.
 * @type {(sizes: number, from: number, to: number) => Step[]}
 */
function inAnyOrder(sizes, from, to) {
  if (!sizes) return [];
  const spare = 3 - from - to;
  return [...inAnyOrder(sizes - 1, from, spare), [from, to], [from, to], ...inAnyOrder(sizes - 1, spare, to)];
}

/**
 * The largest pair goes by way of the spare peg, so it turns over twice.
 * @type {(sizes: number, from: number, to: number) => Step[]}
 */
function inOrder(sizes, from, to) {
  const spare = 3 - from - to;
  /** @type {Step[]} */
  const [out, on] = [
    [from, spare],
    [spare, to],
  ];
  if (sizes === 1) return [out, [from, to], on];
  const [there, back] = [inAnyOrder(sizes - 1, from, to), inAnyOrder(sizes - 1, to, from)];
  return [...there, out, out, ...back, on, on, ...inOrder(sizes - 1, from, to)];
}

/** Which of two equal disks is on top is no part of a position. @type {WeakMap<Position, number[][]>} */
const piles = new WeakMap();

/** The disks of each peg, bottom first, for a position that `solvePairs` gave. @param {Position} position */
export const pilesOf = (position) => piles.get(position) ?? [];

/**
 * From A to C.
 * @param {number} sizes
 * @param {boolean} keepsOrder whether each pair must end as it began
 * @returns {Solution}
 */
export function solvePairs(sizes, keepsOrder) {
  const start = tower(2 * sizes, 0);
  const stacks = [start.map((_peg, index) => start.length - index), [], []];
  const history = [structuredClone(stacks)];
  const moves = (keepsOrder ? inOrder : inAnyOrder)(sizes, 0, 2).map(([from, to]) => {
    const disk = Number(stacks[from].pop());
    stacks[to].push(disk);
    history.push(structuredClone(stacks));
    return { disk, from, to };
  });
  const solution = listedSolution(3, start, moves);
  return {
    ...solution,
    positionAt(index) {
      const position = solution.positionAt(index);
      piles.set(position, history[Number(index)]);
      return position;
    },
  };
}
