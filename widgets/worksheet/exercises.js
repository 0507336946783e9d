// Six positions to finish from. An address must give the same ones for ever, so nothing here may change:
// not a band, not the test for a muddle, not the order of the draws.
// generator/puzzle/exercises.py makes the same ones for the build.
/** @import { Position } from "../../client/puzzle/position.js" */

export const FEWEST_DISKS = 3;
export const MOST_DISKS = 8;
export const LARGEST_SEED = 2 ** 32 - 1;

/**
 * By number of disks. Each exercise takes at least one of these numbers of moves, and fewer than the next.
 * Moving disk 7 would take 64 or more, too many to write out, so disks 7 and 8 are always home.
 * @type {Record<number, number[]>}
 */
const BANDS = {
  3: [2, 3, 4, 5, 6, 7, 8],
  4: [3, 6, 8, 10, 12, 14, 16],
  5: [5, 8, 12, 16, 20, 26, 32],
  6: [6, 11, 16, 21, 27, 33, 41],
  7: [8, 14, 20, 26, 32, 39, 46],
  8: [10, 16, 22, 28, 35, 42, 49],
};

/** @typedef {(limit: number) => number} Draw gives a whole number below the limit */

/** @type {(state: number) => Draw} */
const mulberry32 = (state) => (limit) => {
  state = (state + 0x6d2b79f5) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) % limit;
};

/**
 * A position `length` moves from the tower on C. Disk d costs 2^(d-1) moves if it is off its target, and
 * the smaller disks must then gather on the third peg. So the bits of the length say which disks are off.
 * @param {number} length
 * @param {number} disks
 * @param {Draw} below
 */
function positionAt(length, disks, below) {
  /** @type {Position} */
  const position = [];
  let target = 2;
  for (let index = disks; index--; ) {
    const peg = (length >> index) & 1 ? (target + 1 + below(2)) % 3 : target;
    if (peg !== target) target = 3 - target - peg;
    position.unshift(peg);
  }
  return position;
}

/**
 * Many disks are parted from the next size up, and no peg is bare once there are disks enough.
 * @param {Position} position
 */
function isMuddle(position) {
  const parted = position.slice(1).filter((peg, index) => peg !== position[index]).length;
  return parted >= position.length >> 1 && (position.length < 5 || new Set(position).size === 3);
}

/**
 * @param {number} disks
 * @param {number} seed
 * @returns {Position[]} each further from the tower on C than the one before
 */
export function finishingExercises(disks, seed) {
  const below = mulberry32(seed);
  return BANDS[disks].slice(1).map((limit, index) => {
    const least = BANDS[disks][index];
    for (;;) {
      const position = positionAt(least + below(limit - least), disks, below);
      if (isMuddle(position)) return position;
    }
  });
}
