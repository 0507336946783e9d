// Cuts a piece of text into arrows, numbers and words.
import { patternOf, SENSES } from "../vocabulary.js";

/**
 * @typedef {object} Token
 * @property {"left-arrow" | "arrow" | "number" | "word"} kind
 * @property {string} written
 * @property {string} word in lower case
 * @property {number} at
 * @property {number} end
 * @property {string} rest the next few characters
 */

/** These scripts put no space between a word and the next, or its particle. */
const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u9fff\\uac00-\\ud7af";
export const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}])`;

/** @param {RegExp} shape */
const known = (shape) => patternOf([...SENSES.keys()].filter((word) => shape.test(word)));

/** As in "dall'asta". */
const ELIDED = `${known(/'$/)}(?=\\p{L})`;
/** As in "A'dan". */
const CASE_ENDING = `(?=')(?<=\\b[A-H\\d])${known(/^'/)}\\b`;
const UNSPACED_WORD = `(?=[${UNSPACED}])(?:${known(new RegExp(`^[${UNSPACED}]`))}|.)`;
const WORD = `${LETTER}+(?:(?!${CASE_ENDING})'[a-z]{1,2}\\b)?`;
const LEFT_ARROW = "<[-=]+|[←⇐⟵⬅]";
const ARROW = "[-=–—−ー]{0,9} ?>+|[→⇒⟶⟹➔➜➝➞➡↦⇨⭢▶►]";
const TOKEN = new RegExp(
  `(${LEFT_ARROW})|(${ARROW})|(\\d+)|${UNSPACED_WORD}|${ELIDED}|${CASE_ENDING}|${WORD}`,
  "gu",
);

/** @param {RegExpExecArray} match @returns {Token["kind"]} */
function kindOf(match) {
  if (match[1]) return "left-arrow";
  if (match[2]) return "arrow";
  return match[3] ? "number" : "word";
}

/** @param {string} text @returns {Token[]} */
export function tokensOf(text) {
  const tokens = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const written = match[0];
    const end = match.index + written.length;
    const rest = text.slice(end, end + 24);
    tokens.push({ kind: kindOf(match), written, word: written.toLowerCase(), at: match.index, end, rest });
  }
  return tokens;
}
