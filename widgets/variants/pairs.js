// A tower with two disks of each size: disks 1 and 2 are equal, then 3 and 4, and so on.
/** @import { Family, Piles, Step } from "../../client/puzzle/piles/piles.js" */
/** @import { Solution } from "../../client/puzzle/position.js" */
import { pileSolution } from "../../client/puzzle/piles/piles.js";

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

/** @type {(sizes: number) => Family["pieces"]} */
export function listPairs(sizes) {
  const names = Array.from({ length: 2 * sizes }, (_none, index) => `${index + 1}`);
  return Object.fromEntries(
    names.map((name) => [name, { name, size: Math.ceil(Number(name) / 2), colour: "", moved: name }]),
  );
}

/**
 * From A to C.
 * @param {number} sizes
 * @param {boolean} keepsOrder whether each pair must end as it began
 * @returns {Solution<Piles, string>}
 */
export function solvePairs(sizes, keepsOrder) {
  const pieces = listPairs(sizes);
  const start = [Object.keys(pieces).reverse(), [], []];
  return pileSolution(pieces, start, (keepsOrder ? inOrder : inAnyOrder)(sizes, 0, 2));
}
