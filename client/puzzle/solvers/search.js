// Breadth-first search from both ends. It assumes nothing about how often the largest disk moves.
// Shared links depend on the order in which it settles ties: do not change that order.
/** @import { Move, Puzzle } from "../position.js" */
/** @import { Graph } from "./graph.js" */
import { bothWays, MOST_NEIGHBOURS } from "./graph.js";
import { withoutSettled } from "./method.js";

const CYCLE = 7;
const BLOCK_BITS = 5;
/** Other rules can take thousands of rounds, each too narrow to be worth a look at every block. */
const GROUP_BITS = 6;

/** @type {(side: number, depth: number) => number} */
const markOf = (side, depth) => side * 8 + 1 + (depth % CYCLE);

/** @type {(side: number, depth: number) => number} */
const flagOf = (side, depth) => 1 << (side * 2 + (depth % 2));

/**
 * Each position has four bits: 0 if unseen, else the side that reached it and its depth modulo 7.
 * That is enough to walk a path back, if moves can be reversed. There is no queue, whose size nothing would bound: a flag for
 * each block of positions says where a frontier lies, and visiting those in order suits the cache.
 */
class Search {
  found = new Int32Array(MOST_NEIGHBOURS);
  depths = [0, 0];
  widths = [1, 1];
  visited = 0;

  /**
   * @param {Graph[]} graphs by which each side goes on
   * @param {number[]} ends
   * @param {{ marks: Int32Array, flags: Uint8Array }} [spare] an earlier search that was no smaller, whose memory is taken over
   */
  constructor(graphs, ends, spare) {
    const groups = (graphs[0].size >> (BLOCK_BITS + GROUP_BITS)) + 1;
    const words = groups << (GROUP_BITS + BLOCK_BITS - 3);
    this.graphs = graphs;
    this.ends = ends;
    this.marks = spare?.marks.subarray(0, words).fill(0) ?? new Int32Array(words);
    this.flags =
      spare?.flags.subarray(0, groups << GROUP_BITS).fill(0) ?? new Uint8Array(groups << GROUP_BITS);
    this.groupFlags = new Uint8Array(groups);
    ends.forEach((state, side) => {
      this.marks[state >> 3] |= markOf(side, 0) << (state << 2);
      this.flags[state >> BLOCK_BITS] |= flagOf(side, 0);
      this.groupFlags[state >> (BLOCK_BITS + GROUP_BITS)] |= flagOf(side, 0);
    });
  }

  /** @param {number} state */
  markAt(state) {
    return (this.marks[state >> 3] >> (state << 2)) & 15;
  }

  /**
   * Takes one side a move deeper.
   * @param {number} side
   * @returns {number[] | undefined} this side's position and the other's, if the two have met
   */
  deepen(side) {
    const { marks, flags, groupFlags, found } = this;
    const graph = this.graphs[side];
    const depth = this.depths[side];
    const [mark, nextMark] = [markOf(side, depth), markOf(side, depth + 1)];
    const [flag, nextFlag] = [flagOf(side, depth), flagOf(side, depth + 1)];
    let width = 0;
    for (let block = 0; block < flags.length; block++) {
      if (!(block & ((1 << GROUP_BITS) - 1))) {
        if (groupFlags[block >> GROUP_BITS] & flag) groupFlags[block >> GROUP_BITS] ^= flag;
        else block |= (1 << GROUP_BITS) - 1;
      }
      if (!(flags[block] & flag)) continue;
      flags[block] ^= flag;
      for (let state = block << BLOCK_BITS; state < (block + 1) << BLOCK_BITS; state++) {
        if (((marks[state >> 3] >> (state << 2)) & 15) !== mark) continue;
        for (let i = 0, count = graph.neighbours(state, found); i < count; i++) {
          const next = found[i];
          const seen = (marks[next >> 3] >> (next << 2)) & 15;
          if (!seen) {
            marks[next >> 3] |= nextMark << (next << 2);
            flags[next >> BLOCK_BITS] |= nextFlag;
            groupFlags[next >> (BLOCK_BITS + GROUP_BITS)] |= nextFlag;
            width++;
          } else if (seen >> 3 !== side) return [state, next];
        }
      }
    }
    this.depths[side]++;
    this.widths[side] = width;
    this.visited += width;
  }

  /**
   * Under one-way rules a position may also be reached from one that is 6, 13 or 20 moves deeper. That has
   * the same mark as the one sought, and the trail then goes astray.
   * @param {number} side
   * @param {number} state on that side's frontier
   * @returns {number[] | undefined} the positions from there back to that side's end
   */
  trail(side, state) {
    const states = [state];
    for (let depth = this.depths[side] - 1; depth >= 0; depth--) {
      const count = this.graphs[1 - side].neighbours(states[states.length - 1], this.found);
      const next = this.found.subarray(0, count).find((near) => this.markAt(near) === markOf(side, depth));
      if (next === undefined) return;
      states.push(next);
    }
    return states.at(-1) === this.ends[side] ? states : undefined;
  }
}

/**
 * A shortest path. Throws a RangeError if there is not memory enough.
 * @param {Puzzle} puzzle of at most 2^28 positions
 * @param {(moves: number, share: number) => void} [onProgress] told that no path has so few moves, and the
 *   share of all positions seen
 * @returns {Move[]}
 */
export function searchShortest(puzzle, onProgress) {
  /** By the number of disks. @type {Graph[][]} */
  const graphs = [];
  /** @type {Search | undefined} */
  let first;

  /** @type {(part: Puzzle, report?: typeof onProgress) => Move[]} */
  function solve({ start, goal }, report) {
    graphs[start.length] ??= bothWays(puzzle, start.length);
    const [graph] = graphs[start.length];
    const ends = [graph.encode(start), graph.encode(goal)];
    if (ends[0] === ends[1]) return [];
    const search = new Search(graphs[start.length], ends, first);
    first ??= search;
    const { meeting, trails } = meet(search, report);
    /** @param {number[]} states */
    const movesAlong = (states) =>
      states.slice(1).map((next, index) => graph.moveBetween(states[index], next));
    // The meeting lies on a shortest path, so a half whose trail is lost is a smaller puzzle of its own.
    const [before, after] = meeting.map((state) => graph.decode(state));
    return [
      ...(trails[0]
        ? movesAlong(trails[0].reverse())
        : solve(withoutSettled({ ...puzzle, start, goal: before }))),
      ...movesAlong(meeting),
      ...(trails[1] ? movesAlong(trails[1]) : solve(withoutSettled({ ...puzzle, start: after, goal }))),
    ];
  }
  return solve(puzzle, onProgress);
}

/**
 * Runs a search until a move joins its two sides.
 * @param {Search} search
 * @param {(moves: number, share: number) => void} [onProgress]
 */
function meet(search, onProgress) {
  for (;;) {
    const side = search.widths[1] < search.widths[0] ? 1 : 0;
    const met = search.deepen(side);
    if (met) {
      const meeting = side ? met.reverse() : met;
      return { meeting, trails: meeting.map((state, own) => search.trail(own, state)) };
    }
    onProgress?.(search.depths[0] + search.depths[1], search.visited / search.graphs[0].size);
  }
}
