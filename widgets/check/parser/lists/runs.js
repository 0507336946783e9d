// Cuts the moves of one style into lists, by how they stand in the text. It never asks whether a move is legal.
/** @import { Entries, Entry } from "../entries.js" */
/** @import { List, Source } from "./list.js" */
import { endOf, isBroken, isSameMove, UNNAMED } from "../entries.js";
import { ANNOUNCES, ELLIPSIS, LEFT_OUT, START_LABEL, SUMS_UP } from "../vocabulary.js";
import { withoutEchoes } from "./echoes.js";
import { couldOpen, disksFor, leadIn, listOf } from "./list.js";

/** So many moves, said again after a break, show that a list starts over. */
const OPENING = 3;
/** So many moves on either side of a break are compared. */
const FOREIGN = 6;

/**
 * What stands between an entry and the one before.
 * @typedef {object} Break
 * @property {number} index of the entry after it
 * @property {boolean} isStrong the numbering goes back, a fence opens, or words announce a list
 * @property {boolean} isAnnounced
 */

/** Whether most entries have the number after that of the one before. @param {Entries} entries */
export function isNumbered(entries) {
  const tried = Math.min(entries.count, 1000);
  let rises = 0;
  for (let index = 1; index < tried; index++)
    if (entries.get(index).step === entries.get(index - 1).step + 1) rises++;
  return rises * 2 >= tried;
}

/**
 * Where moves that stood apart, as in a trace, give way to a labelled run of them on one line.
 * @type {(text: string, entries: Entries) => number | undefined}
 */
function summaryIn(text, entries) {
  /** Whether a move follows the one before on its line. @param {number} index */
  function runsOn(index) {
    const [before, after] = [entries.get(index - 1), entries.get(index)];
    const isNext = /^[ ,;]*$/.test(text.slice(endOf(before), after.at));
    return isNext && !isBroken(before) && !isBroken(after);
  }
  for (let index = 0; index + 2 < entries.count; index++) {
    if (!runsOn(index + 1) || !runsOn(index + 2)) continue;
    if (!index) return;
    const first = entries.get(index);
    const label = leadIn(text, endOf(first), endOf(entries.get(index - 1)));
    return SUMS_UP.test(label) && !LEFT_OUT.test(label) ? index : undefined;
  }
}

/** A table's first row may be the start, above step 1. @type {(text: string, entries: Entries) => boolean} */
function opensWithStart(text, entries) {
  const first = entries.get(0);
  const isAbove = entries.count > 1 && isBroken(first) && entries.get(1).step === 1;
  return isAbove && START_LABEL.test(text.slice(first.at, endOf(first)));
}

/** @type {(text: string, entries: Entries) => Break[]} */
function breaksIn(text, entries) {
  const numbered = isNumbered(entries);
  const breaks = [];
  for (let index = 1; index < entries.count; index++) {
    const [before, after] = [entries.get(index - 1), entries.get(index)];
    if (numbered && after.step === before.step + 1) continue;
    const goesBack = numbered && after.step <= 1 && after.step <= before.step;
    if (!goesBack && after.at - endOf(before) < 2) continue;
    const between = text.slice(endOf(before), after.at);
    const jumps = numbered && after.step > before.step && ELLIPSIS.test(between);
    if (jumps || !(goesBack || /[\p{L}\d]|```|\n\s*\n/u.test(between))) continue;
    const isAnnounced = ANNOUNCES.test(leadIn(text, after.at, endOf(before)));
    breaks.push({ index, isAnnounced, isStrong: goesBack || isAnnounced || between.includes("```") });
  }
  // Where a position or a remark follows most moves, that is the list's own manner.
  return breaks.length * 2 > entries.count && entries.count > 4
    ? breaks.filter(({ isStrong }) => isStrong)
    : breaks;
}

/**
 * Whether a new list begins after a break, or the one that began at `first` goes on.
 * @param {Source} source
 * @param {Entries} entries
 * @param {number} first
 * @param {Break} at
 * @param {number[]} ends the later places at which a list could end
 */
function startsOver(source, entries, first, { index, isStrong, isAnnounced }, ends) {
  const [opening, last, next] = [first, index - 1, index].map((each) => entries.get(each));
  const count = index - first;
  // Several broken moves after a break, or before one, are another list, in names or words of its own.
  const isForeign = (/** @type {number} */ from, /** @type {number} */ end) =>
    end - from > 1 && entries.filter(isBroken, from, end).count * 3 > end - from;
  const [ahead, behind] = [
    isForeign(index, Math.min(index + FOREIGN, ends[0])),
    isForeign(Math.max(index - FOREIGN, first), index),
  ];
  if (ahead !== behind) return true;
  const opens = !isBroken(next) && couldOpen(next, source) && (next.from === opening.from || next.from === 0);
  // A move of a plan, such as "move the largest disk", is no beginning.
  if (isBroken(opening) || !couldOpen(opening, source))
    return (opens && count <= OPENING) || (isStrong && opens);
  if (opens && isAnnounced) return true;
  if (next.disk === UNNAMED || source.style.diskNumbers === "largest-first") {
    if (ends.some((end) => disksFor(end - first) && !(disksFor(count) && disksFor(end - index) > 1)))
      return false;
    const compared = Array.from(
      { length: Math.min(OPENING, count, entries.count - index) },
      (_none, offset) => offset,
    );
    const repeats = compared.every((offset) =>
      isSameMove(entries.get(first + offset), entries.get(index + offset)),
    );
    return disksFor(count) > 1 || (opens && (isStrong || repeats || disksFor(ends[0] - index) > 1));
  }
  const sofar = Array.from({ length: Math.min(count, 4096) }, (_none, back) => entries.get(index - 1 - back));
  const isWhole = disksFor(count) === Math.max(...sofar.map(({ disk }) => disk));
  if (!opens) return isWhole && next.disk <= disksFor(count);
  // Within one list, disk 1 neither moves twice running nor leaves a peg that it did not go to.
  return last.disk === 1 || sofar.find(({ disk }) => disk === 1)?.to !== next.from;
}

/**
 * @param {string} text
 * @param {Source} source
 * @param {Entries} all
 * @returns {List[]}
 */
export function cutIntoLists(text, source, all) {
  const summary = summaryIn(text, all);
  if (summary) {
    const parts = [all.slice(0, summary), all.slice(summary)];
    return parts.flatMap((part) => cutIntoLists(text, source, part));
  }
  const entries = withoutEchoes(text, opensWithStart(text, all) ? all.slice(1) : all);
  const breaks = breaksIn(text, entries);
  const starts = [0];
  for (const [place, each] of breaks.entries()) {
    const later = [...breaks.slice(place + 1, place + 200).map(({ index }) => index), entries.count];
    // A list of unknown disks goes on if it comes out at a whole tower's length at a strong break or the end.
    const ends = later.filter((_end, offset) => breaks[place + 1 + offset]?.isStrong ?? true);
    if (startsOver(source, entries, starts[starts.length - 1], each, ends)) starts.push(each.index);
  }
  if (starts.length === 1) return [listOf(source, entries)];
  return starts.map((first, place) => listOf(source, entries.slice(first, starts[place + 1])));
}
