// A good path between any two positions on four pegs or more, with no claim to be shortest.
// Shared links depend on the order in which it settles ties: do not change that order.
/** @import { Move, Puzzle } from "../position.js" */

import { fromCode, PEGS, toCode, tower } from "../position.js";
import { CLASSIC } from "../puzzle.js";
import { DistanceTable } from "./distance-table.js";
import { bestSplit, carry } from "./frame-stewart.js";
import { shortenPath } from "./shorten-path.js";
import { solveThreePegs } from "./three-pegs.js";
import { backwards, solveByTwoPiles } from "./two-piles.js";

/** A table of this many positions takes about a hundredth of a second. */
const TABLE_SIZE = 2 ** 16;

/** So many pegs are tried for each pile, beginning with the one that frees most large disks. */
const PLACES = 2;

/** @typedef {{ length: number, moves: () => Move[] }} Plan */

/** @type {(code: string) => boolean} */
const isPile = (code) => code === code[0].repeat(code.length);

/** @type {(moves: Iterable<Move>, pegs: number[]) => Move[]} */
const onPegs = (moves, pegs) =>
  Array.from(moves, ({ disk, from, to }) => ({ disk, from: pegs[from], to: pegs[to] }));

class Planner {
  /** @type {Map<string, Plan>} */
  known = new Map();

  /** @param {number} pegs */
  constructor(pegs) {
    this.table = new DistanceTable(
      { pegs, rules: CLASSIC },
      tower(Math.floor(Math.log2(TABLE_SIZE) / Math.log2(pegs)), 0),
    );
  }

  /**
   * @param {string} start
   * @param {string} goal
   * @param {string} pegs the letters of those that may be used
   * @returns {Plan}
   */
  plan(start, goal, pegs) {
    let disks = start.length;
    while (disks && start[disks - 1] === goal[disks - 1]) disks--;
    const [from, to] = [start.slice(0, disks), goal.slice(0, disks)];
    const key = `${from} ${to} ${pegs}`;
    const plan = this.known.get(key) ?? this.#direct(from, to, pegs) ?? this.#parked(from, to, pegs);
    this.known.set(key, plan);
    return plan;
  }

  /** @type {(start: string, goal: string, letters: string) => Plan | undefined} */
  #direct(start, goal, letters) {
    if (!start) return { length: 0, moves: () => [] };
    const pegs = fromCode(letters);
    if (isPile(start) && isPile(goal)) {
      const [from, to] = fromCode(start[0] + goal[0]);
      const task = { smallest: 1, largest: start.length, from, to, pegs, parked: [] };
      return { length: bestSplit(start.length, pegs.length).moves, moves: () => carry(task) };
    }
    if (pegs.length === 3) {
      const [from, to] = [start, goal].map((code) => fromCode(code).map((peg) => pegs.indexOf(peg)));
      const solution = solveThreePegs(from, to);
      return { length: Number(solution.length), moves: () => onPegs(solution.movesFrom(0n), pegs) };
    }
    const { table } = this;
    if (pegs.length < table.graph.pegs || start.length > table.graph.disks) return;
    if (isPile(start)) {
      const { length, moves } = this.plan(goal, start, letters);
      return { length, moves: () => backwards(moves()) };
    }
    if (!isPile(goal)) return;
    // The table gathers on A, so that peg and the goal's change names.
    const [target] = fromCode(goal);
    const names = pegs.with(0, target).with(target, 0);
    const position = fromCode(start.padEnd(table.graph.disks, goal[0])).map((peg) => names[peg]);
    return { length: table.distance(position), moves: () => onPegs(table.movesToGoal(position), names) };
  }

  /**
   * Parks the small disks on a peg that the large ones neither leave nor reach, and moves the large
   * ones with one peg fewer.
   * @type {(start: string, goal: string, pegs: string) => Plan}
   */
  #parked(start, goal, pegs) {
    const { parked } = bestSplit(start.length, pegs.length);
    /** @type {Plan} */
    let best = { length: Infinity, moves: () => [] };
    const places = [...pegs]
      .map((peg) => ({ peg, least: Math.max(start.lastIndexOf(peg), goal.lastIndexOf(peg)) + 1 }))
      .sort((one, other) => one.least - other.least)
      // Pegs that neither position uses are all alike, so one of them is enough to try.
      .filter(({ least }, index) => least || !index);
    for (const { peg, least } of places.slice(0, PLACES)) {
      const count = Math.max(least, parked);
      if (count >= start.length) continue;
      const pile = peg.repeat(count);
      const away = this.plan(start.slice(0, count), pile, pegs);
      const back = this.plan(pile, goal.slice(0, count), pegs);
      if (away.length + back.length >= best.length) continue;
      const across = this.plan(start.slice(count), goal.slice(count), pegs.replace(peg, ""));
      const length = away.length + across.length + back.length;
      const large = () => across.moves().map((move) => ({ ...move, disk: move.disk + count }));
      if (length < best.length)
        best = { length, moves: () => [...away.moves(), ...large(), ...back.moves()] };
    }
    return best;
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {Move[]}
 */
export function solveByParking(puzzle) {
  const { pegs, start, goal } = puzzle;
  const moves =
    pegs === 4
      ? solveByTwoPiles(start, goal)
      : new Planner(pegs).plan(toCode(start), toCode(goal), PEGS.slice(0, pegs)).moves();
  return shortenPath(puzzle, moves);
}
