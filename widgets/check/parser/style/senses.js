// What a word means where it stands.
/** @import { Sense } from "../vocabulary.js" */
/** @import { Draft } from "./phrase.js" */
/** @import { Token } from "./tokens.js" */
import { anyOf, english, LETTER_SENSES, NAMES_BY_PART, SENSES, wordsOf } from "../vocabulary.js";
import { LETTER } from "./tokens.js";

const NEXT_WORD = new RegExp(`^ +(${LETTER}+|\\d)`, "u");
const KEY_SUFFIX = new RegExp(`${anyOf("keySuffix")}$`);
/** What follows the key in `"source": "A"` or `target_peg=C`. */
const AFTER_KEY = /^(?:_\w+)?["']? ?[:=] ?["']?\w/;
const OWN_NAME = `(?:${english("article")} )?([a-z]{3,12})`;
/** Pegs with names that no list of ours has, as in "from home to the parking". */
const OWN_NAMES = new RegExp(
  String.raw`\b${english("from")} ${OWN_NAME} ${english("to")} ${OWN_NAME}\W*$`,
  "di",
);
const [ARTICLES, LONE_LETTERS, DISK_INITIALS, PEG_INITIALS, TO_WORDS] = /** @type {const} */ ([
  "article",
  "loneLetters",
  "diskInitial",
  "pegInitial",
  "to",
]).map((key) => new Set(wordsOf(key)));

/** Where the names of the writer's own begin. @param {string} text */
export const findOwnNames = (text) => (OWN_NAMES.exec(text)?.indices ?? []).slice(1).map((span) => span?.[0]);

/** Whether a letter that can mean "to" stands between two pegs. @type {(next: string, draft: Draft) => boolean} */
function leadsToPeg(next, { phrase: { values, words } }) {
  const last = values.at(-1);
  if (!last) return false;
  if (last.cue === "from" || last.cue === "peg" || last.kind === "name") return true;
  if (/^[A-Z]$/.test(next)) return last.kind === "letter" || words.length > 0;
  return words.length > 0 && next.length > 1 && ARTICLES.has(next);
}

/** Whether a letter is an article or the like. @type {(token: Token, next: string, draft: Draft) => boolean} */
function isSmallWord({ written, word, rest }, next, { phrase }) {
  const sense = SENSES.get(next.toLowerCase());
  if (next.length < 2 || (sense && sense !== "disk")) return false;
  const opensSentence = !phrase.values.length && /^ \w+ \w\w/.test(rest);
  return LONE_LETTERS.has(written) || (opensSentence && LONE_LETTERS.has(word));
}

/**
 * A lone "a" is a peg, the Spanish "to", or an English or Portuguese article. "z" may be the Polish "from".
 * @type {(token: Token, next: string, draft: Draft) => Sense | undefined}
 */
function senseBeforeWord(token, next, draft) {
  const { cue, phrase } = draft;
  const sense = LETTER_SENSES.get(token.written);
  const isBeforePeg = SENSES.get(next.toLowerCase()) === "peg";
  if (sense === "from" && !cue && phrase.words.length && (isBeforePeg || /^[A-H\d]$/.test(next)))
    return sense;
  // The count of "all n disks".
  if (/[nk]/.test(token.word) && SENSES.get(next) === "task") return "filler";
  if (cue === "peg") return undefined;
  // The article of "para a haste C".
  if (cue === "from" || cue === "to")
    return isBeforePeg && ARTICLES.has(token.written) ? "filler" : undefined;
  if (sense === "to" && leadsToPeg(next, draft)) return sense;
  return isSmallWord(token, next, draft) ? "filler" : undefined;
}

/** @param {Token} token @param {Draft} draft @returns {Sense | undefined} nothing for a peg */
export function senseOfLetter(token, draft) {
  if (/^\d/.test(token.rest)) {
    if (DISK_INITIALS.has(token.word)) return "disk";
    return PEG_INITIALS.has(token.word) ? "peg" : undefined;
  }
  const next = NEXT_WORD.exec(token.rest)?.[1];
  return next ? senseBeforeWord(token, next, draft) : undefined;
}

/** @param {Token} token @param {Draft} draft @returns {Sense | undefined} */
export function senseOfWord({ word, at, rest }, { cue, phrase, ownNames }) {
  const sense = SENSES.get(word) ?? (word.length > 4 ? SENSES.get(word.replace(KEY_SUFFIX, "")) : undefined);
  if (!sense) return ownNames.includes(at) ? "name" : undefined;
  if (cue) return sense;
  // "Do" is "from" in Portuguese, and "to" in Polish.
  if (TO_WORDS.has(word) && phrase.values.some((value) => value.cue === "from")) return "to";
  if (sense !== "name" || !AFTER_KEY.test(rest)) return sense;
  if (NAMES_BY_PART[0].includes(word)) return "from";
  return NAMES_BY_PART[2].includes(word) ? "to" : sense;
}
