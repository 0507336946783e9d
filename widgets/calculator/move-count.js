// The Frame–Stewart count in closed form. Each added disk costs a power of two, and on p pegs
// the cost 2^j occurs C(j + p − 3, p − 3) times.
import { isClassic } from "../../client/puzzle/puzzle.js";
import { towerCounts } from "../../client/puzzle/solvers/rule-counts.js";

/** A tower to move. Its two pegs matter only under other rules. @typedef {{ disks: number, pegs: number, rules: string, from: number, to: number }} Task */
/** @typedef {{ disks: bigint, power: bigint }} Tier that many disks, which each cost 2^power moves */

/**
 * @param {number} pegs
 * @returns {Generator<Tier, never>} without end, cheapest first
 */
function* tiers(pegs) {
  for (let power = 0n, disks = 1n; ; power++) {
    yield { disks, power };
    disks = (disks * (power + BigInt(pegs - 2))) / (power + 1n);
  }
}

/**
 * The terms of the sum for a tower. Its last tier may be only partly filled.
 * @param {number} disks
 * @param {number} pegs
 * @returns {Tier[]}
 */
export function towerTiers(disks, pegs) {
  const found = [];
  let left = BigInt(disks);
  for (const tier of tiers(pegs)) {
    if (!left) break;
    const taken = tier.disks < left ? tier.disks : left;
    found.push({ disks: taken, power: tier.power });
    left -= taken;
  }
  return found;
}

/** @type {(disks: number, pegs: number) => bigint} */
export const countMoves = (disks, pegs) =>
  towerTiers(disks, pegs).reduce((sum, tier) => sum + (tier.disks << tier.power), 0n);

/**
 * The tallest tower whose count is at most `moves`.
 * @param {bigint} moves
 * @param {number} pegs
 */
export function disksWithin(moves, pegs) {
  let [tallest, left] = [0n, moves];
  const endless = tiers(pegs);
  for (;;) {
    const { disks, power } = endless.next().value;
    if (left < disks << power) return tallest + (left >> power);
    tallest += disks;
    left -= disks << power;
  }
}

/** @type {(task: Task) => bigint} */
export function movesFor(task) {
  if (isClassic(task)) return countMoves(task.disks, task.pegs);
  const counts = towerCounts(task);
  for (let disks = 0; disks < task.disks; disks++) counts.next();
  return counts.next().value[task.from][task.to];
}

/**
 * The tallest tower that takes at most `moves`. There is none if it is already on its goal.
 * @type {(task: Task, moves: bigint) => bigint | undefined}
 */
export function tallestFor(task, moves) {
  if (isClassic(task)) return disksWithin(moves, task.pegs);
  if (task.from === task.to) return;
  const counts = towerCounts(task);
  let disks = -1n;
  while (counts.next().value[task.from][task.to] <= moves) disks++;
  return disks;
}
