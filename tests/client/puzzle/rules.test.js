import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { oracleFor } from "../../../client/puzzle/distance-oracle.js";
import { moveCode } from "../../../client/puzzle/listed-solution.js";
import { isWasted, traceProgress } from "../../../client/puzzle/progress.js";
import { missingWay } from "../../../client/puzzle/puzzle.js";
import { solveUnderRules } from "../../../client/puzzle/solvers/any-rules.js";
import { chooseMethod, withoutSettled } from "../../../client/puzzle/solvers/method.js";
import { towerCounts } from "../../../client/puzzle/solvers/rule-counts.js";
import { searchShortest } from "../../../client/puzzle/solvers/search.js";
import { solveThreePegs } from "../../../client/puzzle/solvers/three-pegs.js";
import { allPositions, checkStretch, code, distancesFrom, parse, replay, seededRandom } from "../oracle.js";

function allowedBy(rules, pegs) {
  if (rules === "adjacent") return ({ from, to }) => Math.abs(from - to) === 1;
  if (rules === "cyclic") return ({ from, to }) => to === (from + 1) % pegs;
  return ({ from, to }) => rules === "classic" || rules.split(",").includes(code([from, to]));
}

function assertSolves({ pegs, rules, start, goal }, moves) {
  assert.deepEqual(replay(start, moves, pegs), goal);
  assert.ok(moves.every(allowedBy(rules, pegs)));
}

const SIX = ["AB", "AC", "BA", "BC", "CA", "CB"];
const ALL_SETS = Array.from({ length: 64 }, (_, bits) => SIX.filter((_, at) => (bits >> at) & 1).join());
const reachesAll = (rules) =>
  allPositions(2, 3).every((start) => distancesFrom(start, 3, allowedBy(rules, 3)).size === 9);
const SETS = ALL_SETS.filter(reachesAll);

test("18 sets leave every puzzle solvable, and only those are accepted", () => {
  assert.equal(SETS.length, 18);
  assert.deepEqual(
    ALL_SETS.filter((rules) => !missingWay({ pegs: 3, rules })),
    SETS,
  );
});

test("every pair of positions to 4 disks, under every set, matches a breadth-first search", () => {
  for (const rules of SETS) {
    for (const positions of [1, 2, 3, 4].map((disks) => allPositions(disks, 3))) {
      const oracles = positions.map((goal) => oracleFor({ pegs: 3, rules, goal }));
      for (const start of positions) {
        const distances = distancesFrom(start, 3, allowedBy(rules, 3));
        for (const [index, goal] of positions.entries()) {
          const puzzle = { pegs: 3, rules, start, goal };
          const solution = solveUnderRules(puzzle);
          const moves = [...solution.movesFrom(0n)];
          const lengths = [solution.length, moves.length, oracles[index].distance(start)];
          assert.equal(`${lengths}`, `${Array(3).fill(distances.get(code(goal)))}`);
          assertSolves(puzzle, moves);
        }
      }
    }
  }
});

test("every row of rules.csv", () => {
  const text = readFileSync(new URL("../../vectors/rules.csv", import.meta.url), "utf8");
  const rows = text.trim().split(/\r?\n/).slice(1);
  assert.equal(rows.length, 60);
  for (const row of rows) {
    const [, pegs, rules, start, goal, moves] = /^(\d),"?(.*?)"?,(\w+),(\w+),(\d+),\w+$/.exec(row);
    const puzzle = { pegs: Number(pegs), rules, start: parse(start), goal: parse(goal) };
    if (puzzle.pegs > 3 || Number(moves) < 200000) {
      const path = puzzle.pegs > 3 ? searchShortest(puzzle) : [...solveUnderRules(puzzle).movesFrom(0n)];
      assert.equal(`${path.length}`, moves, row);
      assertSolves(puzzle, path);
    } else assert.equal(`${solveUnderRules(puzzle).length}`, moves, row);
    assert.equal(`${oracleFor(puzzle).distance(puzzle.start)}`, moves, row);
  }
});

test("at 64 disks, any stretch is legal and each step of it is one closer", () => {
  const random = seededRandom(16);
  for (const rules of SETS) {
    const puzzle = { pegs: 3, rules, start: random.position(64, 3), goal: random.position(64, 3) };
    const [solution, oracle] = [solveUnderRules(puzzle), oracleFor(puzzle)];
    const { length, crossings } = solution;
    assert.deepEqual([solution.positionAt(0n), solution.positionAt(length)], [puzzle.start, puzzle.goal]);
    for (const first of [0n, random.bigBelow(length), crossings[0] - 5n, length - 8n]) {
      checkStretch(solution, first, 10);
      assert.ok(allowedBy(rules, 3)(solution.moveAt(first)));
      assert.equal(oracle.distance(solution.positionAt(first)), length - first);
    }
    const largest = puzzle.start.findLastIndex((peg, index) => peg !== puzzle.goal[index]) + 1;
    for (const step of crossings) assert.equal(solution.moveAt(step - 1n).disk, largest);
  }
});

test("with all six moves it takes the classic solver's path", () => {
  for (const start of allPositions(4, 3))
    for (const goal of allPositions(4, 3)) {
      const paths = [
        solveUnderRules({ pegs: 3, rules: "classic", start, goal }),
        solveThreePegs(start, goal),
      ];
      assert.equal(...paths.map((path) => [...path.movesFrom(0n)].map(moveCode).join()));
    }
});

test("the published sequences", () => {
  const counts = (rules, to, disks) => {
    const all = towerCounts({ pegs: 3, rules });
    return Array.from({ length: disks + 1 }, () => all.next().value[0][to]).slice(1);
  };
  assert.equal(`${counts("adjacent", 2, 5)}`, "2,8,26,80,242");
  assert.equal(`${counts("cyclic", 1, 8)}`, "1,5,15,43,119,327,895,2447");
  assert.equal(`${counts("cyclic", 2, 8)}`, "2,7,21,59,163,447,1223,3343");
  assert.equal(counts("cyclic", 2, 64).at(-1), 9281930384193481307156643839n);
  assert.equal(counts("adjacent", 2, 10000).at(-1), 3n ** 10000n - 1n);
  for (const [rules, from, to, expected] of [
    ["adjacent", 0, 3, [3, 10, 19, 34, 57, 88, 123, 176]],
    ["AB,AC,AD,BA,CA,DA", 1, 3, [2, 6, 12, 20, 32, 48, 66]],
    ["cyclic", 0, 1, [1, 6, 15, 28, 57, 98, 179]],
    ["cyclic", 0, 3, [3, 10, 21, 40, 75, 134, 233]],
  ]) {
    const found = expected.map((_, index) => {
      const [start, goal] = [from, to].map((peg) => Array(index + 1).fill(peg));
      return searchShortest({ pegs: 4, rules, start, goal }).length;
    });
    assert.deepEqual(found, expected);
  }
});

test("the search and the table follow random one-way rules on 4 to 8 pegs", () => {
  const random = seededRandom(5);
  for (const [pegs, disks] of [...Array(6).fill([4, 6]), [5, 5], [5, 5], [6, 4], [7, 4], [8, 3]]) {
    const ring = Array.from({ length: pegs }, (_, peg) => code([peg, (peg + 1) % pegs]));
    const rules = [...ring, code(random.position(2, pegs)), code(random.position(2, pegs))].join();
    const start = random.position(disks, pegs);
    const distances = distancesFrom(start, pegs, allowedBy(rules, pegs));
    for (let round = 0; round < 10; round++) {
      const puzzle = { pegs, rules, start, goal: random.position(disks, pegs) };
      const [path, oracle] = [searchShortest(withoutSettled(puzzle)), oracleFor(puzzle)];
      assert.equal(path.length, distances.get(code(puzzle.goal)));
      assertSolves(puzzle, path);
      assert.equal(oracle.distance(start), BigInt(path.length));
      const best = oracle.bestMove(start);
      assert.ok(allowedBy(rules, pegs)(best));
      assert.equal(oracle.distance(replay(start, [best], pegs)), BigInt(path.length - 1));
    }
  }
});

test("a link's step shows the same board for ever", () => {
  const path = searchShortest({ pegs: 4, rules: "cyclic", start: parse("AAAAAA"), goal: parse("DDDDDD") });
  assert.equal(code(replay(parse("AAAAAA"), path.slice(0, 70), 4)), "CABCAB");
});

test("other rules have no stand-in past the search", () => {
  const towers = (disks) => ({
    pegs: 4,
    rules: "cyclic",
    start: Array(disks).fill(0),
    goal: Array(disks).fill(3),
  });
  assert.deepEqual([14, 15].map(towers).map(chooseMethod), ["search", "refusal"]);
});

test("a wrong move that costs more than a double holds is measured exactly", () => {
  const goal = [...Array(63).fill(2), 0];
  const puzzle = { pegs: 3, rules: "cyclic", start: goal, goal };
  const codes = Uint16Array.from([{ disk: 64, from: 0, to: 1 }], moveCode);
  const progress = traceProgress(oracleFor(puzzle), goal, codes);
  assert.equal(progress.drift[1], solveUnderRules({ ...puzzle, start: goal.with(63, 1) }).length);
  assert.ok(isWasted(progress, 1) && progress.drift[1] > 2n ** 64n);
});
