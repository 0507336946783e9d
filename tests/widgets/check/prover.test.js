import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { readPuzzle } from "../../../client/runtime/puzzle-query.js";
import { checkText } from "../../../widgets/check/check-text.js";
import { LANGUAGES, splitWords } from "../../../widgets/check/languages.js";
import { tower, write } from "./lists.js";

const SEVEN = tower(3);
const lines = (form, names, moves = SEVEN) => write(moves, form, names).join("\n");
const check = (text, query, choice) =>
  checkText(text, query ? readPuzzle(new URLSearchParams(query)) : undefined, choice);

/** The verdict if it is sure, and else the proofs that failed. */
function outcome(text, query = "disks=3") {
  const { verdict, isSure, doubts } = check(text, query);
  if (!isSure) return `? ${doubts}`;
  return verdict.foul ? `illegal ${verdict.codes.length + 1}` : verdict.kind;
}

const cases = readFileSync(new URL("samples/sure.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
for (const { kind, text, puzzle, must_be_sure: mustBeSure, ...expected } of cases.map((line) =>
  JSON.parse(line),
)) {
  test(kind, () => {
    const { verdict, read, isSure } = check(text, puzzle);
    const found = {
      verdict: verdict.kind,
      read,
      first_illegal: verdict.foul ? verdict.codes.length + 1 : null,
    };
    if (isSure || mustBeSure) assert.deepEqual({ ...found, isSure }, { ...expected, isSure: true });
  });
}

test("plain wordings are proved, with the puzzle or without", () => {
  const forms = [
    "@ ^",
    "@,^",
    "@-^",
    "(@, ^)",
    "@->^",
    "@ to ^",
    "#. @ → ^",
    "#) @ ^",
    "#: @ → ^",
    "% @ ^",
    "#,%,@,^",
    "[%, @, ^],",
    "%: @ --> ^",
    "Step #: @ -> ^",
    "Move #: disk % from @ to ^",
    "Move % from @ to ^",
    "Move disk % to ^ from @",
    "Move top disk from @ to ^",
    "#. **Move disk %** from **@** to **^**.",
    "- `@ -> ^` (disk %)",
    '{"disk": %, "from": "@", "to": "^"}',
    "Mueve el disco % de la torre @ a la torre ^",
    "Déplacer le disque % de @ vers ^",
    "Bewege Scheibe % von Stab @ nach Stab ^",
    "Переложить диск % со стержня @ на стержень ^",
    "#手目：%番の円盤を塔@から塔^へ",
    "第#步：把第%个盘子从@柱移动到^柱",
    "%번 원판을 @에서 ^로 옮긴다.",
  ];
  for (const form of forms)
    for (const names of ["ABC", "123", "012", "ＡＢＣ"])
      for (const query of ["disks=3", ""])
        assert.equal(outcome(lines(form, names), query), "optimal", `${form} ${names} ${query}`);
  for (const names of ["left middle right", "source auxiliary destination", "a b c"])
    assert.equal(outcome(lines("Move disk % from @ to ^", names.split(" "))), "optimal", names);
  for (const [form, gap] of [
    ["@^", " "],
    ["@ to ^", ", "],
    ["@ ^", "; "],
    ["@から^へ", "、"],
  ])
    assert.equal(outcome(`Answer: ${write(SEVEN, form).join(gap)}.`), "optimal", form);
});

test("a label, the task, a heading and a true count may stand around the list", () => {
  const list = lines("@ -> ^");
  for (const text of [
    `Here is the solution for 3 disks:\n\n\`\`\`text\n${list}\n\`\`\`\n\nTotal moves: 7`,
    `Move 3 disks from A to C.\n${list}\nDone!`,
    `3枚の円盤をAからCへ移す手順です。\n${list}`,
    `7\n${list}`,
    `| # | Disk | From | To |\n|---|---|---|---|\n${lines("| # | % | @ | ^ |")}`,
  ])
    assert.deepEqual([outcome(text), outcome(text, "")], ["optimal", "optimal"], text);
});

test("anything else around it may be a move or a correction", () => {
  const list = lines("@ -> ^");
  for (const text of [
    `${list}\nSwap the last two.`,
    `First put the small one in the middle.\n${list}`,
    `${list}\nTotal moves: 9`,
    `For 4 disks:\n${list}`,
    `Move 3 disks from A to B.\n${list}`,
    `${list}\n...`,
    `${list}\n.\n.\n.`,
    `${list} ->`,
    `${list}\n\n${list}`,
    `To,From\n${lines("@,^")}`,
    `<answer>${list}</answer>\nNo: <answer>A -> B`,
    `moves = [${lines("[%, @, ^],")}]\nmoves.reverse()`,
  ])
    assert.equal(outcome(text), "? lines", text);
});

test("a wording that could mean something else is not proved", () => {
  for (const text of [
    lines("Do not move disk % from @ to ^"),
    lines("~~@ -> ^~~"),
    lines("^ <- @"),
    lines("Move % to ^", "123"),
    lines("Move 1 disk from @ to ^"),
    lines("Move % disk from @ to ^"),
    lines("Move disk % to from @ to ^"),
    lines("Siirrä kiekko % tapista @ tappiin ^"),
    lines("@ -> ^", "XYZ"),
    write(SEVEN, "#. @ -> ^").toSpliced(3, 1).join("\n"),
  ])
    assert.equal(outcome(text), "? values", text);
  assert.equal(check(write(SEVEN, "@ ^", "123").join(" "), "disks=3").isSure, false);
});

test("a whole solution under another convention is not surely faulty", () => {
  const renumbered = (diskOf) => SEVEN.map((move) => ({ ...move, disk: diskOf(move.disk) }));
  assert.equal(
    outcome(
      lines(
        "Disk %: @ -> ^",
        "ABC",
        renumbered((disk) => 4 - disk),
      ),
    ),
    "? values",
  );
  assert.equal(
    outcome(
      lines(
        "Disk %: @ -> ^",
        "ABC",
        renumbered((disk) => disk - 1),
      ),
    ),
    "? values",
  );
  assert.equal(outcome(lines("@ ^ %", "123")), "? values");
  assert.equal(outcome("1 2", "pos=B&goal=C"), "? values");
  assert.equal(outcome("1 2", "pos=A&goal=C"), "unfinished");
  assert.equal(outcome("1: A -> C\n2: A -> B\n3: C -> B"), "? values");
  assert.equal(outcome("[[1, 0, 2], [2, 0, 1], [3, 2, 1]]"), "illegal 3");
});

test("a number that no word explains is the step or the disk, by its place and its values", () => {
  for (const form of ["Step #: % @ ^", "# % @ ^", "[#, @, ^]"])
    assert.equal(outcome(lines(form)), "optimal", form);
});

test("naming the wrong disk is surely a fault, though the pegs are right", () => {
  const moves = SEVEN.with(2, { ...SEVEN[2], disk: 2 });
  for (const form of ["Move disk % from @ to ^", "% @ ^"])
    assert.equal(outcome(lines(form, "ABC", moves)), "illegal 3", form);
  assert.equal(outcome(lines("Step #: 1 @ ^")), "illegal 2");
});

test("names prove nothing where they do not say which peg is meant", () => {
  assert.equal(outcome("Move disk 1 from left to right", "disks=1&pegs=4"), "? values");
  assert.equal(outcome("Move disk 1 from source to destination", "pos=AC&goal=CC"), "? values");
});

test("a closing tag that is written twice opens no answer", () => {
  assert.equal(check(`<answer>${lines("@ -> ^")}</answer></answer>`, "disks=3").read, 7);
});

test("with no puzzle, only a whole solution is sure, and only if the text states no other", () => {
  assert.equal(outcome(lines("@ -> ^", "ABC", tower(3, 1, 0)), ""), "optimal");
  assert.equal(outcome(lines("@ -> ^", "ABC", SEVEN.slice(0, 6)), ""), "? puzzle");
  assert.equal(outcome(lines("@ -> ^", "ABC", SEVEN.with(2, SEVEN[0])), ""), "? puzzle");
  assert.equal(outcome(`<answer>${lines("@ -> ^")}</answer>`, ""), "optimal");
  assert.equal(outcome(`There are four.\n<answer>${lines("@ -> ^")}</answer>`, ""), "? puzzle");
});

test("thinking is never read, however its tags are left", () => {
  const list = lines("@ -> ^");
  for (const text of [
    `<thinking>${list}</thinking>`,
    `<THINK>${list}`,
    `${list}</think>No idea.`,
    `${list}\n<answer>I cannot</answer>`,
  ])
    assert.equal(outcome(text), "unreadable", text);
  assert.equal(outcome(`A -> B\n</think>\n${list}`), "optimal");
});

test("what only looks like a mark, a move or no move is not sure", () => {
  for (const text of [
    "<answer>AB, AC, BC</answer>\nI put the moves in <answer></answer> tags.",
    "I will skip <think> tags.\n<answer>AB, AC, BC</answer>",
    "moves = [[1,0,1],[2,0,2],[1,1,2]]\nCheck: the first two moves = [[1,0,1],[2,0,2]]",
    "moves = [[1,0,2]]\nfinal_moves = [[1,0,1],[2,0,2],[1,1,2]]",
    "moves = [[1,0,1],[2,0,2]], [1,1,2]]",
    "<answer>\nA C, A B, C B\n\nA B, A C, B C\n</answer>",
    "甲→乙\n甲→丙\n乙→丙",
    "first to second, first to third, second to third",
    "AtoB AtoC BtoC",
    "1 to 2\n2 to 3\n1 to 3",
    "1-1->2\n1-2->3\n2-1->3",
    "Solution: A to C\nA to B\nA to C\nB to C",
    "[1] A→C\n[2] C→B",
    "[[],[],[2,1]]",
    "AA\nBA\nBC\nCC",
    "Move the tower from A to C",
    "Move disk 1 from A to B\nMove 2 disks from A to C",
  ])
    assert.equal(check(text, "disks=2").isSure, false, text);
});

test("a guess keeps its verdict when it is confirmed", () => {
  const text = `Try this, for the three of them:\n${lines("@ -> ^", "ABC", SEVEN.with(2, SEVEN[0]))}`;
  const [guess, confirmed] = [{}, { isConfirmed: true }].map((choice) => check(text, "", choice));
  assert.deepEqual([guess.doubts, confirmed.isSure], [["lines", "puzzle"], true]);
  assert.deepEqual(confirmed.verdict, guess.verdict);
});

test("the prover imports only the puzzle, the table and itself", () => {
  const folder = new URL("../../../widgets/check/prover/", import.meta.url);
  for (const name of readdirSync(folder))
    for (const [, path] of readFileSync(new URL(name, folder), "utf8").matchAll(/ from "(.*)"/g))
      assert.match(path, /^\.\/[\w-]+\.js$|^\.\.\/languages\.js$|\/client\/puzzle\//, name);
});

test("no word of a language says both where from and where to", () => {
  for (const [tag, { from, to, fromAfter, toAfter }] of Object.entries(LANGUAGES)) {
    const words = [from, to, fromAfter, toAfter].flatMap(splitWords);
    assert.equal(new Set(words).size, words.length, tag);
  }
});
