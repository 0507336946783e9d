import assert from "node:assert/strict";
import { test } from "node:test";
import { DistanceTable } from "../../../client/puzzle/solvers/distance-table.js";
import { solveFrameStewart } from "../../../client/puzzle/solvers/frame-stewart.js";
import { chooseMethod, searchLimit, withoutSettled } from "../../../client/puzzle/solvers/method.js";
import { searchShortest } from "../../../client/puzzle/solvers/search.js";
import {
  allPositions,
  checkStretch,
  code,
  distancesFrom,
  parse,
  readVectors,
  replay,
  seededRandom,
} from "../oracle.js";

const spell = (moves) => Array.from(moves, ({ from, to }) => code([from, to])).join(" ");
const puzzle = (pegs, start, goal) => ({ pegs, rules: "classic", start: parse(start), goal: parse(goal) });

test("the search finds every distance of the vectors, by a legal path", () => {
  const rows = readVectors().filter((row) => row.method === "search");
  assert.ok(rows.length > 200);
  for (const row of rows) {
    const moves = searchShortest(withoutSettled(row));
    assert.equal(BigInt(moves.length), row.moves, code(row.start));
    assert.deepEqual(replay(row.start, moves, row.pegs), row.goal);
  }
});

test("the search and the table agree with a plain breadth-first search from every position", () => {
  const random = seededRandom(3);
  for (const [pegs, disks] of [
    [4, 1],
    [4, 5],
    [5, 4],
    [7, 3],
    [8, 3],
  ]) {
    const goal = random.position(disks, pegs);
    const distances = distancesFrom(goal, pegs);
    const table = new DistanceTable({ pegs, rules: "classic" }, goal);
    for (const start of allPositions(disks, pegs)) {
      const distance = distances.get(code(start));
      assert.equal(table.distance(start), distance);
      for (const moves of [
        searchShortest({ pegs, rules: "classic", start, goal }),
        [...table.movesToGoal(start)],
      ]) {
        assert.equal(moves.length, distance);
        assert.deepEqual(replay(start, moves, pegs), goal);
      }
    }
  }
});

test("Frame–Stewart gives the published counts, by legal moves", () => {
  // OEIS A007664, A007665 and A182058.
  const published = {
    4: { 5: 13, 10: 49, 20: 289, 30: 1025, 64: 18433 },
    5: { 5: 11, 10: 31, 20: 111, 30: 271, 64: 1535 },
    6: { 5: 9, 10: 29, 20: 89, 30: 169, 64: 673 },
    8: { 1: 1, 7: 13 },
  };
  for (const [pegs, counts] of Object.entries(published)) {
    for (const [disks, count] of Object.entries(counts)) {
      const solution = solveFrameStewart(Number(disks), Number(pegs), 2, 1);
      assert.equal(solution.length, BigInt(count));
      const end = replay(Array(Number(disks)).fill(2), solution.movesFrom(0n), Number(pegs));
      assert.equal(code(end), "B".repeat(disks));
      checkStretch(solution, solution.length / 2n, 300);
    }
  }
});

test("the split describes the board at every move", () => {
  const solution = solveFrameStewart(17, 6, 0, 5);
  for (let index = 0n; index < solution.length; index++) {
    const { parked, smallest, largest, pegs } = solution.splitAt(index);
    const { disk, from, to } = solution.moveAt(index);
    assert.ok(disk >= smallest && disk <= largest && pegs.includes(from) && pegs.includes(to));
    const piles = parked.flatMap((pile) => Array(pile.largest - pile.smallest + 1).fill(pile.peg));
    assert.deepEqual(solution.positionAt(index).slice(0, smallest - 1), piles);
    assert.ok(!piles.some((peg) => pegs.includes(peg)));
  }
});

test("ties are settled for ever: the smallest split, the leftmost peg, the search's order", () => {
  assert.equal(spell(solveFrameStewart(4, 4, 0, 3).movesFrom(0n)), "AB AD AC DC AD CA CD AD BD");
  assert.equal(spell(searchShortest(puzzle(4, "BCBDCD", "DDDDDD"))), "DA CA CD AC AD BA BD CD AD");
  assert.equal(spell(searchShortest(puzzle(6, "DCEBB", "BECCE"))), "CA BC EC BE DB AE");
});

test("the method follows the size that is left once settled disks are dropped", () => {
  assert.deepEqual([4, 5, 6, 7, 8].map(searchLimit), [14, 12, 10, 9, 9]);
  const settled = "D".repeat(40);
  assert.equal(
    chooseMethod(puzzle(4, `B${"A".repeat(13)}${settled}`, `${"C".repeat(14)}${settled}`)),
    "search",
  );
  assert.equal(chooseMethod(puzzle(4, `B${"A".repeat(14)}`, "C".repeat(15))), "parking");
  assert.equal(chooseMethod(puzzle(4, "A".repeat(20) + settled, "C".repeat(20) + settled)), "frame-stewart");
  assert.equal(chooseMethod(puzzle(5, "AAA", "EEE")), "frame-stewart");
  assert.equal(chooseMethod(puzzle(5, "AAB", "EEB")), "search");
  assert.equal(chooseMethod(puzzle(5, "AAB", "AAB")), "none");
});
