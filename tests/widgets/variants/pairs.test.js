import assert from "node:assert/strict";
import test from "node:test";
import { solvePairs } from "../../../widgets/variants/pairs.js";

const size = (disk) => Math.ceil(disk / 2);

/** The fewest moves to any order on C, and to the first order, by breadth-first search. */
function search(sizes) {
  const whole = Array.from({ length: 2 * sizes }, (_, index) => 2 * sizes - index);
  const distances = new Map([[JSON.stringify([whole, [], []]), 0]]);
  let anyOrder;
  for (const [key, distance] of distances) {
    const piles = JSON.parse(key);
    if (piles[2].length === whole.length) anyOrder ??= distance;
    if (`${piles[2]}` === `${whole}`) return [anyOrder, distance];
    for (const from of [0, 1, 2])
      for (const to of [0, 1, 2]) {
        if (from === to || !(size(piles[from].at(-1)) <= size(piles[to].at(-1) ?? Infinity))) continue;
        const next = structuredClone(piles);
        next[to].push(next[from].pop());
        if (!distances.has(JSON.stringify(next))) distances.set(JSON.stringify(next), distance + 1);
      }
  }
}

test("both solutions are legal, and as short as a search finds", () => {
  for (const sizes of [1, 2, 3, 4]) {
    const solutions = [false, true].map((keepsOrder) => solvePairs(sizes, keepsOrder));
    assert.deepEqual(
      solutions.map(({ length }) => Number(length)),
      search(sizes),
    );
    for (const solution of solutions)
      for (let step = 0n; step <= solution.length; step++)
        for (const pile of solution.positionAt(step))
          assert.ok(pile.every((disk, at) => !at || size(disk) <= size(pile[at - 1])));
    const [free, kept] = solutions.map((solution) => solution.positionAt(solution.length)[2]);
    assert.deepEqual(
      kept,
      kept.toSorted((one, other) => other - one),
    );
    assert.deepEqual(free, [kept[1], kept[0], ...kept.slice(2)]);
  }
});
