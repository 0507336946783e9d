// Stage 3: settles which puzzle a list is meant to solve. A slip in the list must not change it.
/** @import { Position, Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { WrittenMoves } from "../../client/puzzle/rules.js" */
/** @import { Statements } from "./statements.js" */
import { isTower, PEGS, toCode, tower } from "../../client/puzzle/position.js";
import { CLASSIC, isStandard, NAMED_RULES } from "../../client/puzzle/puzzle.js";
import { playOut } from "../../client/puzzle/rules.js";

/**
 * @typedef {object} Settled
 * @property {Puzzle} puzzle
 * @property {"text" | "moves"} sizeFrom
 */

const MOST_DISKS = 64;
/** Any first move is legal from the peg that it leaves, even one written backwards. A second one is evidence. */
const LEGAL_OPENING = 2;

/** The classic rules let a list play on past a move that its own rules forbid. @type {(pegs: number, start: Position, moves: WrittenMoves) => ReturnType<typeof playOut>} */
const playFreely = (pegs, start, moves) => playOut({ pegs, rules: CLASSIC, start, goal: start }, moves);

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
 * Plays the list on a tower that never runs out, from the peg that its first move leaves.
 * @param {WrittenMoves} moves @param {number} pegs
 */
function dig(moves, pegs) {
  const peg = Math.min(moves.from[0] ?? 0, pegs - 1);
  const { codes, foul, end } = playFreely(pegs, tower(MOST_DISKS, peg), moves);
  const depth = codes.reduce((most, code) => Math.max(most, code >> 6), 1);
  return { peg, depth, foul, played: codes.length, end: end.slice(0, depth) };
}

/**
 * The disks that the moves themselves point to.
 * @type {(moves: WrittenMoves, claimed: number, setup: Setup, dug: ReturnType<typeof dig>) => number}
 */
function disksMoved(moves, claimed, setup, { depth, foul }) {
  const doubles = isStandard(setup);
  const named = moves.disks.reduce((most, disk) => Math.max(most, disk), 0);
  const nearest = Math.round(Math.log2(claimed + 1));
  const isNear = doubles && Math.abs(2 ** nearest - 1 - claimed) <= Math.max(1, claimed / 50);
  // Without the one move of its largest disk, a solution is still legal for a disk fewer.
  const lacksLargest = doubles && depth > 1 && claimed === 2 ** (depth + 1) - 2;
  if (!foul && claimed === moves.count) return depth + Number(lacksLargest);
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
 * The first peg, unless the list opens legally from another or the tower is to go there.
 * @type {(dug: ReturnType<typeof dig>, goal?: number) => number}
 */
function startPeg({ peg, foul, played }, goal) {
  const opensThere = !foul || played >= LEGAL_OPENING;
  return (opensThere || goal === 0) && peg !== goal ? peg : 0;
}

/**
 * The last peg, unless the list takes the whole tower legally to another or the tower starts there.
 * @type {(pegs: number, start: Position, played: Pick<ReturnType<typeof playOut>, "foul" | "end">) => number}
 */
function goalPeg(pegs, start, { foul, end }) {
  if (!foul && end.length === start.length && isTower(end) && toCode(end) !== toCode(start)) return end[0];
  return isTower(start) && start[0] === pegs - 1 ? 0 : pegs - 1;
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
  const [drawnStart, drawnGoal] = [said.start, said.goal].map((position) =>
    position?.every((peg) => peg < pegs) ? position : undefined,
  );
  // A smaller tower is that of an example.
  const drawn = drawnStart && (drawnStart.length >= moved || !isTower(drawnStart)) ? drawnStart : undefined;
  const stated = drawn?.length ?? said.size(moved);
  const disks = stated ?? moved;
  const ends = said.ends(disks);
  const { from, to } = ends && Math.max(ends.from ?? 0, ends.to) < pegs ? ends : {};
  const start = drawn ?? tower(disks, from ?? startPeg(dug, to));
  const goal =
    drawnGoal?.length === disks
      ? drawnGoal
      : tower(disks, to ?? goalPeg(pegs, start, drawn ? playFreely(pegs, drawn, moves) : dug));
  return { puzzle: { pegs, rules, start, goal }, sizeFrom: stated ? "text" : "moves" };
}
