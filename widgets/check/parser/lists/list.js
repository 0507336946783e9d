/** @import { Entries, Entry } from "../entries.js" */
/** @import { Span, Style } from "../reading.js" */
import { endOf, isBroken } from "../entries.js";
import { ELLIPSIS, LEFT_OUT } from "../vocabulary.js";

/**
 * One way in which a paste writes moves. It may hold several lists.
 * @typedef {object} Source
 * @property {Style} style the likeliest
 * @property {(style: Style) => Entries} read
 * @property {(span: Span, style: Style) => string[]} valuesAt what a move has for each role
 * @property {boolean} [isDerived] the moves are worked out from positions
 */

/**
 * A run of moves that could be the answer.
 * @typedef {object} List
 * @property {Source} source
 * @property {Entries} entries in the likeliest style
 * @property {Span} span
 * @property {number} moves how many of the entries are not broken
 * @property {number} largest the largest disk that it names, or 0
 * @property {Span} [dots] those after its last move, which say that it goes on
 */

/** @type {(source: Source, entries: Entries) => List} */
export function listOf(source, entries) {
  let [moves, largest] = [0, 0];
  for (let index = 0; index < entries.count; index++) {
    const entry = entries.get(index);
    if (!isBroken(entry)) moves++;
    largest = Math.max(largest, entry.disk);
  }
  const { at } = entries.get(0);
  return {
    source,
    entries,
    span: { at, length: endOf(entries.get(entries.count - 1)) - at },
    moves,
    largest,
  };
}

/** The disks of a tower that takes so many moves, or 0 if there is none. @param {number} moves */
export const disksFor = (moves) => (Number.isInteger(Math.log2(moves + 1)) ? Math.log2(moves + 1) : 0);

/** Whether a move could be the first from a whole tower. @type {(entry: Entry, source: Source) => boolean} */
export const couldOpen = ({ disk }, { style }) => disk <= 1 || style.diskNumbers === "largest-first";

/**
 * The words that introduce what begins at a place: the rest of its line and the line of prose before.
 * @param {string} text
 * @param {number} at
 * @param {number} since the end of whatever stands before
 */
export function leadIn(text, at, since = 0) {
  const lines = text.slice(Math.max(since, at - 400), at).split("\n");
  const own = lines.pop() ?? "";
  const prose = lines.filter((line) => /\p{L}{2}/u.test(line) && !/^\s*(```|~~~)/.test(line));
  return [...prose.slice(-2), own].join("\n").trimEnd();
}

const NEXT_LINE = /^([ \t,;]*(?:\n[ \t]*){0,2})(.*)/;
const ELLIPSES = new RegExp(ELLIPSIS, "gi");

/**
 * Dots that stand for moves straight after one. Those that only open a remark do not.
 * @param {string} text
 * @param {Span} move
 * @returns {Span | undefined}
 */
export function dotsAfter(text, move) {
  const end = endOf(move);
  // In a run on one line, the last move may have taken the dots, or the first of them, into its piece.
  const isInRun = /[,;] ?$/.test(text.slice(Math.max(move.at - 2, 0), move.at));
  const start = end - (isInRun ? (/[.…]{1,9}$/.exec(text.slice(move.at, end))?.[0].length ?? 0) : 0);
  const [, space, line] = /** @type {RegExpExecArray} */ (NEXT_LINE.exec(text.slice(start, end + 200)));
  const found = ELLIPSIS.exec(line);
  if (!found || /\p{L}|\d\D+\d/u.test(line.slice(0, found.index))) return;
  const remark = line.replace(ELLIPSES, "");
  if (!/\p{L}/u.test(remark) || LEFT_OUT.test(remark))
    return { at: start + space.length, length: line.length };
}
