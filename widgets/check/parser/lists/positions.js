// Positions in a paste, as [[3, 2], [], [1]], as "A: 3 2" for each peg or as a drawing, and the moves between them.
/** @import { Span } from "../reading.js" */
/** @import { Source } from "./list.js" */
import { Entries, endOf } from "../entries.js";
import { anyOf, wordsOf } from "../vocabulary.js";
import { findDrawings } from "./drawings.js";

/**
 * @typedef {Span & { position: number[], pegNames: string[], fromZero: boolean }} WrittenPosition
 * @typedef {Span & { name: string, disks: number[] }} Pile
 */

const BRACKETED = /[[(][\d, ]{0,300}[\])](?:[ ,|]{0,9}[[(][\d, ]{0,300}[\])]){2,7}/g;
const PILE_NAME = String.raw`(?<![\p{L}\d])(?:${anyOf("pileLabel")} ?#?(\w)|([a-z]|${anyOf("pileName")}))`;
const IN_BRACKETS = String.raw`[[(]([\d, ]{0,300})[\])]`;
const BARE = String.raw`((?:\d{1,2}(?![\d.:])[, ]{0,9})*)(?:-|\(?${anyOf("empty")}\)?)?(?=[\s|;,]|$)`;
/** "Peg A: [3, 2]", "B = 1" or "right: empty". */
const NAMED = new RegExp(`${PILE_NAME}["'*]{0,2} ?[:=|：][ *]{0,9}(?:${IN_BRACKETS}|${BARE})`, "giu");
const PART_INITIALS = wordsOf("partInitials");
/** Every position has a pile with a disk in it. This is far quicker to look for than the names. */
const FILLED = /[:=|：][ *]{0,9}(?:[[(][, ]{0,300})?\d/;
/** In a table, a letter with a cell of its own after others is a move's peg. */
const LATER_CELL = /\| \w+ +\| +\w \|$/;
/** More text than this between two piles parts them. */
const WIDEST_GAP = 40;
const MOST_POSITIONS = 200_000;

/** @param {string} text */
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/**
 * @param {number[][]} piles
 * @returns {Pick<WrittenPosition, "position" | "fromZero"> | undefined} nothing unless each disk stands once
 */
function positionOf(piles) {
  const all = piles.flat();
  // Among other disks, a 0 that stands more than once is an empty place.
  const fromZero = all.filter((disk) => !disk).length === 1 && !all.includes(all.length);
  const disks = all.filter((disk) => disk || fromZero).map((disk) => disk + Number(fromZero));
  if (
    !disks.length ||
    disks.length > 64 ||
    new Set(disks).size < disks.length ||
    Math.max(...disks) > disks.length
  )
    return;
  const position = disks.map((_disk, index) =>
    piles.findIndex((pile) => pile.includes(index + Number(!fromZero))),
  );
  return { position, fromZero };
}

/** @param {string} text @returns {Generator<Pile[]>} */
function* groupsOfPiles(text) {
  if (!FILLED.test(text)) return;
  /** @type {Pile[]} */
  let group = [];
  for (const found of text.matchAll(NAMED)) {
    if (LATER_CELL.test(text.slice(Math.max(found.index - 20, 0), found.index + 3))) continue;
    const pile = {
      at: found.index,
      length: found[0].length,
      name: (found[1] ?? found[2]).toUpperCase(),
      disks: numbersIn(found[3] ?? found[4]),
    };
    // The "to C:" or "| C |" of a move, before piles in brackets, is no empty pile.
    if (
      found[3] !== undefined &&
      group.every(({ at, length }) => /[:=|：][ *]*$/.test(text.slice(at, at + length)))
    )
      group = [];
    const last = group.at(-1);
    if (last && (group.some(({ name }) => name === pile.name) || pile.at - endOf(last) > WIDEST_GAP)) {
      yield group;
      group = [];
    }
    group.push(pile);
  }
  yield group;
}

/** @param {string} text @returns {WrittenPosition[]} in order */
export function findPositions(text) {
  /** @type {WrittenPosition[]} */
  const found = [];
  for (const row of text.matchAll(BRACKETED)) {
    const piles = row[0].split(/[\])]/).slice(0, -1).map(numbersIn);
    const read = positionOf(piles);
    if (read) found.push({ at: row.index, length: row[0].length, pegNames: [], ...read });
    if (found.length > MOST_POSITIONS) break;
  }
  for (const group of groupsOfPiles(text)) {
    // Names that have an order are put in it, since a program may print its pegs by their parts.
    const isByPart = PART_INITIALS.some((row) => group.every(({ name }) => row.includes(name)));
    const piles =
      group.every(({ name }) => name.length === 1) && !isByPart
        ? group.toSorted((one, other) => (one.name < other.name ? -1 : 1))
        : group;
    const read = group.length >= 3 && group.length <= 8 && positionOf(piles.map(({ disks }) => disks));
    if (!read) continue;
    const { at } = group[0];
    found.push({
      at,
      length: endOf(group[group.length - 1]) - at,
      pegNames: piles.map(({ name }) => name),
      ...read,
    });
  }
  for (const { piles, ...span } of findDrawings(text)) {
    const read = piles.flat().length > 1 && positionOf(piles);
    if (read) found.push({ ...span, pegNames: [], ...read });
  }
  return found.sort((one, other) => one.at - other.at);
}

/**
 * Each position that differs from the one before by one disk is a move, and any other change is broken.
 * @param {WrittenPosition[]} positions
 * @returns {Source}
 */
export function sourceOfPositions(positions) {
  const { pegNames, fromZero } = positions[0];
  const entries = new Entries();
  for (const [index, after] of positions.entries()) {
    const before = positions[index - 1]?.position ?? after.position;
    const moved = after.position.flatMap((peg, disk) => (peg === before[disk] ? [] : disk));
    if (moved.length > 1 || before.length !== after.position.length) entries.addBroken(after);
    else if (moved.length)
      entries.add({
        ...after,
        disk: moved[0] + 1,
        from: before[moved[0]],
        to: after.position[moved[0]],
        step: NaN,
      });
  }
  return {
    style: {
      roles: [],
      pegNames: pegNames.length ? pegNames : [..."ABCDEFGH"],
      diskNumbers: fromZero ? "from-0" : "from-1",
    },
    read: () => entries,
    valuesAt: () => [],
    isDerived: true,
  };
}
