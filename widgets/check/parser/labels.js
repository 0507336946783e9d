// What stands before a move on its line, and is no part of it.
/** @import { Span } from "./reading.js" */
import { anyOf } from "./vocabulary.js";

const NUMBERS = String.raw`(\d{1,7}) ?(?:[-–—~]|${anyOf("rangeTo")}) ?(\d{1,7})`;
/** "Moves 1 to 7:" or "| 8-15 |". */
const RANGE = new RegExp(
  String.raw`(?<![\w.])(?:${anyOf("rangeLabel")} (?=\d)|^[ *#|(-]*)${NUMBERS}[)*]*(?: ?:| \|)`,
  "gim",
);
const SIZE = String.raw`(?:${anyOf("runLabel")}|n ?=) ?#?\d{1,2}(?: [a-z]+){0,2}`;
const CALL = String.raw`[^\w\n]*\w+\(\d+(?:, ?["']?\w+["']?){3}\)`;
/** The size of a run, as in "case 3 gives:" or "n = 3:", and a call in a trace. */
const RUN = new RegExp(String.raw`^(?:${SIZE}|${CALL}) ?:(?=.*\w.*\w)`, "gim");
/** Longer texts are a program's, whose lines have no labels. */
const LONGEST = 2_000_000;

/** @param {string} text @returns {Span[]} in order */
export function findLabels(text) {
  if (text.length > LONGEST) return [];
  const ranges = [...text.matchAll(RANGE)]
    .map((found) => ({ at: found.index, length: found[0].length, first: +found[1], last: +found[2], found }))
    // "1-3: disk 1" may be a move. A range has its word, or goes on from another.
    .filter(
      ({ first, last, found }, index, all) =>
        last > first &&
        (/^[a-z]/i.test(found[0]) ||
          all[index - 1]?.last === first - 1 ||
          all[index + 1]?.first === last + 1),
    )
    .map(({ at, length }) => ({ at, length }));
  const runs = [...text.matchAll(RUN)].map((found) => ({ at: found.index, length: found[0].length }));
  return [...ranges, ...runs].sort((one, other) => one.at - other.at);
}
