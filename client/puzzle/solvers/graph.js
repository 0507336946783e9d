// Positions as numbers, for searching: one digit a disk in base `pegs`, the smallest disk lowest.
/** @import { Move, Position } from "../position.js" */
/** @import { Setup } from "../puzzle.js" */
import { allowedMoves, allows } from "../puzzle.js";

/** More than the moves of any position: one for each pair of eight pegs. */
export const MOST_NEIGHBOURS = 32;

/**
 * For every placing of some neighbouring disks: the pegs they stand on, and the moves among them.
 * Moves are in the order of the disk and then of its target, which settles ties in a search.
 * @param {number} pegs
 * @param {number} disks
 * @param {number} unit the place value of the smallest of them
 * @param {(from: number, to: number) => boolean} isAllowed
 */
function tabulate(pegs, disks, unit, isAllowed) {
  const size = pegs ** disks;
  const occupied = new Uint8Array(size);
  const firsts = new Int32Array(size + 1);
  const changes = new Int32Array((size * pegs * (pegs - 1)) / 2);
  const pairs = new Uint8Array(changes.length);
  let count = 0;
  for (let placing = 0; placing < size; placing++) {
    for (let place = 1; place < size; place *= pegs) {
      const from = Math.floor(placing / place) % pegs;
      if (occupied[placing] & (1 << from)) continue;
      occupied[placing] |= 1 << from;
      for (let to = 0; to < pegs; to++) {
        if (occupied[placing] & (1 << to) || !isAllowed(from, to)) continue;
        changes[count] = (to - from) * place * unit;
        pairs[count++] = (1 << from) | (1 << to);
      }
    }
    firsts[placing + 1] = count;
  }
  return { occupied, firsts, changes, pairs };
}

export class Graph {
  /**
   * The small and the large half of the disks are tabulated apart, so the tables stay small.
   * @param {Setup} setup
   * @param {number} disks
   * @param {boolean} backwards every move then leads to where it came from
   */
  constructor(setup, disks, backwards = false) {
    const { pegs } = setup;
    /** @type {(from: number, to: number) => boolean} */
    const isAllowed = (from, to) => (backwards ? allows(setup, to, from) : allows(setup, from, to));
    const small = Math.ceil(disks / 2);
    this.pegs = pegs;
    this.disks = disks;
    this.size = pegs ** disks;
    this.unit = (pegs ** small) | 0;
    this.small = tabulate(pegs, small, 1, isAllowed);
    this.large = tabulate(pegs, disks - small, this.unit, isAllowed);
  }

  /** @param {Position} position */
  encode(position) {
    return position.reduceRight((state, peg) => state * this.pegs + peg, 0);
  }

  /**
   * @param {number} state
   * @returns {Position}
   */
  decode(state) {
    return Array.from(
      { length: this.disks },
      (_peg, index) => Math.floor(state / this.pegs ** index) % this.pegs,
    );
  }

  /**
   * @param {number} state
   * @param {Int32Array} found receives the states that are one move away
   * @returns {number} how many
   */
  neighbours(state, found) {
    const { small, large } = this;
    const high = (state / this.unit) | 0;
    const low = state - high * this.unit;
    let count = 0;
    for (let i = small.firsts[low], end = small.firsts[low + 1]; i < end; i++)
      found[count++] = state + small.changes[i];
    const blocked = small.occupied[low];
    for (let i = large.firsts[high], end = large.firsts[high + 1]; i < end; i++) {
      if (!(large.pairs[i] & blocked)) found[count++] = state + large.changes[i];
    }
    return count;
  }

  /**
   * @param {number} state
   * @param {number} next one of its neighbours
   * @returns {Move}
   */
  moveBetween(state, next) {
    const [before, after] = [this.decode(state), this.decode(next)];
    const index = before.findIndex((peg, disk) => peg !== after[disk]);
    return { disk: index + 1, from: before[index], to: after[index] };
  }
}

/**
 * The graph of the moves, and of the moves taken back. They are one if every move can be reversed.
 * @type {(setup: Setup, disks: number) => Graph[]}
 */
export function bothWays(setup, disks) {
  const forwards = new Graph(setup, disks);
  const isReversible = allowedMoves(setup).every(([from, to]) => allows(setup, to, from));
  return [forwards, isReversible ? forwards : new Graph(setup, disks, true)];
}
