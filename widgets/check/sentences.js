// The text around the lists, sentence by sentence.
/** @import { List } from "./parser/lists/list.js" */
/** @import { Span } from "./parser/reading.js" */
import { endOf } from "./parser/entries.js";

/** `line` is where its line begins. @typedef {Span & { line: number, words: string }} Sentence */

/** Up to a full stop that ends no step number or initial, or else to the end of the line. */
const SENTENCE = /(?=\S)(?:.{0,400}?(?:(?<=[\p{L}\d)*]{2}|\p{L} \w)[.!?](?= )|[。！？])|.{1,400})/gu;
/** Of a longer text, the first and the last so many are read. The task stands at its start, and the label of the list at its end. */
const MOST = 1500;

/** The stretches that are in no move and no position. @type {(text: string, lists: List[], positions: Span[]) => Generator<Span>} */
function* gaps(text, lists, positions) {
  const isTaken = new Uint8Array(text.length);
  for (const span of positions) isTaken.fill(1, span.at, endOf(span));
  for (const { entries } of lists.filter(({ span }) => span.at < text.length)) {
    for (let index = 0; index < entries.count; index++) {
      const entry = entries.get(index);
      isTaken.fill(1, entry.at, endOf(entry));
    }
  }
  for (let at = isTaken.indexOf(0); at >= 0; ) {
    const next = isTaken.indexOf(1, at);
    const length = (next < 0 ? text.length : next) - at;
    if (length > 2 || next < 0 || !at) yield { at, length };
    at = next < 0 ? -1 : isTaken.indexOf(0, next);
  }
}

/**
 * @param {string} text
 * @param {List[]} lists
 * @param {Span[]} positions
 * @returns {Sentence[]}
 */
export function sentencesAround(text, lists, positions) {
  /** @type {Span[]} */
  const spans = [];
  for (const gap of gaps(text, lists, positions)) {
    for (const found of text.slice(gap.at, endOf(gap)).matchAll(SENTENCE)) {
      if (/[\p{L}\d]/u.test(found[0])) spans.push({ at: gap.at + found.index, length: found[0].length });
      if (spans.length > 3 * MOST) spans.splice(MOST, MOST);
    }
  }
  return spans.map((span) => {
    const words = text
      .slice(span.at, endOf(span))
      .replace(/[⁰¹²³⁴-⁹ⁿ]+/g, "^$&")
      .normalize("NFKC")
      .replace(/[*`$]|\\[()]/g, "");
    const from = Math.max(span.at - 2000, 0);
    const line = from + text.slice(from, span.at).lastIndexOf("\n") + 1;
    return { ...span, line, words };
  });
}
