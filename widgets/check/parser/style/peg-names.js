// Which peg each written name stands for, by convention alone.
/** @import { Hints } from "../reading.js" */

import { NAMES_BY_PART, NAMES_BY_PLACE, wordsOf } from "../vocabulary.js";
import { tally } from "./layout.js";
import { plain } from "./plain.js";

const ROWS = ["ABCDEFGH", "12345678", "XYZ", "WXYZ", ...wordsOf("placeInitials"), "PQRS", "AБB"];
const PARTS = wordsOf("partInitials");

/** @param {number[] | undefined} position @returns {number | undefined} */
const towerPeg = (position) => (position?.every((peg) => peg === position[0]) ? position[0] : undefined);

/** @param {string[]} names of the start, the spare and the goal @param {Hints} hints */
function byPart(names, hints) {
  const pegs = hints.pegs ?? 3;
  const [start, goal] = [towerPeg(hints.start) ?? 0, towerPeg(hints.goal) ?? pegs - 1];
  if (start === goal) return names;
  const spares = [names[1], ...Array(pegs).fill("")];
  return Array.from({ length: pegs }, (_, peg) => {
    if (peg === start) return names[0];
    return peg === goal ? names[2] : spares.shift();
  });
}

/**
 * @param {string[]} written every peg of the sampled moves
 * @param {Hints} hints
 * @returns {string[]} the likeliest names
 */
export function pegNamesOf(written, hints) {
  const counts = tally(written);
  const count = (/** @type {string} */ name) => counts.get(name) ?? 0;
  const pegs = hints.pegs ?? 3;
  /** A far peg that a longer list names just once is a slip. @param {string} row */
  function trimmed(row) {
    let size = pegs;
    for (let peg = pegs; peg < row.length; peg++) {
      if (count(row[peg]) > (peg === size || written.length < 10 ? 0 : 1)) size = peg + 1;
    }
    return [...row.slice(0, size)];
  }
  /** @param {string[][]} synonyms */
  const used = (synonyms) =>
    synonyms.map((names) => names.reduce((best, name) => (count(name) > count(best) ? name : best)));
  const fit = (/** @type {string[]} */ names) => names.reduce((sum, name) => sum + count(name), 0);
  const fromZero = trimmed("01234567");
  if (count("0") && count("0") * 3 > count(`${pegs}`) && fit(fromZero) * 2 > written.length) return fromZero;
  const candidates = [
    ...ROWS.map(trimmed),
    used(NAMES_BY_PLACE),
    ...[used(NAMES_BY_PART), ...PARTS.map((part) => [...part])].map((names) => byPart(names, hints)),
  ];
  const best = candidates.reduce((one, other) => (fit(other) > fit(one) ? other : one));
  const strange = [...counts.keys()].filter((name) => !best.includes(name));
  if (strange.length && counts.size === pegs && strange.every((name) => name.length > 2)) {
    // One word of the writer's own takes the free place. With more, the first move and the last give the ends.
    if (strange.length === 1) return best.map((name) => (count(name) ? name : strange[0]));
    const ends = [written[0], written[written.length - 1]];
    if (ends[0] !== ends[1])
      return [ends[0], ...[...counts.keys()].filter((name) => !ends.includes(name)), ends[1]];
  }
  // Letters and numbers of no known kind are taken in order.
  return fit(best) * 2 < written.length && counts.size === pegs ? [...counts.keys()].sort() : best;
}

/** @param {string[]} pegNames @returns {Map<string, number>} with the synonyms of each name */
export function pegsByName(pegNames) {
  const pegs = new Map();
  const names = pegNames.map((name) => plain(name).toLowerCase());
  for (const [peg, name] of names.entries()) {
    const synonyms = [...NAMES_BY_PART, ...NAMES_BY_PLACE].find((group) => group.includes(name));
    for (const synonym of synonyms ?? []) pegs.set(synonym, peg);
  }
  for (const [peg, name] of names.entries()) if (name) pegs.set(name, peg);
  return pegs;
}
