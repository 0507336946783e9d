import assert from "node:assert/strict";
import test from "node:test";
import { checkText } from "../../../widgets/check/check-text.js";
import { legalMoves, seededRandom } from "../../client/oracle.js";
import { asWritten, EXPORTS, FORMS, HEADERS, movesOf, tower, write } from "./lists.js";
import { readMoves } from "./read.js";

const pick = (random, items) => items[random.below(items.length)];

function wander(random, length) {
  const [disks, pegs] = [1 + random.below(pick(random, [5, 64])), 3 + random.below(6)];
  const start = random.position(disks, pegs);
  const goal = [...start];
  const moves = Array.from({ length }, () => {
    const move = pick(random, [...legalMoves(goal, pegs)]);
    goal[move.disk - 1] = move.to;
    return move;
  });
  return { moves, hints: { disks, pegs, start, goal } };
}

test("every export reads back", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 500; round++) {
    const { moves, hints } = wander(random, 1 + random.below(pick(random, [2, 8])));
    const first = pick(random, [1n, 1n, 2n, 998n, 2n ** 63n]);
    const text =
      round % 2
        ? write(moves, pick(random, EXPORTS), undefined, first).join("\n")
        : [`\ufeff${pick(random, HEADERS)}`, ...write(moves, "#,%,@,^", undefined, first), ""].join("\r\n");
    const reading = readMoves(text, hints);
    assert.deepEqual([movesOf(reading), reading.broken.length], [moves, 0], text);
  }
});

test("any game reads back in any style", () => {
  const random = seededRandom(2);
  for (let round = 0; round < 200; round++) {
    const { moves, hints } = wander(random, 12 + random.below(12));
    const form = pick(random, FORMS);
    const text = write(moves, form, pick(random, ["ABCDEFGH", "12345678"])).join(
      pick(random, ["\n", "\r\n", "\n\n"]),
    );
    assert.deepEqual(asWritten(movesOf(readMoves(text, hints)), ""), asWritten(moves, ""), text);
  }
});

test("a move that loses a peg or its end is never skipped", () => {
  const random = seededRandom(3);
  const moves = tower(4);
  for (let round = 0; round < 400; round++) {
    const [form, names] = [pick(random, FORMS), pick(random, ["ABC", "123"])];
    const at = 2 + random.below(13);
    const peg = pick(random, ["@", "^"]);
    const damaged =
      round % 2
        ? form.replace(peg, pick(random, ["", "?", "Q", "9"]))
        : form.slice(0, Math.max(form.indexOf("@"), form.indexOf("^")));
    const text = write(moves, form, names)
      .with(at, write(moves, damaged, names)[at])
      .join("\n");
    const { broken, lines } = readMoves(text, { pegs: 3 });
    assert.ok(broken[0]?.line === at + 1 || lines.includes(at + 1), `${form} ${text.split("\n")[at]}`);
  }
});

test("garbage never throws, and is shown line by line", () => {
  const random = seededRandom(4);
  const scraps = [
    ...'ABCa0123 \n\n,;:[](){}|→←"\0\ud800٣',
    "->",
    " from ",
    " to ",
    "disk ",
    "から",
    "へ",
    "left",
    "1000",
  ];
  for (let round = 0; round < 600; round++) {
    const bytes = Uint8Array.from({ length: random.below(60) }, () => random.below(256));
    const text =
      round % 4
        ? Array.from(bytes, (byte) => scraps[byte % scraps.length]).join("")
        : new TextDecoder().decode(bytes);
    const { excerpt } = checkText(text, undefined, { readOn: round % 2 === 0 });
    assert.equal(excerpt.lines.length, text.trimEnd().split(/\r\n?|\n/).length, JSON.stringify(text));
  }
});
