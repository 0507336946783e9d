import assert from "node:assert/strict";
import test from "node:test";
import { findLinks, readLink, writeLink } from "../../../client/components/hand-in/link.js";
import { tower } from "../../widgets/check/lists.js";
import { legalMoves, seededRandom } from "../oracle.js";

const ANN = {
  name: "Ann",
  puzzle: { pegs: 3, rules: "classic", start: [0, 0, 0], goal: [2, 2, 2] },
  moves: tower(3),
};
const HANAKO = {
  name: "山田 花子",
  puzzle: { pegs: 4, rules: "classic", start: [0, 0], goal: [3, 3] },
  moves: [
    { disk: 1, from: 0, to: 1 },
    { disk: 2, from: 0, to: 3 },
    { disk: 1, from: 1, to: 3 },
  ],
};
// These were worked out from docs/formats.md with Python's base64 and zlib. They must open for ever.
const PINNED = new Map([
  ["?handin=1&disks=3&from=A&to=C#QW5u.nng.721b8844", ANN],
  ["?handin=1&disks=2&pegs=4&from=A&to=D#5bGx55SwIOiKseWtkA.Lo.ebf764f2", HANAKO],
]);

test("links of version 1 are written and read as documented", () => {
  for (const [link, handIn] of PINNED) assert.deepEqual([writeLink(handIn), readLink(link)], [link, handIn]);
});

test("a game of 255 moves on any pegs reads back, from at most 400 characters", () => {
  const random = seededRandom(1);
  for (let pegs = 3; pegs <= 8; pegs++) {
    const puzzle = {
      pegs,
      rules: "classic",
      start: random.position(7, pegs),
      goal: random.position(7, pegs),
    };
    const position = [...puzzle.start];
    const moves = Array.from({ length: 255 }, () => {
      const legal = [...legalMoves(position, pegs)];
      const move = legal[random.below(legal.length)];
      position[move.disk - 1] = move.to;
      return move;
    });
    const handIn = { name: "=María-José O’Neill 🙂 #1 & co.", puzzle, moves };
    const address = `https://a-teachers-name.github.io/hanoi-course/zh-hans/check/${writeLink(handIn)}`;
    assert.deepEqual(findLinks(`Here it is: (${address}).`).map(readLink), [handIn]);
    assert.ok(address.length <= 400, address);
  }
});

test("a link that is cut off or has a character changed is never another game", () => {
  const link = writeLink(ANN);
  for (let at = "?handin=1".length; at < link.length; at++) {
    assert.equal(readLink(link.slice(0, at)).fault, "damaged", link.slice(0, at));
    for (const character of ["", "4", "B", "n"]) {
      const read = readLink(link.slice(0, at) + character + link.slice(at + 1));
      // A parameter that had its default value may go missing without harm.
      if (!read.fault) assert.deepEqual(read, ANN);
    }
  }
  assert.deepEqual(readLink(link.slice(0, -3)), { fault: "damaged", name: "Ann" });
  assert.equal(readLink(link.replace("handin=1", "handin=2")).fault, "newer");
});

test("a link survives what mail and platforms do to it", () => {
  const handIn = { ...ANN, puzzle: { ...ANN.puzzle, rules: "AB,AC,BA,CA" }, moves: ANN.moves.slice(0, 2) };
  const address = `https://example.org/check/${writeLink(handIn)}`;
  for (const text of [
    `<a href="${address.replaceAll("&", "&amp;")}">mine</a>`,
    `[${address}](${address})`,
    address.replace("?", "?utm_source=a.b&"),
    `https://example.com/safe?url=${encodeURIComponent(address)}&data=05`,
    `See ${address}.`,
  ])
    assert.deepEqual(findLinks(text).map(readLink), [handIn], text);
});
