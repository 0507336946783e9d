// The reader's maps and patterns, derived from the table of languages.
/** @import { Language } from "../languages.js" */
import { LANGUAGES, splitWords } from "../languages.js";

/**
 * - "from", "to", "disk", "peg", "step" stand before their value; "from-after" and "to-after" behind it
 * - "ordinal" joins a number to the noun behind it, and "filler" may stand between a noun and its number
 * - "task" marks talk about the whole puzzle, and "total" a count
 * - "name" is a peg
 * @typedef {"from" | "to" | "from-after" | "to-after" | "disk" | "peg" | "step" | "ordinal" | "filler" | "task" | "total" | "name"} Sense
 */

/** @typedef {"places" | "parts" | "sizes"} RowKey */
/** @typedef {Exclude<keyof Language, RowKey>} Key */

const ALL = Object.values(LANGUAGES);

/** The words of every language. @param {Key[]} keys */
export const wordsOf = (...keys) => [
  ...new Set(ALL.flatMap((language) => keys.flatMap((key) => splitWords(language[key])))),
];

/** @param {RowKey} key */
const rowOf = (key) =>
  [0, 1, 2].map((place) => ALL.flatMap((language) => splitWords(language[key]?.[place])));

/** A pattern for any of these. The longest comes first, so that it finds the whole word. @param {string[]} words */
export function patternOf(words) {
  const sorted = words.toSorted((one, other) => other.length - one.length);
  return `(?:${sorted.map((word) => word.replaceAll(".", "\\.")).join("|")})`;
}

/** A pattern for the words of every language, even within a longer word. @param {Key[]} keys */
export const anyOf = (...keys) => patternOf(wordsOf(...keys));

/** The same, but never within a longer word of Latin letters. @param {Key[]} keys */
export function anyWord(...keys) {
  const words = wordsOf(...keys);
  const latin = words.filter((word) => /[a-z]/.test(word));
  const others = words.filter((word) => !latin.includes(word));
  return `(?:(?<![a-z])${patternOf(latin)}(?![a-z])${others.length ? `|${patternOf(others)}` : ""})`;
}

/** For a form that is read only in English. @param {Key[]} keys */
export const english = (...keys) => patternOf(keys.flatMap((key) => splitWords(LANGUAGES.en[key])));

/** With or without a capital, for a pattern that must otherwise mind case. @param {Key} key */
export const eitherCase = (key) =>
  patternOf(wordsOf(key).flatMap((word) => [word, word[0].toUpperCase() + word.slice(1)]));

/** Start, spare and goal. */
export const NAMES_BY_PART = rowOf("parts");

/** Left, middle and right. */
export const NAMES_BY_PLACE = rowOf("places");

/** @type {(rows: string[][]) => Map<string, number>} */
const numbered = (rows) => new Map(rows.flatMap((words, index) => words.map((word) => [word, index + 1])));

/** @param {Key} key whose words count up from one */
const countedBy = (key) =>
  new Map(ALL.flatMap((language) => [...numbered(splitWords(language[key]).map((word) => [word]))]));

export const SIZES = numbered(rowOf("sizes"));
export const NUMERALS = countedBy("numerals");
export const ORDINALS = countedBy("ordinals");

/** Of a word with two senses, the later one counts. @type {[Sense, string[]][]} */
const WORDS = [
  ["total", wordsOf("total")],
  ["filler", wordsOf("article", "looseArticle")],
  ["to", wordsOf("to", "looseTo")],
  ["from", wordsOf("from", "looseFrom")],
  ["from-after", wordsOf("fromAfter", "looseFromAfter")],
  ["to-after", wordsOf("toAfter", "looseToAfter")],
  ["disk", wordsOf("disk", "looseDisk")],
  ["peg", wordsOf("peg")],
  ["step", wordsOf("step", "stepAfter")],
  ["ordinal", wordsOf("numberMark")],
  ["task", wordsOf("task")],
  ["name", [...NAMES_BY_PART, ...NAMES_BY_PLACE].flat()],
];

/** @type {(keep: (word: string) => boolean) => Map<string, Sense>} */
const sensesOf = (keep) =>
  new Map(WORDS.flatMap(([sense, words]) => words.filter(keep).map((word) => [word, sense])));

/** Words of one Latin letter are kept apart, since they are mostly pegs. */
export const LETTER_SENSES = sensesOf((word) => /^[a-z]$/.test(word));
export const SENSES = sensesOf((word) => !LETTER_SENSES.has(word));

export const ANNOUNCES = new RegExp(`${anyOf("announces")}|${anyOf("listName")}"? ?[=:] ?$`, "i");
export const SUMS_UP = new RegExp(`${anyOf("summary")}[* ]{0,3}[:=]`, "i");
export const START_LABEL = new RegExp(anyOf("startLabel"), "i");
export const GOAL_LABEL = new RegExp(anyOf("goalLabel"), "i");
export const ELLIPSIS = new RegExp(String.raw`\.\.\.|…|⋮|${anyWord("ellipsis")}`, "i");
export const LEFT_OUT = new RegExp(anyWord("leftOut"), "i");
export const SMALL_TALK = new RegExp(anyWord("smallTalk"), "i");
