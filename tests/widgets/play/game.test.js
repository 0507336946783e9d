import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { advise } from "../../../client/components/game/advice.js";
import { Game, playLimit } from "../../../client/components/game/game.js";
import { packGame, unpackGame } from "../../../client/components/game/saved-game.js";
import { oracleFor } from "../../../client/puzzle/distance-oracle.js";
import { explainHint } from "../../../widgets/play/hint.js";
import { studyCsv } from "../../../widgets/play/study/log-file.js";
import { packStudy, unpackStudy } from "../../../widgets/play/study/saved-study.js";
import { Trial } from "../../../widgets/play/study/trial.js";
import { allPositions, code, distancesFrom, legalMoves, replay, seededRandom } from "../../client/oracle.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const released = JSON.parse(read("../../vectors/saved-games-1.json"));

test("random play accepts just the legal moves, and survives saving", () => {
  const random = seededRandom(4);
  const puzzle = { pegs: 4, rules: "classic", start: random.position(6, 4), goal: random.position(6, 4) };
  const trial = new Trial(puzzle);
  for (let turn = 0; turn < 500; turn++) {
    const [from, to, choice] = [random.below(4), random.below(4), random.below(6)];
    const legal = [...legalMoves(trial.position, 4)].some((move) => move.from === from && move.to === to);
    if (choice < 2) trial[choice ? "undo" : "redo"]();
    else assert.equal(!trial.move(from, to), legal);
    assert.deepEqual(trial.position, replay(puzzle.start, trial.line.slice(0, trial.step), 4));
  }
  assert.deepEqual(unpackStudy(packStudy([trial]))[0].log, trial.log);
  assert.deepEqual(unpackGame(packGame(trial)).line, trial.line);
});

test("every hint is a best move, and its reason is true", () => {
  for (const [disks, pegs] of [
    [4, 3],
    [3, 4],
  ]) {
    for (const goal of allPositions(disks, pegs)) {
      const distances = distancesFrom(goal, pegs);
      const oracle = oracleFor({ pegs, rules: "classic", goal });
      for (const start of allPositions(disks, pegs)) {
        const game = new Game({ pegs, rules: "classic", start, goal });
        if (game.finished) continue;
        const { best, left } = advise(oracle, { puzzle: game.puzzle, codes: game.codes, position: start });
        const distance = distances.get(code(start));
        assert.equal(distances.get(code(replay(start, [best], pegs))), distance - 1);
        const reason = explainHint(game, best, left);
        const largest = start.findLastIndex((peg, index) => peg !== goal[index]) + 1;
        if (pegs > 3) assert.match(reason, new RegExp(`takes ${distance} move`));
        else assert.match(reason, new RegExp(`^(To let d|D)isk ${largest} `));
        if (reason.includes("is clear")) assert.equal(best.to, goal[largest - 1]);
        if (reason.includes("by way of")) {
          const direct = ({ disk, from, to }) =>
            disk < largest || (disk === largest && from + to + best.to === 3);
          assert.ok(distancesFrom(start, 3, direct).get(code(goal)) > distance, reason);
        }
      }
    }
  }
});

test("the first released format still loads", () => {
  const game = unpackGame(released.game);
  assert.equal(code(game.position), "CBA");
  assert.deepEqual(game.redo(), { disk: 1, from: 2, to: 1 });
  const trials = unpackStudy(released.study);
  assert.deepEqual(trials[0].measure(), { thinking: [4000, 2500, 500], violations: 2 });
  assert.deepEqual(studyCsv(trials).split("\r\n"), [
    "\ufefftrial,clock,seconds,event,step,disk,from,to,rule,pegs,position,goal,note",
    "1,2023-11-14T22:13:20.000Z,0E-3,start,0,,,,,3,AA,CC,",
    `1,2023-11-14T22:13:21.500Z,1500E-3,note,0,,,,,3,AA,CC,"'=small one first, ""I think"""`,
    "1,2023-11-14T22:13:24.000Z,4000E-3,move,1,1,A,C,,3,CA,CC,",
    "1,2023-11-14T22:13:25.000Z,5000E-3,refused,1,2,A,C,larger-on-smaller,3,CA,CC,",
    "1,2023-11-14T22:13:26.500Z,6500E-3,undo,0,1,C,A,,3,AA,CC,",
    "1,2023-11-14T22:13:27.000Z,7000E-3,redo,1,1,A,C,,3,CA,CC,",
    "1,2023-11-14T22:13:27.250Z,7250E-3,refused,1,,B,,empty-peg,3,CA,CC,",
    "",
  ]);
});

test("what could not have happened does not load", () => {
  const huge = "A".repeat(13);
  const games = [
    { moves: ["AC", "AC"] },
    { moves: ["AD"] },
    { step: 4 },
    { step: "1" },
    { goal: "CC" },
    { pegs: 9 },
  ];
  for (const damage of [...games, { start: huge, goal: huge }])
    assert.throws(() => unpackGame({ ...released.game, ...damage }), RangeError);
  for (const entry of [
    [1, "refused", "AC"],
    [1, "undo", "CA"],
    [-1, "move", "AC"],
    [1, "note", 7],
    [1e18, "note", ""],
  ])
    assert.throws(() => unpackStudy({ trials: [{ ...released.study.trials[0], log: [entry] }] }), RangeError);
});

test("a clock that is set back gives no negative thinking time", () => {
  const readings = [1000, 3000, 500];
  const trial = new Trial({ pegs: 3, rules: "classic", start: [0, 0], goal: [2, 2] }, () => readings.shift());
  trial.move(0, 1);
  trial.move(0, 2);
  assert.deepEqual(trial.measure().thinking, [2000, 0]);
});

test("the page states the real limits", () => {
  const [three, four, five, six, seven, eight] = [3, 4, 5, 6, 7, 8].map((pegs) =>
    playLimit({ pegs, rules: "classic" }),
  );
  const limits = `${three} disks on 3 pegs, ${four} on 4, ${five} on 5, ${six} on 6, and ${seven} on 7 or 8`;
  assert.equal(seven, eight);
  assert.ok(read("../../../content/play.md").includes(limits));
});
