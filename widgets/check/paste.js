// Stage 1: all that can be found in a text before any of it is judged.
/** @import { List } from "./parser/lists/list.js" */
/** @import { WrittenPosition } from "./parser/lists/positions.js" */
/** @import { Hints, Span } from "./parser/reading.js" */
import { withOneColumn } from "./parser/columns.js";
import { blanked, endOf } from "./parser/entries.js";
import { findLists } from "./parser/find-lists.js";
import { findPositions } from "./parser/lists/positions.js";
import { firstPassing } from "./parser/search.js";

/**
 * @typedef {object} Paste
 * @property {string} text with its columns one under another. Every span is of this text.
 * @property {(at: number) => number} placeOf where a place in that text was in the paste
 * @property {WrittenPosition[]} positions
 * @property {List[]} lists
 */

/**
 * @param {string} written
 * @param {Hints} hints
 * @param {Span} [within] of what is written. Lists are looked for only there, but the text stays whole.
 * @returns {Paste}
 */
export function readPaste(written, hints, within) {
  const { text, placeOf } = withOneColumn(written);
  const positions = findPositions(text);
  const [start, end] = within
    ? [within.at, endOf(within)].map((place) => firstPassing(text.length, (at) => placeOf(at) >= place))
    : [0, text.length];
  const outside = [
    { at: 0, length: start },
    { at: end, length: text.length - end },
  ];
  const inside = positions.filter(({ at }) => at >= start && at < end);
  const lists = findLists(blanked(text, outside), inside, hints);
  return { text, placeOf, positions, lists };
}
