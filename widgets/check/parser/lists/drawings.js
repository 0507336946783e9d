// Pegs that are drawn in text, with a number on each disk and a base line under them.
/** @import { Span } from "../reading.js" */
import { english } from "../vocabulary.js";

const PEG = String.raw`${english("peg")} ?\w`;
/** "A   B   C", "Peg 1 | Peg 2 | Peg 3" or "=========". */
const BASE = new RegExp(
  String.raw`^[ \t|]*(?:(?:${PEG}|[A-HXYZ])(?:[ \t|]+|$)){3,8}$|^[ \t]*[-=_#+~─━═┴ ]{9,}$`,
  "gim",
);
const BASE_MARK = new RegExp(String.raw`${PEG}|[^\s|]+`, "gi");
/** A next line such as "1   2   3". */
const NAMES_BELOW = new RegExp(String.raw`^\n[ \t|]*(?:(?:${PEG}|\w)(?:[ \t|]{2,}|[ \t|]*$)){3,8}$`, "im");
const STOREY = /^[^\p{L}]*$/u;
const LONGEST = 4_000_000;
const TALLEST = 14;

/** @type {(line: string, pattern: RegExp) => { text: string, centre: number }[]} */
const marksIn = (line, pattern) =>
  [...line.matchAll(pattern)].map((found) => ({ text: found[0], centre: found.index + found[0].length / 2 }));

/** Where each peg stands: at its name or its own stretch of the base, or else evenly along the base. @param {string} base */
function centresOf(base) {
  const marks = marksIn(base, BASE_MARK);
  if (marks.length >= 3) return marks.map(({ centre }) => centre);
  const indent = base.length - base.trimStart().length;
  return [1, 3, 5].map((sixth) => indent + (base.trim().length * sixth) / 6);
}

/**
 * @param {string} text
 * @returns {Generator<Span & { piles: number[][] }>} whatever could be one; the caller sees whether it is a position
 */
export function* findDrawings(text) {
  for (const base of text.length > LONGEST ? [] : text.matchAll(BASE)) {
    const centres = centresOf(base[0]);
    /** @type {number[][]} */
    const piles = centres.map(() => []);
    let at = base.index;
    for (let storey = 0; at > 0 && storey < TALLEST; storey++) {
      const start = text.lastIndexOf("\n", at - 2) + 1;
      const line = text.slice(start, at - 1);
      const disks = marksIn(line, /\d+/g).map(({ text, centre }) => {
        const distances = centres.map((each) => Math.abs(each - centre));
        return { disk: Number(text), peg: distances.indexOf(Math.min(...distances)) };
      });
      // A disk rests on the one under it.
      const rests = disks.every(
        ({ peg }, index) => piles[peg].length === storey && disks[index - 1]?.peg !== peg,
      );
      if (!STOREY.test(line) || !disks.length || !rests || /->|→/.test(line)) break;
      for (const { disk, peg } of disks) piles[peg].push(disk);
      at = start;
    }
    // Names under a rule, or numbers for the pegs, belong to the drawing too.
    const names = NAMES_BELOW.exec(
      text.slice(base.index + base[0].length, base.index + base[0].length + 120).match(/^\n.*/)?.[0] ?? "",
    );
    if (at < base.index)
      yield { at, length: base.index + base[0].length + (names?.[0].length ?? 0) - at, piles };
  }
}
