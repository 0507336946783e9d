// The moves that a run stands for, by the conventions that docs/checking.md states.
/** @import { Puzzle } from "../../../client/puzzle/position.js" */
/** @import { WrittenMoves } from "../../../client/puzzle/rules.js" */
/** @import { Run } from "./run.js" */
/** @import { Role, Wording } from "./wording.js" */
import { isTower, PEGS, toCode } from "../../../client/puzzle/position.js";
import { playOut } from "../../../client/puzzle/rules.js";

/** @typedef {{ moves: WrittenMoves, roles: Exclude<Role, "number">[], pegNames: string[] }} Meaning */

/** @typedef {{ disks?: string[], from: string[], to: string[] }} Columns */

const MOST_DISKS = 64;

/** @type {(puzzle: Puzzle, moves: WrittenMoves) => boolean} */
export function solves(puzzle, moves) {
  const { foul, end } = playOut(puzzle, moves);
  return !foul && toCode(end) === toCode(puzzle.goal);
}

/** @type {(column: string[]) => boolean} */
const countsFromOne = (column) => column.every((value, index) => Number(value) === index + 1);

/** Only values, marks and arrows. @type {(wording: Wording) => boolean} */
const isWordless = ({ tokens }) => tokens.every(({ role, text }) => role || !/\p{L}/u.test(text));

/** "A to C" above a whole solution may be its heading. @type {(puzzle: Puzzle, moves: WrittenMoves) => boolean} */
export function opensWithTask(puzzle, { count, disks, from, to }) {
  const rest = { count: count - 1, disks: disks.subarray(1), from: from.subarray(1), to: to.subarray(1) };
  return from[0] === puzzle.start[0] && to[0] === puzzle.goal[0] && solves(puzzle, rest);
}

/** What each of the puzzle's pegs is called. @type {(wording: Wording, puzzle: Puzzle, firstNumber: number) => string[][]} */
function namePegs({ pegKind, names }, { pegs, start, goal }, firstNumber) {
  const all = [...PEGS.slice(0, pegs)];
  if (pegKind === "letter") return all.map((letter) => [letter, letter.toLowerCase()]);
  if (pegKind === "number") return all.map((_letter, peg) => [`${peg + firstNumber}`]);
  if (pegs > 3) return [];
  if (pegKind === "places") return names;
  if (!isTower(start) || !isTower(goal) || start[0] === goal[0]) return [];
  return all.map((_letter, peg) => names[peg === start[0] ? 0 : peg === goal[0] ? 2 : 1]);
}

/**
 * @param {Columns} columns
 * @param {string[][]} pegNames
 * @param {(written: number) => number} diskOf
 * @returns {WrittenMoves | undefined} nothing if a value is no peg of the puzzle, or no disk of any
 */
function toMoves({ disks, from, to }, pegNames, diskOf = (written) => written) {
  const pegs = new Map(pegNames.flatMap((names, peg) => names.map((name) => [name, peg])));
  const count = from.length;
  const moves = {
    count,
    disks: new Uint16Array(count),
    from: new Uint8Array(count),
    to: new Uint8Array(count),
  };
  for (let index = 0; index < count; index++) {
    const source = pegs.get(from[index]) ?? pegs.get(from[index].toLowerCase());
    const target = pegs.get(to[index]) ?? pegs.get(to[index].toLowerCase());
    const disk = disks ? diskOf(Number(disks[index])) : 0;
    if (source === undefined || target === undefined || (disks && (disk < 1 || disk > MOST_DISKS))) return;
    [moves.disks[index], moves.from[index], moves.to[index]] = [disk, source, target];
  }
  return moves;
}

/** Each pair as a disk and its new peg, with pegs from 1. @type {(disks: string[], to: string[], puzzle: Puzzle) => Columns} */
function asDestinations(disks, to, { start }) {
  const pegs = new Map(start.map((peg, index) => [`${index + 1}`, `${peg + 1}`]));
  const from = disks.map((disk, index) => {
    const left = pegs.get(disk) ?? "";
    pegs.set(disk, to[index]);
    return left;
  });
  return { disks, from, to };
}

/**
 * Pegs from 0, the largest disk as 1, disks from 0, or the disk in another place.
 * @type {(wording: Wording, columns: Columns, puzzle: Puzzle) => boolean}
 */
function solvesOtherwise(wording, columns, puzzle) {
  const { disks, from, to } = columns;
  const orders = [columns];
  if (wording.pegKind === "number" && !disks) orders.push(asDestinations(from, to, puzzle));
  if (disks && isWordless(wording))
    orders.push({ disks: to, from: disks, to: from }, { disks: from, from: disks, to });
  /** @type {((written: number) => number)[]} */
  const numberings = [(disk) => disk, (disk) => puzzle.start.length + 1 - disk, (disk) => disk + 1];
  for (const order of orders)
    for (const firstPeg of [0, 1])
      for (const diskOf of numberings) {
        const moves = toMoves(order, namePegs(wording, puzzle, firstPeg), diskOf);
        if (moves && solves(puzzle, moves)) return true;
      }
  return false;
}

/** @type {(wording: Wording, run: Run, puzzle: Puzzle) => Meaning | undefined} */
export function readMeaning(wording, { columns }, puzzle) {
  const written = wording.tokens.flatMap(({ role }) => role ?? []);
  const size = puzzle.start.length;
  // A number that no word explains is the disk, unless it counts on past the disks. In [1, 0, 2] it always is.
  const loose = columns[written.indexOf("number")];
  const isTuple =
    wording.pegKind === "number" && /^[[(].*[\])]$/.test(wording.tokens.map(({ text }) => text).join(""));
  const couldBeStep = Boolean(loose) && !isTuple;
  const isStep = couldBeStep && loose.length > size && countsFromOne(loose);
  const roles = written.map((role) => (role !== "number" ? role : isStep ? "step" : "disk"));
  const [steps, disks, from, to] = /** @type {const} */ (["step", "disk", "from", "to"]).map(
    (role) => columns[roles.indexOf(role)],
  );
  if (steps && !countsFromOne(steps)) return;
  if (loose && !isStep && loose.some((disk) => Number(disk) > size)) return;
  // So few rows of four numbers may be two moves a line.
  if (wording.pegKind === "number" && isWordless(wording) && roles.length === 4 && from.length <= puzzle.pegs)
    return;

  const pegNames = namePegs(wording, puzzle, from.includes("0") || to.includes("0") ? 0 : 1);
  const moves = toMoves({ disks, from, to }, pegNames);
  if (!moves) return;
  const { foul, end } = playOut(puzzle, moves);
  const neverFalls = () => loose.every((value, index) => !index || Number(value) >= Number(loose[index - 1]));
  if (foul?.rule === "wrong-disk" && couldBeStep && neverFalls()) return;
  // Nobody means to leave a disk where it is, so "AA" is rather something other than a move.
  if (foul?.rule === "same-peg" && isWordless(wording) && !isTuple) return;
  const isFaulty = foul || toCode(end) !== toCode(puzzle.goal);
  if (isFaulty && solvesOtherwise(wording, { disks, from, to }, puzzle)) return;
  return {
    moves,
    roles,
    pegNames: pegNames.map(
      (names) => names.find((name) => from.includes(name) || to.includes(name)) ?? names[0],
    ),
  };
}
