// Moves that a text says twice, or that only its plan says.
/** @import { Entries, Entry } from "../entries.js" */
import { endOf, isSameMove, UNNAMED } from "../entries.js";
import { anyWord } from "../vocabulary.js";

const SAMPLED = 200;
const LARGEST = new RegExp(String.raw`${anyWord("largest")}|${anyWord("disk")} n\b`, "i");

/** A piece without its numbers and pegs. @type {(text: string, entry: Entry) => string} */
const wording = (text, entry) => text.slice(entry.at, endOf(entry)).replace(/\d|\b[A-Z]\b|[\s.,;]/g, "");

/** @type {(text: string, entry: Entry) => boolean} */
const movesTheLargest = (text, entry) => entry.disk > 1 || LARGEST.test(text.slice(entry.at, endOf(entry)));

/**
 * A heading often says the move that follows it, and some texts say every move twice. The same move twice in
 * the same words is the list's own slip.
 * @type {(text: string, entries: Entries) => Entries}
 */
export function withoutEchoes(text, entries) {
  /** @type {(one: Entry, other: Entry) => boolean} */
  const isEcho = (one, other) =>
    isSameMove(one, other) &&
    other.step !== one.step + 1 &&
    (one.disk === other.disk || one.disk === UNNAMED || other.disk === UNNAMED) &&
    wording(text, one) !== wording(text, other);
  const sample = [...entries.slice(0, Math.min(entries.count, SAMPLED))];
  const isHabit =
    sample.filter((entry, index) => index && isEcho(sample[index - 1], entry)).length * 4 > sample.length;
  const echoes = new Set();
  for (let index = 1; index < entries.count; index++) {
    const [one, other] = [entries.get(index - 1), entries.get(index)];
    if (!isEcho(one, other) || (one.disk === 1 && !isHabit) || echoes.has(index - 1)) continue;
    const keepsCount =
      index > 1 && one.step === entries.get(index - 2).step + 1 && other.step !== one.step + 1;
    const saysMore = one.disk > other.disk;
    echoes.add(saysMore || (keepsCount && one.disk === other.disk && !isHabit) ? index : index - 1);
  }
  // "We must move the biggest disk to C", in other words than the list under it.
  const [first, second, third] = sample;
  const isPlan =
    third && movesTheLargest(text, first) && first.disk === UNNAMED && !movesTheLargest(text, second);
  if (isPlan && wording(text, first) !== wording(text, second)) echoes.add(0);
  return echoes.size ? entries.filter((_entry, index) => !echoes.has(index)) : entries;
}
