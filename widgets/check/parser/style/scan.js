// Finds the moves of one layout in a text, in one pass.
/** @import { Source } from "../lists/list.js" */
/** @import { Hints, Style } from "../reading.js" */
/** @import { Finding } from "./classify.js" */
/** @import { Layout } from "./layout.js" */
import { Entries } from "../entries.js";
import { classifierFor } from "./classify.js";
import { findLayout } from "./layout.js";
import { eachPiece, sampleOf } from "./pieces.js";
import { plain } from "./plain.js";
import { styleOf } from "./styles.js";

/** From 100 up a number can only be a step, so pieces that differ in nothing else are classified once. */
const LARGE_NUMBER = /[1-9]\d{2,}(?!\d|[,.' ]\d{3})/;
const STAND_IN = 100;
const MOST_REMEMBERED = 50_000;
const LONGEST_REMEMBERED = 400;

/**
 * @param {string} text
 * @param {number} offset where the text begins in the paste
 * @param {Layout} layout
 * @param {Style} style
 */
function scan(text, offset, layout, style) {
  const classify = classifierFor(layout, style);
  /** @type {Map<string, Finding>} */
  const findings = new Map();
  const entries = new Entries();

  /** A number alone is a count if it stands first, last, or apart from the moves. @type {(piece: string, at: number) => boolean} */
  function isCount(piece, at) {
    const last = entries.count && entries.get(entries.count - 1);
    if (!last || text.slice(last.at - offset + last.length, at).trim()) return true;
    const isLast = !text.slice(at + piece.length, at + piece.length + 24).trim();
    return (isLast && Number(plain(piece)) === entries.count) || text.startsWith("\n\n", at - 2);
  }

  eachPiece(text, layout.cut, (piece, at) => {
    const large = LARGE_NUMBER.exec(piece);
    const key = large
      ? piece.slice(0, large.index) + STAND_IN + piece.slice(large.index + large[0].length)
      : piece;
    let finding = findings.get(key);
    if (!finding) {
      finding = classify(key);
      if (findings.size >= MOST_REMEMBERED) findings.clear();
      if (key.length <= LONGEST_REMEMBERED) findings.set(key, finding);
    }
    if (finding.kind === "skipped" || (finding.kind === "number" && isCount(piece, at))) return;
    // What was blanked out before a move is no part of it.
    const indent = piece[0] === " " ? piece.length - piece.trimStart().length : 0;
    const [start, length] = [offset + at + indent, piece.length - indent];
    if (finding.kind !== "move") return entries.addBroken({ at: start, length });
    const step =
      large && finding.step >= STAND_IN ? finding.step + Number(large[0]) - STAND_IN : finding.step;
    entries.add({ at: start, length, disk: finding.disk, from: finding.from, to: finding.to, step });
  });
  return entries;
}

/**
 * The commonest way in which a text writes moves.
 * @param {string} text
 * @param {number} offset where the text begins in the paste
 * @param {Hints} hints
 * @returns {(Source & { layout: Layout }) | undefined} nothing if no piece is like a move
 */
export function commonestSource(text, offset, hints) {
  const sample = sampleOf(text);
  const layout = findLayout(sample);
  if (!layout) return;
  return {
    layout,
    style: styleOf(layout, sample, hints),
    read: (style) => scan(text, offset, layout, style),
    valuesAt({ at, length }, style) {
      const finding = classifierFor(layout, style)(text.slice(at - offset, at - offset + length));
      return finding.kind === "move" ? finding.values : [];
    },
  };
}
