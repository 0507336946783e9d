// Three pegs under any rules that leave every puzzle solvable.
//
// The largest disk never blocks another, so on a shortest path it never returns to a peg: it stays,
// goes straight, or goes by the third peg. Each time, all smaller disks must be on the remaining peg.
// That leaves smaller puzzles whose ends are towers, the start or the goal: 16 for each number of disks.
/** @import { Move, Puzzle, Solution } from "../position.js" */
/** @import { Setup } from "../puzzle.js" */
import { allows } from "../puzzle.js";

/**
 * A shortest way for some smallest disks. Its `moves` are those of the largest, and stand between the
 * `parts` that the others play.
 * @typedef {{ length: bigint, pegs: number[], moves: Move[], parts: Plan[] }} Plan `pegs` are those the largest visits
 */

/** An end of a smaller puzzle is a peg, for the tower there, or this, for the puzzle's own start or goal. */
const OWN = 3;

/**
 * The lists of pegs by which a disk can get from one to another. The straight way comes first, and wins a tie.
 * @type {(setup: Setup, from: number, to: number) => number[][]}
 */
export function waysBetween(setup, from, to) {
  if (from === to) return [[from]];
  return [
    [from, to],
    [from, 3 - from - to, to],
  ].filter((pegs) => pegs.slice(1).every((peg, index) => allows(setup, pegs[index], peg)));
}

/** Plans between towers serve every puzzle under the same rules. By rules, disk and ends. @type {Map<string, Plan[]>} */
const towerPlans = new Map();

/** @type {(puzzle: Puzzle) => Plan} */
function planFor(puzzle) {
  /** By the two ends. @type {Plan[]} */
  let plans = Array(16).fill({ length: 0n, pegs: [], moves: [], parts: [] });
  const ways = [0, 1, 2].map((from) => [0, 1, 2].map((to) => waysBetween(puzzle, from, to)));
  const known = towerPlans.get(puzzle.rules) ?? [];
  towerPlans.set(puzzle.rules, known);
  for (let disk = 1; disk <= puzzle.start.length; disk++) {
    const smaller = plans;
    plans = smaller.map((_plan, ends) => {
      const [first, last, place] = [ends >> 2, ends & 3, 16 * disk + ends];
      if (known[place]) return known[place];
      const from = first === OWN ? puzzle.start[disk - 1] : first;
      const to = last === OWN ? puzzle.goal[disk - 1] : last;
      const candidates = ways[from][to].map((pegs) => {
        const moves = pegs.slice(1).map((peg, index) => ({ disk, from: pegs[index], to: peg }));
        const stops = [first, ...moves.map((move) => 3 - move.from - move.to), last];
        const parts = pegs.map((_peg, index) => smaller[4 * stops[index] + stops[index + 1]]);
        return {
          length: parts.reduce((sum, part) => sum + part.length, BigInt(moves.length)),
          pegs,
          moves,
          parts,
        };
      });
      const best = candidates.reduce((one, other) => (other.length < one.length ? other : one));
      if (first !== OWN && last !== OWN) known[place] = best;
      return best;
    });
  }
  return plans[4 * OWN + OWN];
}

/**
 * Where a plan stands after some moves: for each disk, largest first, its plan and how many of its moves are made.
 * @type {(whole: Plan, index: bigint) => { plan: Plan, made: number }[]}
 */
function descend(whole, index) {
  const path = [];
  for (let [plan, left] = [whole, index]; plan.parts.length; ) {
    let made = 0;
    while (made < plan.moves.length && left > plan.parts[made].length) left -= plan.parts[made++].length + 1n;
    path.push({ plan, made });
    plan = plan.parts[made];
  }
  return path;
}

/**
 * A shortest path between any two positions.
 * @param {Puzzle} puzzle on three pegs
 * @returns {Solution & { crossings: bigint[] }} `crossings` numbers, from 1, the moves of the largest disk to move
 */
export function solveUnderRules(puzzle) {
  const whole = planFor(puzzle);

  /** @type {(index: bigint) => Generator<Move, void>} */
  function* movesFrom(index) {
    const path = descend(whole, index);
    while (path.length) {
      const last = path[path.length - 1];
      if (last.made === last.plan.moves.length) path.pop();
      else {
        yield last.plan.moves[last.made++];
        for (let plan = last.plan.parts[last.made]; plan.length; plan = plan.parts[0])
          path.push({ plan, made: 0 });
      }
    }
  }

  let [largest, step] = [whole, 0n];
  while (largest.length && !largest.moves.length) [largest] = largest.parts;
  return {
    pegs: 3,
    rules: puzzle.rules,
    length: whole.length,
    crossings: largest.moves.map((_move, index) => {
      step += largest.parts[index].length + 1n;
      return step;
    }),
    moveAt: (index) => /** @type {Move} */ (movesFrom(index).next().value),
    positionAt: (index) =>
      descend(whole, index)
        .map(({ plan, made }) => plan.pegs[made])
        .reverse(),
    movesFrom,
  };
}
