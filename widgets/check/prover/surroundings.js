// What may stand around a list. Any sentence could add a move or take one back, so only the table's words may.
/** @import { Puzzle } from "../../../client/puzzle/position.js" */
/** @import { Meaning } from "./meaning.js" */
/** @import { Lexicon } from "./tokens.js" */
import { isTower } from "../../../client/puzzle/position.js";
import { splitWords } from "../languages.js";
import { lexiconsOf, tokenize } from "./tokens.js";

/** What the lines may state. @typedef {Meaning & { puzzle: Puzzle }} Facts */

const MOST_LINES = 50;
const LEXICONS = lexiconsOf(["frame", "disks", "total", "from", "to", "fromAfter", "toAfter", "peg"]);
/** On the list's own lines: a label and opening marks before it, closing marks behind it. */
const OPENS_LINE = /(?:^|[:=])[\s[({`*"']{0,20}$/;
const CLOSES_LINE = /^[\s,;)\]}`*"']{0,20}[.。!]?[`*]{0,3}$/;

/** "Here is my answer", "3 disks from A to C" or "Total moves: 7", where that is so. @type {(line: string, facts: Facts, lexicon: Lexicon, isAbove: boolean) => boolean} */
function isFrame(line, { puzzle: { start, goal }, moves, pegNames }, lexicon, isAbove) {
  const tokens = tokenize(line, lexicon)?.filter(({ sense }) => !["frame", "peg", "mark"].includes(sense));
  // Single dots, each on a line of its own, stand for moves too.
  if (!tokens || (!tokens.length && /^[.。]/.test(line))) return false;
  let rest = ` ${tokens.map(({ sense, text }) => (sense === "number" || sense === "letter" ? text : sense)).join(" ")} `;
  const [from, to] = [pegNames[start[0]], pegNames[goal[0]]];
  if (isAbove && rest.includes(" disks ") && isTower(start) && isTower(goal))
    rest = rest.replace(` from ${from} to ${to} `, " ").replace(` ${from} fromAfter ${to} toAfter `, " ");
  for (const [word, number] of [
    ["disks", start.length],
    ["total", moves.count],
  ])
    rest = rest.replaceAll(` ${number} ${word} `, ` ${word} `).replaceAll(` ${word} ${number} `, ` ${word} `);
  return /^(?: |disks|total)*$/.test(rest);
}

/** A table's heading must name the values as they were read. @type {(line: string, facts: Facts, lexicon: Lexicon) => boolean} */
function isHeading(line, { roles }, { language }) {
  const cells = line
    .toLowerCase()
    .split(/[,;|\t]/.test(line) ? /[,;|\t]/ : " ")
    .map((cell) => cell.replace(/[*"]/g, "").replaceAll("_", " ").trim())
    .filter(Boolean);
  const { step, stepHeading, disk, from, fromHeading, to, toHeading } = language;
  const words = { step: [step, stepHeading], disk: [disk], from: [from, fromHeading], to: [to, toHeading] };
  return (
    cells.length === roles.length &&
    roles.every((role, index) => words[role].flatMap(splitWords).includes(cells[index]))
  );
}

/** @param {string} text */
const linesOf = (text) =>
  text.trim()
    ? text
        .trim()
        .split(/\n\s*/, MOST_LINES + 1)
        .map((line) => line.trim())
    : [];

/**
 * @param {string} before all the text up to the list
 * @param {string} after all that follows it
 * @param {Facts} facts
 */
export function areHarmless(before, after, facts) {
  const lead = before.slice(before.lastIndexOf("\n") + 1).trim();
  const [tail] = after.split("\n", 1);
  const [above, below] = [linesOf(before), linesOf(after.slice(tail.length))];
  if (above.length + below.length > MOST_LINES) return false;
  // An online judge's output opens with the count.
  const isOpening = (/** @type {string} */ line) =>
    line === `${facts.moves.count}` ||
    LEXICONS.some((each) => isFrame(line, facts, each, true) || isHeading(line, facts, each));
  const isClosing = (/** @type {string} */ line) =>
    LEXICONS.some((each) => isFrame(line, facts, each, false));
  return (
    above.every(isOpening) && OPENS_LINE.test(lead) && CLOSES_LINE.test(tail.trim()) && below.every(isClosing)
  );
}

/** @type {(senses: Parameters<typeof lexiconsOf>[0]) => RegExp} */
function anyWord(senses) {
  const words = lexiconsOf(senses).flatMap((lexicon) => lexicon.words.map(({ text }) => text));
  return new RegExp(`(?<![a-z])(?:${words.join("|")})(?![a-z])`, "gi");
}

const [NOUN, DIRECTION] = [anyWord(["disk", "peg", "places"]), anyWord(["to", "toAfter"])];
const NOT_PROSE = /[^\p{L}\p{M}\s.,:;!?'’"()。、…-]/u;
/** As in "B", "ac" and "AtoB". */
const PEG_LETTERS = /(?<![A-Za-z'’])(?:[A-Hb-h]|[A-Da-d]{2,})(?![A-Za-z])|[a-z][A-H]/;

/** False only for plain prose with no peg, no disk and at most one "to". @param {string} text */
export const couldHoldMove = (text) =>
  NOT_PROSE.test(text) ||
  PEG_LETTERS.test(text) ||
  text.search(NOUN) >= 0 ||
  (text.match(DIRECTION) ?? []).length > 1;
