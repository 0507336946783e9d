// The ways to cut a text into pieces that hold one move each. Every repeat that can fail is bounded,
// so cutting takes linear time.
import { anyOf, eitherCase, english } from "../vocabulary.js";

/**
 * @typedef {object} Cut
 * @property {RegExp} pattern finds the next piece
 * @property {string} [opener] a move starts with this bracket
 * @property {boolean} [isRun] several moves share a line, perhaps after a label
 * @property {boolean} [isTight] two digits side by side are two pegs
 * @property {boolean} [isLastResort] it would find moves in almost any text
 */

/** A line that shows a position, such as "A: [3, 2] B: []". */
const STATE_LINE = String.raw`^(?=.{0,80}?(?:\[\]|\b[A-H][:=] ?\[|${eitherCase("state")}|${eitherCase("pileLabel")} \d: ?\[)).{1,200}$`;
const VALUE = String.raw`(?<![\p{L}\d])(?:\d{1,9}|[A-Za-z])(?![\p{L}\d])`;
const GAP = String.raw`[\s,;"']{1,20}`;
const FIELD = String.raw`^[ \t-]{0,12}\w{1,12}: {0,4}\S{1,16} {0,4}(?:\r?\n|$)`;
const CLAUSE = String.raw`(?=\S).{1,400}?(?:[.;,。](?!\w)| ${anyOf("joins")} |$)`;
/** From one word up to its next use, as in "Move A to CMove A to B". */
const SAME_OPENING = String.raw`(\p{Lu}\p{Ll}{2,}|${anyOf("move")}|[\p{sc=Han}\p{sc=Hangul}]{2})(?:(?!\1).){4,120}`;
/** "left -> right" or "A to C". */
const TWO_NAMES = String.raw`\w{1,12} ?(?:[-=]{1,3}>|→| ${english("to")} ) ?\w{0,12}|[>→] ?\w{1,12}`;

/** @param {string} pair @returns {Cut} */
function bracketed([open, close]) {
  const [group, rest] = [`\\${open}[^\\${open}\\${close}]{0,400}\\${close}`, `[^\\r\\n\\${open}]`];
  return { pattern: new RegExp(`${STATE_LINE}|${group}|\\${open}${rest}*|${rest}+`, "gm"), opener: open };
}

/** @param {number} width @returns {Cut} */
function flat(width) {
  const pattern = new RegExp(`${VALUE}(?:${GAP}${VALUE}){0,${width - 1}}(?! \\p{L}{2})`, "gu");
  return { pattern, isLastResort: true };
}

/** Earlier ones win a tie. @type {Cut[]} */
export const CUTS = [
  { pattern: /[^\r\n]+/g },
  ...["{}", "[]", "()"].map(bracketed),
  { pattern: /[^\r\n;；]+/g, isRun: true },
  { pattern: /[^\r\n;；,，、،。|/]+/g, isRun: true },
  { pattern: new RegExp(CLAUSE, "gm"), isRun: true },
  // Lines that have lost their ends: each begins with the same word, or is just two pegs and an arrow.
  { pattern: new RegExp(SAME_OPENING, "gu"), isLastResort: true },
  { pattern: /\w ?(?:[-=]{1,3}>|→) ?\w/g, isLastResort: true },
  { pattern: /[^\s,;，、]+/g },
  { pattern: new RegExp(TWO_NAMES, "g"), isLastResort: true },
  { pattern: /[^\s,;，、]+/g, isTight: true, isLastResort: true },
  ...[2, 3, 4].map((fields) => ({ pattern: new RegExp(`(?:${FIELD}){${fields}}|.+`, "gm") })),
  flat(2),
  flat(3),
];

/**
 * @param {string} text
 * @param {Cut} cut
 * @param {(piece: string, at: number) => unknown} visit returns true to stop
 */
export function eachPiece(text, cut, visit) {
  const pattern = new RegExp(cut.pattern);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (visit(match[0], match.index) === true) return;
  }
}

/** The piece without a label such as "Moves:", or "" if it is outside the list. @param {string} piece @param {Cut} cut */
export function bodyOf(piece, cut) {
  if (cut.isTight) return piece.replace(/^\W?(\d)(\d)\W?$/, "$1 $2");
  if (cut.opener) return piece[0] === cut.opener ? piece : "";
  return cut.isRun ? piece.replace(/^.{0,200}\p{L}{2} ?[:=：](?!>)/u, "") : piece;
}

const WINDOW = 6000;

/** The start of a long text and four stretches of the rest, in whole lines where it has lines. @param {string} text */
export function sampleOf(text) {
  if (text.length <= 6 * WINDOW) return text;
  const stretches = [1, 2, 3, 4].map((part) => {
    const end = Math.floor((text.length * part) / 4);
    return text.slice(end - WINDOW / 2, end).replace(/^.*[\r\n]/, "");
  });
  const whole = [text.slice(0, WINDOW), ...stretches].map((stretch, index) => {
    const end = stretch.lastIndexOf("\n");
    return end > 0 && index < 4 ? stretch.slice(0, end) : stretch;
  });
  return whole.join("\n");
}
