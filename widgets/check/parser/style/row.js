// Picks the values of a phrase that make a move, and gives each a slot that is the same on every line.
/** @import { Phrase, Value } from "./phrase.js" */
import { anyOf, anyWord, english, NAMES_BY_PLACE } from "../vocabulary.js";

/**
 * @typedef {object} Row
 * @property {Phrase} phrase
 * @property {Value[]} values in the order written
 * @property {string[]} slots one for each value: its cue, or else its place among those without one
 * @property {string} shape equal for rows of one list
 * @property {string[]} words those before the last value
 * @property {number} more how many further moves follow straight after it
 */

const PEG = String.raw`\b(?:[A-Za-z]|${english("peg")} ?\d|${NAMES_BY_PLACE.map(([name]) => name).join("|")})`;
const PILE = String.raw`(?:\[|\(|\d+ \d|\d+$|$|${anyOf("empty")}|-$)`;
/** "A: 3 2", "[3, 2], [" or "State". */
const STATE = new RegExp(
  String.raw`${PEG}["']? ?[:=|] ?${PILE}|\[[\d, ]*\][ ,|]*\[|\[\]|${anyWord("state")}`,
  "i",
);

/** Where the phrase starts to show a position, such as "A: [3, 2]". @param {Phrase} phrase */
export function stateAt({ text }) {
  const match = STATE.exec(text);
  return match && !/\| ?(?:$|\d)/.test(match[0]) && !/\| ?\[/.test(match[0]) ? match.index : Infinity;
}

/** @param {Phrase} phrase @param {Value[]} values @param {string[]} slots @param {string} shape @param {number} more @returns {Row} */
function row(phrase, values, slots, shape, more) {
  return { phrase, values, slots, shape, words: phrase.words.slice(0, values.at(-1)?.words), more };
}

/**
 * A move whose words or arrow say which peg is which.
 * @param {Phrase} phrase
 * @param {boolean} [bySize] "the small disk" names a disk
 * @returns {Row | undefined}
 */
export function wordedRow(phrase, bySize) {
  const { values, text, words } = phrase;
  const from = values.find(({ cue }) => cue === "from");
  const tos = values.filter(({ cue }) => cue === "to");
  const to = tos.find(({ at }) => at > (from?.at ?? 0)) ?? tos[0];
  if (!to) return undefined;
  const last = from && from.at > to.at ? from : to;
  const after = values.filter(({ at }) => at > last.at);
  const isKeyed = /^\W*\w+["']? ?[:=].*[:=]/s.test(text) && /^[{"'-]|\n/.test(text);
  const numbered = values.find(
    ({ cue, at, words }) => cue === "disk" && (at < last.at || isKeyed || words - last.words <= 1),
  );
  if (phrase.taskAt < last.at && !(numbered && numbered.at > phrase.taskAt)) return undefined;
  const disk = numbered ?? (bySize && phrase.size && phrase.size.at < to.at ? phrase.size : undefined);
  const hasTail = after.length === 1 && words.length === last.words && !/[[\]]/.test(text.slice(last.at));
  const loose = values
    .filter(({ cue, kind, at }) => !cue && kind === "number" && (at < last.at || hasTail || isKeyed))
    .slice(0, 3);
  if (!from && !disk && !loose.length) return undefined;
  const chosen = [from, to, disk, ...loose]
    .filter((value) => value !== undefined)
    .sort((one, other) => one.at - other.at);
  const slots = chosen.map((value) => value.cue || `${loose.indexOf(value)}`);
  const next = after.find(({ cue, words }) => cue === "from" || (cue === "to" && words === last.words));
  const isComment =
    !next || next.words - last.words > last.words + 2 || /[(#]/.test(text.slice(last.end, next.at));
  const more = isComment ? 0 : after.filter(({ cue }) => cue === "to").length;
  return row(phrase, chosen, slots, `${slots.toSorted()}`, more);
}

/**
 * A move whose values are known only by their places.
 * @param {Phrase} phrase
 * @returns {Row}
 */
export function bareRow(phrase) {
  const end = stateAt(phrase);
  let values = phrase.values.filter(({ at }) => at < end);
  const second = values.filter(({ kind }) => kind !== "number")[1];
  const last = second ?? values.find((value, index) => index > 0 && values[index + 1]?.words > value.words);
  if (last && (second || !last.words)) {
    // What follows a word or a bracket is comment.
    const bracket = phrase.text.slice(last.end).search(/[[#]/);
    const isComment = (/** @type {Value} */ { at, words }) =>
      words > last.words || (bracket >= 0 && at > last.end + bracket);
    values = values.filter((value) => !isComment(value));
  }
  const shape = values.map(({ kind }) => (kind === "number" ? "n" : "p")).join("");
  return row(
    phrase,
    values,
    values.map((_, index) => `${index}`),
    shape,
    0,
  );
}
