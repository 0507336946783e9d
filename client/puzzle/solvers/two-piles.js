// A good path on four pegs. The largest misplaced disk crosses once, while the smaller ones wait in
// two piles on the spare pegs; the best way to split them is found by recursion.
// Shared links depend on the order in which it settles ties: do not change that order.
/** @import { Move, Position } from "../position.js" */
import { CLASSIC } from "../puzzle.js";
import { DistanceTable } from "./distance-table.js";
import { bestSplit } from "./frame-stewart.js";

/** So many of the smallest disks leave the start, and reach the goal, by exact search. */
const SEARCHED = 8;

/** So many disks below the largest misplaced one may wait under the small pile. Each adds much work. */
const BURIABLE = 3;

// A layout is one of the two ends, or two piles packed in a number. Four bits are enough for the
// count of large disks: Frame–Stewart carries at most eleven of 64 on three pegs.
const START = 1 << 16;
const GOAL = START + 1;

/**
 * The `count` largest disks on peg `large` and the others on peg `small`, except that each bit of
 * `buried`, from the largest disk, puts one of the large disks under the small ones.
 * @type {(buried: number, count: number, small: number, large: number) => number}
 */
const piles = (buried, count, small, large) =>
  (buried << 8) | (count << 4) | (small << 2) | (count ? large : small);

/** @type {(layout: number) => number} */
const withoutLargest = (layout) =>
  layout < 16 || layout >= START
    ? layout
    : piles(layout >> 9, ((layout >> 4) & 15) - 1, (layout >> 2) & 3, layout & 3);

/** @type {(peg: number, layout: number) => number} */
const roleOf = (peg, layout) => (peg === ((layout >> 2) & 3) ? 0 : peg === (layout & 3) ? 1 : 2);

/**
 * Pairs of layouts that differ only in the names of the pegs share a key.
 * @type {(disks: number, from: number, to: number) => number}
 */
function keyOf(disks, from, to) {
  if (from === START) return (disks << 24) | (9 << 20) | to;
  if (to === GOAL) return (disks << 24) | (10 << 20) | from;
  const roles = roleOf((to >> 2) & 3, from) * 3 + roleOf(to & 3, from);
  return (disks << 24) | (roles << 20) | ((from >> 4) << 10) | (to >> 4);
}

/** The two pegs left over, for each pair of pegs. */
const SPARES = Array.from({ length: 16 }, (_spares, pair) =>
  [0, 1, 2, 3].filter((peg) => peg !== pair >> 2 && peg !== (pair & 3)),
);

class TwoPiles {
  /** @type {(DistanceTable | undefined)[]} */
  tables = [];
  /** @type {Map<number, number>} */
  lengths = new Map();

  /** @param {Position[]} ends the start and the goal */
  constructor(ends) {
    this.ends = ends;
    const [start, goal] = ends;
    this.firstBuriable = start.findLastIndex((peg, index) => peg !== goal[index]) + 1 - BURIABLE;
  }

  /** @type {(disks: number, layout: number) => number} */
  pegOfLargest(disks, layout) {
    return layout < START ? (layout & 256 ? layout >> 2 : layout) & 3 : this.ends[layout - START][disks - 1];
  }

  /**
   * The table of the one end among two layouts, and the other layout as a position in that table.
   * @type {(disks: number, from: number, to: number) => { table: DistanceTable, position: Position }}
   */
  lookUp(disks, from, to) {
    const side = from === START ? 0 : 1;
    const end = this.ends[side].slice(0, SEARCHED);
    const table = this.tables[side] ?? new DistanceTable({ pegs: 4, rules: CLASSIC }, end);
    this.tables[side] = table;
    const position = [...end];
    for (let disk = disks, layout = side ? from : to; disk; disk--, layout = withoutLargest(layout)) {
      position[disk - 1] = this.pegOfLargest(disk, layout);
    }
    return { table, position };
  }

  /** @type {(disks: number, from: number, to: number) => boolean} */
  isSearched(disks, from, to) {
    return disks <= SEARCHED && (from === START) !== (to === GOAL);
  }

  /** @type {(disks: number, from: number, to: number) => number} */
  length(disks, from, to) {
    if (!disks) return 0;
    const key = keyOf(disks, from, to);
    let length = this.lengths.get(key);
    if (length === undefined) {
      length = this.measure(disks, from, to);
      this.lengths.set(key, length);
    }
    return length;
  }

  /** @type {(disks: number, from: number, to: number) => number} */
  measure(disks, from, to) {
    if (this.isSearched(disks, from, to)) {
      const { table, position } = this.lookUp(disks, from, to);
      return table.distance(position);
    }
    if (this.pegOfLargest(disks, from) !== this.pegOfLargest(disks, to))
      return this.crossing(disks, from, to).length;
    return this.length(disks - 1, withoutLargest(from), withoutLargest(to));
  }

  /**
   * The best layout for the smaller disks while the largest crosses.
   * @type {(disks: number, from: number, to: number) => { length: number, layout: number }}
   */
  crossing(disks, from, to) {
    const spares = SPARES[this.pegOfLargest(disks, from) * 4 + this.pegOfLargest(disks, to)];
    const before = withoutLargest(from);
    const after = withoutLargest(to);
    const most = Math.max(Math.min(disks - bestSplit(disks, 4).parked + 1, disks - 2), 0);
    // Burying pays where large disks lie scattered, which is next to the ends.
    const buriable = from === START || to === GOAL ? Math.max(disks - this.firstBuriable, 0) : 0;
    const best = { length: Infinity, layout: 0 };
    for (let count = 0; count <= most; count++) {
      const choices = 2 << Math.min(buriable, Math.max(count - 1, 0));
      for (let choice = 0; choice < choices; choice++) {
        const layout = piles(choice >> 1, count, spares[choice & 1], spares[1 - (choice & 1)]);
        const length = this.length(disks - 1, before, layout) + 1 + this.length(disks - 1, layout, after);
        if (length >= best.length) continue;
        best.length = length;
        best.layout = layout;
      }
    }
    return best;
  }

  /** @type {(disks: number, from: number, to: number, moves: Move[]) => Move[]} */
  walk(disks, from, to, moves) {
    if (!this.length(disks, from, to)) return moves;
    if (this.isSearched(disks, from, to)) {
      const { table, position } = this.lookUp(disks, from, to);
      const path = [...table.movesToGoal(position)];
      moves.push(...(from === START ? backwards(path) : path));
      return moves;
    }
    const move = { disk: disks, from: this.pegOfLargest(disks, from), to: this.pegOfLargest(disks, to) };
    if (move.from === move.to) return this.walk(disks - 1, withoutLargest(from), withoutLargest(to), moves);
    const { layout } = this.crossing(disks, from, to);
    this.walk(disks - 1, withoutLargest(from), layout, moves).push(move);
    return this.walk(disks - 1, layout, withoutLargest(to), moves);
  }
}

/** @type {(moves: Move[]) => Move[]} */
export const backwards = (moves) =>
  moves.map(({ disk, from, to }) => ({ disk, from: to, to: from })).reverse();

/** @type {(start: Position, goal: Position) => Move[]} */
export const solveByTwoPiles = (start, goal) =>
  new TwoPiles([start, goal]).walk(start.length, START, GOAL, []);
