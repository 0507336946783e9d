import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { readPuzzle } from "../../../client/runtime/puzzle-query.js";
import { checkText } from "../../../widgets/check/check-text.js";
import { code, seededRandom } from "../../client/oracle.js";
import { tower, write } from "./lists.js";

function sample(name) {
  const bytes = readFileSync(new URL(`samples/${name}`, import.meta.url));
  const encoding = name.endsWith("japanese-excel.csv")
    ? "shift_jis"
    : bytes[0] === 0xff
      ? "utf-16le"
      : "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

function hooks({ verdict, read }) {
  const { kind, fewest, foul, codes, progress } = verdict;
  const wasted = kind === "solved" ? progress.firstWasted : "";
  return {
    verdict: kind,
    read,
    total: fewest.length,
    first_illegal: foul ? codes.length + 1 : "",
    first_wasted: wasted,
  };
}

for (const folder of ["pastes", "move-lists", "misread"]) {
  const [heading, ...rows] = sample(`${folder}/expected.csv`)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  for (const row of rows) {
    const { file, query, ...expected } = Object.fromEntries(
      heading.map((name, column) => [name, row[column]]),
    );
    test(`${folder}/${file}`, () => {
      const found = hooks(
        checkText(sample(`${folder}/${file}`), query && readPuzzle(new URLSearchParams(query))),
      );
      assert.deepEqual(
        Object.fromEntries(Object.keys(expected).map((name) => [name, `${found[name]}`])),
        expected,
      );
    });
  }
}

const STYLES = [
  (moves) => write(moves, "#. Move disk % from @ to ^").join("\n"),
  (moves) => write(moves, "Move disk % from peg @ to peg ^", "123").join("\n"),
  (moves) => write(moves, "- Disk %: @ → ^").join("\n"),
  (moves) => write(moves, "Step #: @ -> ^").join("\n"),
  (moves) => write(moves, "@ -> ^").join("\n"),
  (moves) => write(moves, "円盤%を@から^へ").join("\n"),
  (moves) => `[${write(moves, "[%, @, ^]", "012").join(", ")}]`,
  (moves) => `\`\`\`\nmoves = [\n${write(moves, "  (%, '@', '^'),").join("\n")}\n]\n\`\`\``,
];
const PROSE = [
  "The puzzle was invented in 1883 by Lucas[1][2].",
  "## Approach",
  "Only one disk may move at a time, and never onto a smaller one.",
  "1. Move the top n-1 disks to the spare peg.\n2. Move the largest disk to the goal.\n3. Move the n-1 disks onto it.",
  "```python\ndef solve(n, a, b, c):\n    if n:\n        solve(n - 1, a, c, b)\n        print(a, '->', c)\n```",
  "The count is 2^n - 1, since T(n) = 2T(n-1) + 1.",
  "In the legend, monks move 64 disks.",
  "| n | moves |\n|---|---|\n| 10 | 1023 |\n| 20 | 1048575 |",
  "I hope this helps!",
];
const SLIPS = [
  (moves) => moves,
  (moves, at) => moves.toSpliced(at, 1),
  (moves, at) => moves.toSpliced(at, 0, moves[at]),
  (moves, at) => moves.with(at, { ...moves[at], to: 3 - moves[at].from - moves[at].to }),
];

test("prose, drafts and headings around a list leave its verdict as it is", () => {
  const { below } = seededRandom(5);
  const pick = (items) => items[below(items.length)];
  const prose = () => Array.from({ length: below(3) }, () => pick(PROSE));
  for (let round = 0; round < 400; round++) {
    const right = tower(3 + below(3));
    const slipped = () => pick(SLIPS)(right, 1 + below(right.length - 2));
    const list = pick(STYLES)(slipped());
    const draft = below(2)
      ? [
          // The last style marks its list as the answer, so it is no draft.
          pick(STYLES.slice(0, -1))(slipped().slice(0, 2 + below(right.length))),
          pick(["Final answer:", "No. Let me start again.", "最終的な答え："]),
        ]
      : [];
    const text = [...prose(), ...draft, list, ...prose()].join("\n\n");
    assert.deepEqual(hooks(checkText(text)), hooks(checkText(list)), text);
  }
});

test("one slip never changes the number of disks or pegs", () => {
  for (const style of STYLES) {
    for (const disks of [3, 4]) {
      const right = tower(disks);
      const strayPeg = (moves, at) => moves.with(at, { ...moves[at], to: 3 });
      for (const slip of [
        ...SLIPS.slice(1),
        ...(style === STYLES[0] || style === STYLES[4] ? [strayPeg] : []),
      ]) {
        for (let at = 1; at < right.length - 1; at++) {
          const text = style(slip(right, at));
          const { puzzle, kind } = checkText(text).verdict;
          assert.deepEqual([puzzle.pegs, puzzle.start.length, kind === "optimal"], [3, disks, false], text);
        }
      }
    }
  }
});

const arrows = (moves) => write(moves, "@ -> ^").join("\n");
const ends = ({ verdict: { puzzle, kind } }) => `${code(puzzle.start)} ${code(puzzle.goal)} ${kind}`;

test("what the text says of the puzzle comes before what the moves suggest", () => {
  const toB = arrows(tower(3, 0, 1));
  const cases = {
    [toB]: "AAA BBB optimal",
    [`Move 3 disks from A to C.\n${toB}`]: "AAA CCC unfinished",
    [`For 4 disks:\n${toB}`]: "AAAA CCCC unfinished",
    [`It takes 15 moves.\n${toB}`]: "AAAA CCCC unfinished",
    [`円盤が４枚のとき\n${toB}`]: "AAAA CCCC unfinished",
    "Start: [[3], [2, 1], []]\nGoal: [[], [2], [3, 1]]\nA -> C\nB -> C": "BBA CBC optimal",
  };
  for (const [text, expected] of Object.entries(cases)) assert.equal(ends(checkText(text)), expected, text);
});

test("a tower starts on another peg if the list opens legally from there", () => {
  const fromB = tower(3, 1, 2);
  const cases = [
    [fromB, "BBB CCC optimal", 7],
    [fromB.slice(0, 5), "BBB CCC unfinished", 5],
    [fromB.with(4, fromB[0]), "BBB CCC illegal", 4],
    [tower(3).with(0, fromB[0]), "AAA CCC illegal", 0],
  ];
  for (const [moves, expected, played] of cases) {
    const report = checkText(arrows(moves));
    assert.deepEqual([ends(report), report.verdict.codes.length], [expected, played], arrows(moves));
  }
});

test("a gap names its moves, and a line can be left out or another list picked", () => {
  assert.deepEqual(checkText(sample("pastes/abridged.txt")).reading.gap, { after: 20, count: 230 });
  assert.equal(
    checkText(sample("pastes/move-repeated.txt"), undefined, { leftOut: [5] }).verdict.kind,
    "optimal",
  );
  const text = `${arrows(tower(3).toSpliced(1, 1))}\n\nFinal answer:\n${arrows(tower(3))}`;
  const [draft] = checkText(text).candidates;
  assert.equal(checkText(text, undefined, { list: draft.at }).verdict.kind, "illegal");
});

test("the fault is found inside one very long line", () => {
  const moves = tower(9);
  const { excerpt } = checkText(STYLES[6](moves.with(400, { disk: 9, from: 1, to: 0 })));
  assert.equal(excerpt.fault.text[1], "[9, 1, 0]");
  assert.ok(excerpt.fault.text.join("").length < 200);
});

const SEVEN = tower(3);
const sentences = (moves) => write(moves, "Move disk % from @ to ^").join("\n");
const outcome = (text, ...rest) => {
  const { verdict, read } = checkText(text, ...rest);
  return `${verdict.kind} ${read}`;
};

test("the call that sets the task is no move, but a call with two pegs is a broken one", () => {
  for (const call of ["?- move(3, a, c, b).", ">>> move(3, 'A', 'B', 'C')", "moveTower(3, A, C, B)"])
    for (const list of [sentences(SEVEN), arrows(SEVEN)])
      assert.equal(outcome(`${call}\n${list}`), "optimal 7", `${call}\n${list}`);
  const list = write(SEVEN, "Move disk % from @ to ^").with(3, "move(3, A, C)").join("\n");
  assert.equal(outcome(list), "unreadable 3");
});

test("row 0 of a table is the start, unless the moves count from 0", () => {
  const table = (first, rows) => ["| Step | Disk | From | To |", first, ...rows].join("\n");
  const rows = write(SEVEN, "| # | % | @ | ^ |");
  for (const first of ["| 0 | - | - | - |", "| **0** | — | — | — |", "| 0 | | | |", "| 0 | start | | |"])
    assert.equal(outcome(table(first, rows)), "optimal 7", first);
  assert.equal(outcome(table("| 0 | 1 | A | - |", rows.slice(0, 6))), "unreadable 0");
  assert.equal(outcome(table("| 1 | - | - | - |", rows.slice(1))), "unreadable 0");
});

test("a labelled run after a trace is a list of its own, right or wrong", () => {
  const trace = write(SEVEN, "  return → depth=%: emit @ → ^").join("\n");
  const run = (moves) => write(moves, "@→^").join(", ");
  for (const before of [trace, arrows(SEVEN)]) {
    assert.equal(outcome(`${before}\n\nFull sequence: ${run(SEVEN)}`), "optimal 7", before);
    const wrong = SEVEN.with(5, { from: 1, to: 0 });
    assert.equal(outcome(`${before}\n\nFull sequence: ${run(wrong)}`), "illegal 7", before);
  }
  assert.equal(outcome(`${arrows(SEVEN.slice(0, 4))}\nThen: ${run(SEVEN.slice(4))}`), "optimal 7");
});

test("three disks may be named by size, and a peg left is checked where it is written", () => {
  const steps = SEVEN.map(({ disk, from, to }, at) => {
    const origin = at % 3 === 1 ? ` from peg ${"ABC"[from]}` : "";
    return `${at + 1}. Put the ${["smallest", "middle", "biggest"][disk - 1]} ring${origin} on peg ${"ABC"[to]}.`;
  });
  const changed = (at, step) => outcome(steps.with(at, step).join("\n"));
  assert.equal(outcome(steps.join("\n")), "optimal 7");
  assert.equal(changed(4, "5. Put the smallest ring from peg C on peg A."), "illegal 7");
  assert.equal(changed(2, "3. Put the biggest ring on peg C."), "illegal 7");
  assert.equal(changed(5, "6. Put the second smallest ring on peg C."), "unreadable 5");
  assert.equal(changed(2, "3. Put the smallest ring on the middle ring."), "unreadable 2");
});

test("a list that dots cut short is unfinished, even at the length of a whole tower", () => {
  const three = SEVEN.slice(0, 3);
  const run = write(three, "@→^").join(", ");
  const cut = [
    ...["...", "…\nDone.", "\n[...]", "... (4 more)", "and so on"].map(
      (dots) => `${sentences(three)}\n${dots}`,
    ),
    `${run}, ...`,
    `${run}...`,
    `[${write(three, "[%, @, ^]", "012").join(", ")}, ...]`,
  ];
  for (const text of cut) {
    const report = checkText(text);
    assert.deepEqual(
      [ends(report), report.reading.gap],
      ["AAA CCC unfinished", { after: 3, count: 0 }],
      text,
    );
    assert.match(report.excerpt.fault.text[1], /\.\.\.|…|so on/, text);
    assert.equal(outcome(text, undefined, { readOn: true }), "optimal 3", text);
  }
  const numbered = write(SEVEN, "#. Move disk % from @ to ^");
  assert.deepEqual(checkText(numbered.toSpliced(2, 4, "...").join("\n")).reading.gap?.after, 2);
  for (const remark of ["... and that is all!", "1, 3, 7, 15, ..."])
    assert.equal(outcome(`${sentences(SEVEN)}\n\n${remark}`), "optimal 7", remark);
  assert.equal(outcome(write(SEVEN, "Moving disk % from @ to ^...").join("\n")), "optimal 7");
  assert.equal(outcome(`${sentences(SEVEN)}\n...`, checkText(sentences(SEVEN)).verdict.puzzle), "optimal 7");
});

test("the n of a stated goal is no peg", () => {
  const goal = "We want to bring all n disks from peg A (the first one) to peg C (the last one).";
  assert.equal(ends(checkText(`${goal}\n\n${sentences(tower(3, 0, 1))}`)), "AAA CCC unfinished");
});
