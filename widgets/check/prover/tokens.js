// Cuts a line into values, marks and the words of one language. Anything else in it makes it unknown.
/** @import { Language } from "../languages.js" */
import { LANGUAGES, splitWords } from "../languages.js";

/** `sense` is "number", "letter", "mark", or the key under which the table has the word. @typedef {{ sense: string, text: string }} Token */
/** The longest word comes first. @typedef {{ language: Language, words: Token[] }} Lexicon */

const LONGEST = 300;
/** Tried before the words, so that the "A" of "de A a C" is a peg. */
const CAPITALS_AND_SIGNS = /** @type {const} */ ([
  ["number", /^\d+/],
  ["letter", /^[A-H](?=[A-H]?(?!\p{sc=Latin}))/u],
  ["to", /^(?:[-=]{0,2}>|[→⇒⟶➔➜➡]\ufe0f?)/],
]);
/** Tried after them, so that its "a" is a word. Several dots may stand for moves, so they are unknown. */
const SMALL_LETTERS_AND_MARKS = /** @type {const} */ ([
  ["letter", /^[a-h](?=[a-h]?(?!\p{sc=Latin}))/u],
  ["mark", /^(?:[-–,:;!()[\]{}"'`*_#|=•。、]|\.(?! *\.))/],
]);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]$/u;

/** One for each language. A word that has several of these senses takes the first. @type {(senses: (keyof Language)[]) => Lexicon[]} */
export const lexiconsOf = (senses) =>
  Object.values(LANGUAGES).map((language) => ({
    language,
    words: senses
      .flatMap((sense) =>
        [language[sense]]
          .flat()
          .flatMap(splitWords)
          .map((text) => ({ sense, text })),
      )
      .sort((one, other) => other.text.length - one.text.length),
  }));

/** @type {(rest: string, kinds: readonly (readonly [string, RegExp])[]) => Token | undefined} */
function matchSign(rest, kinds) {
  for (const [sense, pattern] of kinds) {
    const text = pattern.exec(rest)?.[0];
    if (text) return { sense, text };
  }
}

/** @type {(rest: string, lexicon: Lexicon) => Token | undefined} */
function matchWord(rest, { words }) {
  const small = rest.toLowerCase();
  const isWhole = (/** @type {string} */ text) =>
    UNSPACED.test(text) || !/^[\p{L}\p{M}]/u.test(rest.slice(text.length));
  return words.find(({ text }) => small.startsWith(text) && isWhole(text));
}

/** @type {(line: string, lexicon: Lexicon) => Token[] | undefined} */
export function tokenize(line, lexicon) {
  if (line.length > LONGEST) return;
  const tokens = [];
  for (let rest = line.trim(); rest; ) {
    const token =
      matchSign(rest, CAPITALS_AND_SIGNS) ??
      matchWord(rest, lexicon) ??
      matchSign(rest, SMALL_LETTERS_AND_MARKS);
    if (!token) return;
    tokens.push(token);
    rest = rest.slice(token.text.length).trimStart();
  }
  return tokens;
}
