// The pegs between which a text says that its tower goes.
/** @import { Phrase, Value } from "./parser/style/phrase.js" */
/** @import { Sentence } from "./sentences.js" */
import { pegsByName } from "./parser/style/peg-names.js";
import { phraseOf } from "./parser/style/phrase.js";
import { anyWord, NAMES_BY_PART, SENSES, SMALL_TALK } from "./parser/vocabulary.js";
import { countsIn } from "./stated-sizes.js";

/** @typedef {{ from?: number, to: number }} Ends */

const WHOLE = new RegExp(anyWord("wholeTower", "endsOn"), "i");
const ENDS_ON = new RegExp(anyWord("endsOn"), "i");
/** "the top disks", "the largest", "n − 1" or "disk 2". */
const PART = new RegExp(
  String.raw`${anyWord("partOfTower", "largest")}|n ?[-−] ?1|${anyWord("disk", "disks")} \d`,
  "i",
);
/** What follows the subject of a sentence, and may well speak of single disks. */
const AFTER_SUBJECT = new RegExp(`(?:${anyWord("from", "to")}|[,;(]).*`);
/** "On" says where a tower stands as often as where it goes. */
const LOOSE_TO = new RegExp(anyWord("looseTo"), "gi");
const LABEL = /^\W*\w+:/;

/** @type {(words: string, disks: number) => boolean} */
function isOfWholeTower(words, disks) {
  const subject = words.replace(AFTER_SUBJECT, "");
  if (SMALL_TALK.test(subject) || PART.test(subject)) return false;
  const counts = countsIn(words);
  return counts.length ? counts.includes(disks) : WHOLE.test(words);
}

/** In prose, a number is a peg only behind the word for one or at the end: not in "into 2 groups". @type {(value: Value, phrase: Phrase) => boolean} */
const couldBePeg = ({ kind, words: before }, { words }) =>
  kind !== "number" || before === words.length || SENSES.get(words[before - 1]) === "peg";

/**
 * @param {Sentence[]} sentences those above the list
 * @param {string[]} pegNames
 * @param {number} disks
 * @returns {Ends | undefined} the first that are stated
 */
export function findEnds(sentences, pegNames, disks) {
  const pegs = pegsByName(pegNames);
  // "From the source to the target" is true of every puzzle.
  for (const name of NAMES_BY_PART.flat()) pegs.delete(name);
  for (const { words } of sentences) {
    if (!isOfWholeTower(words, disks)) continue;
    const phrase = phraseOf(words.replace(LABEL, "").replace(ENDS_ON, "→").replace(LOOSE_TO, ""));
    const named = phrase.values.filter(
      (value) => pegs.has(value.text.toLowerCase()) && couldBePeg(value, phrase),
    );
    const [from, to] = ["from", "to"].map((wanted) =>
      pegs.get(`${named.find(({ cue }) => cue === wanted)?.text.toLowerCase()}`),
    );
    if (to !== undefined && to !== from) return { from, to };
  }
}
