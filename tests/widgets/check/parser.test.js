import assert from "node:assert/strict";
import test from "node:test";
import { asWritten, FORMS, movesOf, tower, write } from "./lists.js";
import { readMoves } from "./read.js";

const THREE = tower(3);
const lines = (form, names, moves = THREE) => write(moves, form, names).join("\n");
const run = (form, gap, names) => write(THREE, form, names).join(gap);
const SENTENCES = lines("#. Move disk % from @ to ^");

function reads(text, moves, hints = {}) {
  const reading = readMoves(text, hints);
  assert.deepEqual([movesOf(reading), reading.broken], [moves, []], text);
  return reading;
}

for (const form of FORMS) {
  test(`reads ${form}`, () => {
    for (const names of ["ABC", "abc", "123", "012", "XYZ"]) {
      for (const moves of [THREE, tower(4)]) {
        reads(lines(form, names, moves), asWritten(moves, form));
        reads(
          `Enter the number of disks: 3\n\n${lines(form, names, moves)}\nTotal moves: 7\n`,
          asWritten(moves, form),
        );
      }
    }
  });
}

test("reads pegs by name", () => {
  const names = [
    "S A D",
    "L M R",
    "I II III",
    "left middle right",
    "Source Auxiliary Destination",
    "start temp goal",
    "links Mitte rechts",
  ];
  for (const list of names) {
    for (const form of ["@ -> ^", "Move disk % from the @ peg to the ^ peg", "#,%,@,^", "@ ^"]) {
      reads(lines(form, list.split(" ")), asWritten(THREE, form));
    }
  }
  reads(lines("円盤%を@の棒から^の棒へ", ["左", "中央", "右"]), THREE);
  reads(lines("Disco % de @ a ^", ["origen", "auxiliar", "destino"]), THREE);
  reads(lines("Disque % de la tige de @ vers la tige de ^", ["gauche", "milieu", "droite"]), THREE);
  reads(lines("원판 %: @에서 ^으로", ["왼쪽", "가운데", "오른쪽"]), THREE);
  reads(lines("القرص % من @ إلى ^", "١٢٣"), THREE);
  reads(lines("Disk % from @ to ^", ["source A", "helper B", "target C"]), THREE);
  reads(lines("Disk % from @ to ^", ["source", "spare", "target"]), tower(3, 0, 1), {
    start: [0, 0, 0],
    goal: [1, 1, 1],
  });
});

const PAIRS = asWritten(THREE, "");
const ARRANGED = {
  "pretty JSON objects": [JSON.stringify({ moves: THREE }, null, 2), THREE],
  "pretty JSON arrays": [JSON.stringify(THREE.map(Object.values), null, 2), THREE],
  "keys in changing order": [
    JSON.stringify(THREE.map((m, at) => (at % 2 ? m : { to: m.to, from: m.from, disk: m.disk }))),
    THREE,
  ],
  YAML: [lines("- disk: %\n  from: @\n  to: ^"), THREE],
  "flat pairs": [`[${run("@, ^", ", ", "123")}]`, PAIRS],
  "flat triples": [run("% @ ^", " ", "012"), THREE],
  "flat letters": [run("@ ^", " "), PAIRS],
  "a labelled run": [`Moves: ${run("@→^", ", ")}.`, PAIRS],
  "a run of spaced arrows": [run("@ -> ^", " "), PAIRS],
  "a run of numbered arrows": [run("#. @ -> ^", " "), PAIRS],
  "a run of strings": [`moves = [${run('"@->^"', ", ")}]`, PAIRS],
  "a run of pairs": [run("@ ^", "; ", "123"), PAIRS],
  "a run of dashes": [run("@-^", ", ", "123"), PAIRS],
  "a run of digit pairs": [run("@^", " ", "123"), PAIRS],
  "Python tuples": [`[${run("('@', '^')", ", ")}]`, PAIRS],
  "a paragraph": [`First, ${run("move disk % from @ to ^", ". Then ")}. Done!`, THREE],
  "columns in another order": [`to,from,disk\n${lines("^,@,%", "123")}`, THREE],
  "a table with states": [
    `| Step | Disk | From | To | State |\n|-|-|-|-|-|\n${lines("| # | % | @ | ^ | A: [3, 2] B: [] |")}`,
    THREE,
  ],
  "a table with notes": [`Step,Disk,From,To,Note\n${lines("#,%,@,^,frees disk 2", "123")}`, THREE],
  "states between arrows": [lines("@ -> ^\nA: [3, 2]\nB: []\nC: [1]\n"), PAIRS],
  "states between pairs": [lines("@ ^\n[[3, 2], [], [1]]", "123"), PAIRS],
  "states between arrays": [lines("[%, @, ^]\nState: [[3, 2, 1], [], []]", "012"), THREE],
  "plain states": [lines("Move disk % from @ to ^\nA: 3 2 | B: | C: 1\nPeg A: 3 2\nB:"), THREE],
  "steps on their own lines": [lines("Step #:\nMove disk % from @ to ^"), THREE],
  "only destinations": [lines("Move disk % to ^"), THREE],
  "an unknown language": [lines("Flytta skiva % från @ till ^"), THREE],
  "disks from 0": [
    lines(
      "disk %: @ -> ^",
      "ABC",
      THREE.map((m) => ({ ...m, disk: m.disk - 1 })),
    ),
    THREE,
  ],
  "the largest disk as 1": [
    lines(
      "disk %: @ -> ^",
      "ABC",
      THREE.map((m) => ({ ...m, disk: 4 - m.disk })),
    ),
    THREE,
  ],
  "counts before and after": [`7\n${lines("@ ^", "123")}\n7\n`, PAIRS],
  "old Mac line ends": [run("@ ^", "\r"), PAIRS],
  "a prompt before the first move": [`Enter the number of disks: ${lines("@ -> ^")}`, PAIRS],
  "a goal and a last word": [
    `Goal: A -> C\n${write(THREE, "@ -> ^").with(6, "Finally, A -> C").join("\n")}`,
    PAIRS,
  ],
  "pegs joined to their noun": [lines("Disk %: Tower@ -> Tower^"), THREE],
  "a closing remark": [`${lines("Disk % from @ to ^")}\nDisk 3 is now on C.`, THREE],
  "a chat answer": [
    `Sure! To move 3 disks from A to C, use B as a spare.\nThe key is to get disk 3 from A to C.\n\n**Move the top 2 disks from A to B:**\n${SENTENCES}\n\nNow all disks are on C. That is 2^3 - 1 = 7 moves.`,
    THREE,
  ],
  "a list and its summary": [`${SENTENCES}\nIn short: ${run("@→^", ", ")}`, THREE],
  "a list and its array": [`${SENTENCES}\n\`\`\`\n[\n${lines("[%, @, ^],", "012")}\n]\n\`\`\``, THREE],
  "a list and its arrows": [`${SENTENCES}\nIn short:\n${lines("@ -> ^")}`, THREE],
  "a list told twice": [`${SENTENCES}\nFinal answer:\n${SENTENCES}`, THREE],
  "code before its output": [
    `def hanoi(n, a, b, c):\n    if n == 1:\n        print(a, "->", c)\n    hanoi(n - 1, a, c, b)\n\n${lines("@ -> ^")}`,
    PAIRS,
  ],
};
for (const [name, [text, moves]] of Object.entries(ARRANGED)) test(`reads ${name}`, () => reads(text, moves));

test("reads one move", () => {
  for (const text of ["A C", "AC", "1 3", "0 2", "a->c", "[[0, 2]]", "1\n1 3", "1. A to C"])
    reads(text, [{ disk: 0, from: 0, to: 2 }]);
});

test("reads grouped step numbers", () => {
  const moves = tower(11);
  for (const locale of ["en", "de", "fr", "ar-EG"]) {
    const text = write(moves, "%: @ → ^").map((line, at) => `${(at + 1).toLocaleString(locale)}. ${line}`);
    assert.deepEqual(movesOf(readMoves(text.join("\n"), {})), moves, locale);
  }
});

test("finds no moves in prose", () => {
  for (const text of [
    "",
    " \n",
    "Sorry, I can't do that.",
    "Move 3 disks from A to C.",
    "It takes 7 moves.",
    "Try 1 or 2 times",
    "42",
  ]) {
    assert.equal(readMoves(text, {}).moves.count, 0, text);
  }
});

test("a damaged move is broken, and reading stops there unless told to go on", () => {
  const damaged = {
    "@ -> ^": [
      "A ->",
      "-> C",
      "A -> Q",
      "A -> ?",
      "A C",
      "A",
      "A -> nowhere",
      "A -> C B -> C",
      "A -> B -> C",
    ],
    "#. Move disk % from @ to ^": [
      "4. Move disk 3 from A",
      "4. Move disk 3 to C",
      "4. Move di",
      "4.",
      "4. Move disk 3 from A to the moon",
    ],
    "#,%,@,^": ["4,3,A", "4,3,A,", "4,3,,C", "4,3,A,7", "4,3,A,what", "4"],
    "@ ^": ["A", "A B C", "A Q"],
  };
  for (const [form, faults] of Object.entries(damaged)) {
    for (const fault of faults) {
      const text = write(THREE, form).with(3, fault).join("\n");
      const { broken, moves } = readMoves(text, {});
      assert.deepEqual([broken, moves.count], [[{ line: 4, text: fault }], 3], text);
      assert.deepEqual(readMoves(text, {}, { readOn: true }).lines, [1, 2, 3, 5, 6, 7]);
    }
  }
  assert.equal(readMoves(`[${run("[%,@,^]", ",", "012")}`.slice(0, -3), {}).broken.length, 1);
});

test("a wrong list is read as written", () => {
  const backwards = THREE.map(({ disk, from, to }) => ({ disk, from: to, to: from }));
  reads(lines("% @ ^", "123", backwards), backwards, { disks: 3, pegs: 3, start: [0, 0, 0] });
  const twice = [...PAIRS, ...PAIRS];
  reads(lines("@ ^", "123", twice), twice);
});

test("obeys a chosen style", () => {
  const mine = {
    roles: ["disk", "other", "to", "from"],
    pegNames: ["c", "b", "a"],
    diskNumbers: "from-0",
  };
  const reading = readMoves("Title\n5. Disk 1: A → B", {}, { style: mine });
  assert.deepEqual(movesOf(reading), [{ disk: 6, from: 1, to: 2 }]);
  assert.deepEqual(reading.example, { at: 6, length: 16, values: ["5", "1", "A", "B"] });
});

test("reads pegs by their place in the row", () => {
  const form = "Move disk % from the @ peg to the ^ peg";
  reads(lines(form, ["first", "second", "third"]), asWritten(THREE, form));
});

test("a row with one spoilt cell is broken, never skipped", () => {
  for (const junk of ["NaN", "#REF!", "Infinity", "about one"]) {
    for (const row of [0, 3, 6]) {
      for (const column of [0, 1, 2, 3]) {
        const rows = write(THREE, "#,%,@,^").map((line) => line.split(","));
        rows[row][column] = junk;
        const { broken } = readMoves(["Move,Disk,From,To", ...rows].join("\n"), {});
        assert.deepEqual(broken, [{ line: row + 2, text: rows[row].join() }]);
      }
    }
  }
});

test("reads whole numbers that a data frame wrote with a point", () => {
  reads(`step,disk,from,to\n${lines("#.0,%.0,@,^")}`, THREE);
});
