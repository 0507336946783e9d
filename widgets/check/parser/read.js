// Reads the moves of one list, up to the first place where it breaks off.
/** @import { Entries } from "./entries.js" */
/** @import { List } from "./lists/list.js" */
/** @import { Choice, Gap, Hints, Reading, Style } from "./reading.js" */
import { endOf, isBroken, UNNAMED } from "./entries.js";
import { disksFor, dotsAfter } from "./lists/list.js";
import { isNumbered } from "./lists/runs.js";
import { ELLIPSIS } from "./vocabulary.js";

const MOST_BROKEN = 100;
/** `UNNAMED` as a byte. */
const NO_SOURCE = UNNAMED & 255;

/** Dots that cut the list short come last, so that they can be pointed at. @type {(list: List, style: Style) => Entries} */
export function entriesIn(list, style) {
  let { entries } = list;
  if (style !== list.source.style) {
    const places = new Set(Array.from(entries, ({ at }) => at));
    entries = list.source.read(style).filter(({ at }) => places.has(at));
  }
  if (!list.dots) return entries;
  const withDots = entries.slice();
  withDots.addBroken(list.dots);
  return withDots;
}

/**
 * A list with all the moves of its tower has only slipped in its numbering, unless dots stand in it.
 * @param {string} text
 * @param {List} list
 * @returns {Gap | undefined} `after` counts entries
 */
function firstGap(text, { entries, moves, largest, dots }) {
  const isWhole = moves === entries.count && largest > 0 && disksFor(moves) === largest;
  const numbered = isNumbered(entries);
  for (let index = 1; index < entries.count; index++) {
    const [before, after] = [entries.get(index - 1), entries.get(index)];
    const count = numbered ? after.step - before.step - 1 : NaN;
    if (isWhole && (count === 0 || !dotsAfter(text, before))) continue;
    // One odd number among the others is a slip of the pen.
    const goesOn = index + 1 === entries.count || entries.get(index + 1).step > after.step;
    const followsOn = index === 1 || entries.get(index - 2).step + 1 === before.step;
    if (count > 0 && goesOn && followsOn) return { after: index, count };
    if (count !== 0 && after.at - endOf(before) > 1) {
      const between = text.slice(endOf(before), after.at);
      if (between.split("\n").some((line) => ELLIPSIS.test(line) && !/\p{L}(\.\.\.|…)/u.test(line)))
        return { after: index, count: 0 };
    }
  }
  return dots && { after: entries.count, count: 0 };
}

/**
 * Turns the disks round if the largest is 1, and says where each came from if the list did not.
 * @type {(moves: Reading["moves"], style: Style, namesSources: boolean, hints: Hints) => void}
 */
function complete({ count, disks, from, to }, style, namesSources, hints) {
  if (style.diskNumbers === "largest-first") {
    const largest = disks.reduce((most, disk) => Math.max(most, disk), hints.disks ?? 0);
    for (let index = 0; index < count; index++) disks[index] &&= largest + 1 - disks[index];
  }
  if (namesSources) return;
  const position = [...(hints.start ?? [])];
  for (let index = 0; index < count; index++) {
    if (from[index] === NO_SOURCE) from[index] = position[disks[index] - 1] ?? 0;
    position[disks[index] - 1] = to[index];
  }
}

/**
 * @param {string} text
 * @param {List} list
 * @param {Choice} choice
 * @param {Hints} hints
 * @returns {Omit<Reading, "reason"> & { places: Uint32Array }} `places` has the index of each move's entry
 */
export function readList(text, list, { style = list.source.style, readOn, leftOut }, hints) {
  const entries = entriesIn(list, style);
  // A line that the reader leaves out is no gap.
  const gap = leftOut?.length ? list.dots && { after: list.entries.count, count: 0 } : firstGap(text, list);
  const room = entries.count - Number(Boolean(list.dots));
  const [disks, from, to, places] = [
    new Uint16Array(room),
    new Uint8Array(room),
    new Uint8Array(room),
    new Uint32Array(room),
  ];
  const broken = [];
  let [count, namesSources, isStopped] = [0, true, false];
  for (let index = 0; index < room; index++) {
    const entry = entries.get(index);
    if (isBroken(entry) && broken.length < MOST_BROKEN && !(isStopped && !broken.length))
      broken.push({ at: entry.at, length: entry.length });
    isStopped ||= !readOn && (isBroken(entry) || index === gap?.after);
    if (isStopped || isBroken(entry)) continue;
    namesSources &&= entry.from !== UNNAMED;
    disks[count] = Math.max(entry.disk, 0);
    from[count] = entry.from;
    to[count] = entry.to;
    places[count++] = index;
  }
  const moves = { count, disks: disks.slice(0, count), from: from.slice(0, count), to: to.slice(0, count) };
  complete(moves, style, namesSources, hints);
  const first = [...entries.filter((entry) => !isBroken(entry), 0, Math.min(room, MOST_BROKEN))][0];
  // The moves of a whole tower, and then dots, are the beginning of a taller one.
  const isCutAtTower = list.dots && !readOn && disksFor(room);
  return {
    style,
    moves,
    places,
    broken,
    gap: readOn || count === gap?.after ? gap : undefined,
    claimed: (gap?.count && entries.get(room - 1).step) || (isCutAtTower ? 2 * room + 1 : room),
    example: first && { at: first.at, length: first.length, values: list.source.valuesAt(first, style) },
  };
}
