// The number of disks that a text gives.
/** @import { Sentence } from "./sentences.js" */
import { disksFor } from "./parser/lists/list.js";
import { phraseOf } from "./parser/style/phrase.js";
import { anyOf, anyWord, NUMERALS, SMALL_TALK } from "./parser/vocabulary.js";

const NOUN = anyWord("disks", "looseDisks");
const NUMBER = String.raw`(?<![\w.^-]|[-−] |${anyOf("numberPrefix")})(\d{1,2}|${anyOf("numerals")})`;
/** "3 disks" or "3-disk", "number of disks: 3" and "n = 3". */
const DISKS = new RegExp(
  [
    `${NUMBER}(?: ?${NOUN}|-${anyOf("disk")})`,
    String.raw`(?!n\b)${NOUN}[^\d\n]{0,24}?[:=：?] ?(\d{1,2})(?![\d.,]\S| \d|\w)`,
    String.raw`(?<![\w^-])n ?= ?(\d{1,2})(?![\d.]\d| ?[-+*])`,
  ].join("|"),
  "gi",
);
/** "1,023 moves". */
const TOTAL = new RegExp(String.raw`(?<![\d.,])(\d[\d,]{0,12}) ?${anyOf("total")}`, "gi");
const BEFORE_PART = new RegExp(`${anyWord("partOfTower")} ?$`, "i");
const NEW_CLAUSE = new RegExp(`, ${anyOf("afterSmallTalk")} |; `);
/** A count beyond this is talk of the legend, not a list that anyone wrote out. */
const MOST_STATED = 24;
/** So many lines above a list are its label. */
const LABEL_LINES = 2;

/** @param {string} word */
const numberOf = (word) => NUMERALS.get(word.toLowerCase()) ?? Number(word.replaceAll(",", ""));

/** @param {string} words @returns {number[]} the sizes of whole towers, and those that totals imply */
export function countsIn(words) {
  /** @param {RegExp} pattern */
  const numbers = (pattern) =>
    [...words.matchAll(pattern)]
      .filter(({ index }) => !BEFORE_PART.test(words.slice(Math.max(index - 12, 0), index)))
      .map((found) => numberOf(found[1] ?? found[2] ?? found[3]));
  return [...numbers(DISKS), ...numbers(TOTAL).map(disksFor)].filter(
    (disks) => disks > 1 && disks <= MOST_STATED,
  );
}

/**
 * @param {Sentence[]} sentences those above the list
 * @param {number} moved the disks that its moves point to
 * @returns {number | undefined}
 */
export function chooseSize(sentences, moved) {
  const labelLines = [...new Set(sentences.map(({ line }) => line))].slice(-LABEL_LINES);
  const sizes = sentences.flatMap(({ line, words }) =>
    words
      .split(NEW_CLAUSE)
      .flatMap((clause) => (SMALL_TALK.test(clause) ? [] : countsIn(clause)))
      .map((disks) => ({ disks, line, words })),
  );
  const [first] = sizes;
  if (!first) return undefined;
  const isLabel = labelLines.includes(first.line);
  const { hasDirection } = phraseOf(first.words);
  // The task comes first, and the plan under it moves fewer disks.
  if (first.disks > moved && (isLabel || hasDirection)) return first.disks;
  const fitting = sizes.find(({ disks }) => disks === moved) ?? sizes.find(({ disks }) => disks > moved);
  return fitting?.disks ?? (isLabel && !hasDirection ? first.disks : undefined);
}
