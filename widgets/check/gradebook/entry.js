// One answer of a class, as its file's structure gives it.
/** @import { Move, Puzzle } from "../../../client/puzzle/position.js" */
import { findLinks, readLink } from "../../../client/components/hand-in/link.js";
import { readPaste } from "../paste.js";

/**
 * Why an entry cannot be marked. `value` is the text at fault.
 * @typedef {{ about: "empty" | "no-field" | "not-json" | "cells" | "puzzle" | "other-puzzle" | "damaged" | "newer" | "log" | "not-table" | "encoding" | "file", value?: string }} Fault
 */

/**
 * It has a text, a game or a fault.
 * @typedef {object} Entry
 * @property {string} place its line, number or separator; "" if it is the whole file
 * @property {string} [name] from a link, a log or a separator
 * @property {Record<string, unknown>} [row] the record's other fields
 * @property {string} [text]
 * @property {{ puzzle: Puzzle, moves: Move[] }} [game] from a link or a log, and so exact
 * @property {Fault} [fault]
 */

const SAMPLED = 3000;

/** Whether the reader sees so many moves in one list. It only tells answers from other text, and marks nothing. @type {(text: string, least?: number) => boolean} */
export function holdsMoves(text, least = 2) {
  const sample = text.length > SAMPLED ? text.slice(0, SAMPLED / 2) + text.slice(-SAMPLED / 2) : text;
  return sample.trim().length >= 2 * least && readPaste(sample, {}).lists.some(({ moves }) => moves >= least);
}

/** @param {string} text */
export const holdsAnswer = (text) => findLinks(text).length > 0 || holdsMoves(text);

/** One for each link in its text, or else the entry itself. @type {(entry: Entry) => Entry[]} */
export function expandLinks(entry) {
  const { text = "", ...rest } = entry;
  const links = findLinks(text).map(readLink);
  if (!links.length) return [entry];
  return links.map((link) => ({
    ...rest,
    name: link.name || entry.name,
    ...("fault" in link ? { fault: { about: link.fault } } : { game: link }),
  }));
}
