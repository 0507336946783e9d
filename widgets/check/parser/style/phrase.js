// Takes one piece of text apart into its values and what the words around them say.
/** @import { Token } from "./tokens.js" */
import { anyOf, english, patternOf, SENSES, SIZES, wordsOf } from "../vocabulary.js";
import { addValue, addWord, completeCues, cueDirection } from "./cues.js";
import { plain } from "./plain.js";
import { findOwnNames, senseOfLetter, senseOfWord } from "./senses.js";
import { tokensOf } from "./tokens.js";

/**
 * @typedef {object} Value
 * @property {string} text capital letter, lower-case name, or number without leading zeros
 * @property {"number" | "letter" | "name"} kind
 * @property {string} cue "from", "to", "disk", "peg" or ""
 * @property {number} at
 * @property {number} end
 * @property {number} words how many words come before it
 */

/**
 * @typedef {object} Phrase
 * @property {string} text
 * @property {Value[]} values
 * @property {string[]} words
 * @property {boolean} hasDirection an arrow, or a word for "from" or "to"
 * @property {number} taskAt where it starts to speak of the whole puzzle
 * @property {boolean} isTotal
 * @property {Value} [size] the disk of "the small disk", which is one only in a list that names disks so
 */

/**
 * A phrase while it is being read.
 * @typedef {object} Draft
 * @property {Phrase} phrase
 * @property {string} cue for the next value
 * @property {number} cuedAt how many words had been read when that was given
 * @property {boolean} isOrdinal the last value is a number that belongs to the noun behind it
 * @property {(number | undefined)[]} ownNames where pegs stand that have names of the writer's own
 */

const LONGEST = 600;
const TASK_LABEL = new RegExp(String.raw`^\W{0,4}${anyOf("taskLabel")}:`, "i");
/** Two pegs without a space, as in "AC". */
const PAIR = new RegExp(`^(?:[A-H]{2}|[a-h]{2}|[XYZ]{2}|[xyz]{2}|[${wordsOf("placeInitials")[0]}]{2})$`);
const BEFORE_SIZE = String.raw`(?<=^|\b${english("article", "filler", "joins")} |[^\w\s] |[(|])`;
/** The size in "the small disk". No other word may qualify it, as in "second smallest". */
const SIZE = new RegExp(
  String.raw`${BEFORE_SIZE}${patternOf([...SIZES.keys()])}(?=(?:-\w+)? ${english("disk")}\b)`,
  "iy",
);
const RIGHT_TO_LEFT = /[\u0590-\u06ff]/;

/** @type {(draft: Draft, token: Token) => boolean} */
function isSize({ phrase }, { word, at }) {
  SIZE.lastIndex = at;
  return SIZES.has(word) && SIZE.test(phrase.text);
}

/** @type {(draft: Draft, token: Token) => boolean} */
function isPair({ cue, phrase }, { written }) {
  return PAIR.test(written) && !cue && !SENSES.has(written) && !/[a-z]{3}/i.test(phrase.text);
}

/** @type {(draft: Draft, token: Token) => void} */
function readWord(draft, token) {
  const { word, at, end } = token;
  const { phrase } = draft;
  if (isSize(draft, token)) {
    const text = `${SIZES.get(word)}`;
    phrase.size ??= { text, kind: "number", cue: "disk", at, end, words: phrase.words.length };
    phrase.words.push(word);
  } else if (/^[a-zб]$/.test(word)) {
    const sense = senseOfLetter(token, draft);
    if (sense) addWord(draft, token, sense);
    else addValue(draft, word.toUpperCase(), "letter", token);
  } else if (isPair(draft, token)) {
    addValue(draft, word[0].toUpperCase(), "letter", { at, end: at + 1 });
    addValue(draft, word[1].toUpperCase(), "letter", { at: at + 1, end });
  } else {
    const sense = senseOfWord(token, draft);
    if (sense === "name") addValue(draft, word, "name", token);
    else addWord(draft, token, sense);
  }
}

/** @type {(draft: Draft, token: Token) => void} */
function readToken(draft, token) {
  if (token.kind === "word") readWord(draft, token);
  else if (token.kind === "number") addValue(draft, token.word.replace(/^0+(?=\d)/, ""), "number", token);
  // Right-to-left text points forwards with a left arrow.
  else cueDirection(draft, token.kind === "arrow" || RIGHT_TO_LEFT.test(draft.phrase.text) ? "to" : "from");
}

/** @param {string} piece @returns {Phrase} */
export function phraseOf(piece) {
  const text = plain(piece.trim().slice(0, LONGEST));
  /** @type {Phrase} */
  const phrase = { text, values: [], words: [], hasDirection: false, taskAt: Infinity, isTotal: false };
  if (TASK_LABEL.test(text)) return { ...phrase, taskAt: 0 };
  const draft = { phrase, cue: "", cuedAt: 0, isOrdinal: false, ownNames: findOwnNames(text) };
  for (const token of tokensOf(text)) readToken(draft, token);
  completeCues(phrase.values);
  return phrase;
}
