// Stage 3: settles which puzzle a list is meant to solve. A slip in the list must not change it.
/** @import { Position, Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { WrittenMoves } from "../../client/puzzle/rules.js" */
/** @import { Statements } from "./statements.js" */
import { isTower, PEGS, toCode, tower } from "../../client/puzzle/position.js";
import { CLASSIC, isStandard, NAMED_RULES, puzzleKey } from "../../client/puzzle/puzzle.js";
import { playOut } from "../../client/puzzle/rules.js";

/**
 * @typedef {object} Settled
 * @property {Puzzle} puzzle
 * @property {"text" | "moves"} sizeFrom
 * @property {boolean} hasOwnEnds its pegs are not A and the last, and only the moves say so
 * @property {Puzzle[]} others which stay plausible
 */

const MOST_DISKS = 64;

/** The classic rules let a list play on past a move that its own rules forbid. @type {(pegs: number, start: Position, goal: Position) => Puzzle} */
const puzzleOf = (pegs, start, goal) => ({ pegs, rules: CLASSIC, start, goal });

/** A peg that a list only touches once, or hardly ever, is a slip. @param {WrittenMoves} moves */
function pegsUsed({ count, from, to }) {
  const uses = new Uint32Array(256);
  for (let index = 0; index < count; index++) {
    uses[from[index]]++;
    uses[to[index]]++;
  }
  return Math.max(
    3,
    1 + uses.subarray(0, PEGS.length).findLastIndex((times) => times > 1 && times * 50 > count),
  );
}

/**
 * Plays the list on a tower that never runs out.
 * @type {(moves: WrittenMoves, pegs: number) => { depth: number, isLegal: boolean, end: Position }}
 */
function dig(moves, pegs) {
  const deep = tower(MOST_DISKS, Math.min(moves.from[0], pegs - 1));
  const { codes, foul, end } = playOut(puzzleOf(pegs, deep, deep), moves);
  const depth = codes.reduce((most, code) => Math.max(most, code >> 6), 1);
  return { depth, isLegal: !foul, end: end.slice(0, depth) };
}

/**
 * The disks that the moves themselves point to.
 * @type {(moves: WrittenMoves, claimed: number, setup: Setup, dug: ReturnType<typeof dig>) => number}
 */
function disksMoved(moves, claimed, setup, { depth, isLegal }) {
  const doubles = isStandard(setup);
  const named = moves.disks.reduce((most, disk) => Math.max(most, disk), 0);
  const nearest = Math.round(Math.log2(claimed + 1));
  const isNear = doubles && Math.abs(2 ** nearest - 1 - claimed) <= Math.max(1, claimed / 50);
  // Without the one move of its largest disk, a solution is still legal for a disk fewer.
  const lacksLargest = doubles && depth > 1 && claimed === 2 ** (depth + 1) - 2;
  if (isLegal && claimed === moves.count) return depth + Number(lacksLargest);
  if (
    isNear &&
    (!named ||
      Math.abs(named - nearest) > 1 ||
      named < nearest ||
      moves.disks.filter((disk) => disk > nearest).length < 2)
  )
    return nearest;
  return Math.min(named || Math.max(depth, doubles ? Math.ceil(Math.log2(claimed + 1)) : 0), MOST_DISKS);
}

/**
 * What the text says comes first, then the disks that the moves name.
 * @param {WrittenMoves} moves
 * @param {number} claimed how many moves the list has or numbers
 * @param {Statements} said
 * @param {Setup} setup a list of allowed moves also gives the number of pegs
 * @returns {Settled}
 */
export function settlePuzzle(moves, claimed, said, setup) {
  const { rules } = setup;
  const named = Math.max(3, ...[said.start, said.goal].flatMap((each) => each ?? []).map((peg) => peg + 1));
  const pegs = rules in NAMED_RULES ? Math.max(named, pegsUsed(moves)) : setup.pegs;
  const dug = dig(moves, pegs);
  const moved = disksMoved(moves, claimed, { pegs, rules }, dug);
  const isWhole = dug.isLegal && isTower(dug.end) && dug.end[0] !== moves.from[0];
  // A smaller count is that of a part or of an example. A whole solution fits a count that is stated anywhere.
  const fits = (/** @type {number} */ disks) =>
    disks >= (isWhole ? dug.depth : moved) || 2 ** disks - 1 === claimed;
  const isOnPegs = (/** @type {Position | undefined} */ end) => end?.every((peg) => peg < pegs);
  const start =
    said.start && isOnPegs(said.start) && (fits(said.start.length) || !isTower(said.start))
      ? said.start
      : undefined;
  const stated = start?.length ?? said.disks.find(fits);
  const disks = stated ?? moved;
  const ends = said.ends(disks);
  const goal = said.goal?.length === disks && isOnPegs(said.goal) ? said.goal : undefined;

  const from = ends.from ?? 0;
  const first = start ?? tower(disks, from);
  const usual = puzzleOf(
    pegs,
    first,
    goal ?? tower(disks, ends.to ?? (isTower(first) && first[0] === pegs - 1 ? 0 : pegs - 1)),
  );
  // As the moves alone would have it.
  const played = start && playOut(usual, moves);
  const reached = played && !played.foul && isTower(played.end) && toCode(played.end) !== toCode(first);
  const own = reached
    ? { ...usual, goal: played.end }
    : isWhole
      ? puzzleOf(pegs, tower(dug.depth, moves.from[0]), dug.end)
      : usual;
  const isOpen = !goal && ends.to === undefined && own.start.length === disks && (!start || Boolean(reached));
  const differs = puzzleKey(own) !== puzzleKey(usual);
  return {
    puzzle: { ...(isOpen ? own : usual), rules },
    sizeFrom: stated ? "text" : "moves",
    hasOwnEnds: isOpen && differs,
    others: differs ? [{ ...(isOpen ? usual : own), rules }] : [],
  };
}
