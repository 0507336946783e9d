// The teacher's choices as they are typed, and as an address's query.
import { readChoice } from "../../client/runtime/typed-choice.js";
import { readWhole, toAscii } from "../../client/runtime/typed-input.js";
import { FEWEST_DISKS, LARGEST_SEED, MOST_DISKS } from "./exercises.js";

/** @typedef {{ disks: number, seed: number, parts: string[] }} Choices */

/** An empty value would be an absent one, which means every part. */
const NO_PARTS = "none";

/** @type {(typed: string) => number} */
export const readDisks = (typed) => Number(readWhole("disks", typed, FEWEST_DISKS, MOST_DISKS));

/** @type {(name: string, typed: string) => number} */
export const readSeed = (name, typed) => Number(readWhole(name, typed, 0, LARGEST_SEED));

/**
 * @param {string} typed
 * @param {string[]} offered
 */
export function readParts(typed, offered) {
  const words = toAscii(typed).match(/[^\s,;、،]+/g) ?? [typed];
  const chosen = words.map((word) => readChoice("parts", word, [...offered, NO_PARTS]));
  return offered.filter((part) => chosen.includes(part));
}

/**
 * @param {Choices} choices
 * @param {string[]} offered
 */
export function worksheetQuery({ disks, seed, parts }, offered) {
  const query = new URLSearchParams({ disks: `${disks}`, seed: `${seed}` });
  if (parts.length < offered.length) query.set("parts", parts.join() || NO_PARTS);
  return query;
}
