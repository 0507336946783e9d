/** @import { DistanceOracle } from "./distance-oracle.js" */
/** @import { Position } from "./position.js" */
import { playCode } from "./listed-solution.js";

/**
 * How a game's distance to the goal changed. It is plain data, so a worker can send it.
 * @typedef {object} Progress
 * @property {bigint} fewest the distance at the start
 * @property {Int32Array<ArrayBuffer> | bigint[]} drift after each step, from 0, the distance less `fewest`. Under
 *   one-way rules a single move can cost more than 32 bits hold.
 * @property {number} wasted how many moves did not bring the goal one move closer
 * @property {number} firstWasted the first such move, counted from 1; 0 if there is none
 */

/**
 * @param {Progress} progress
 * @param {number} step counted from 1
 */
export const isWasted = ({ drift }, step) => drift[step] >= drift[step - 1];

/**
 * @param {DistanceOracle} oracle
 * @param {Position} start
 * @param {Uint16Array} codes legal moves
 * @returns {Progress}
 */
export function traceProgress(oracle, start, codes) {
  const position = [...start];
  const fewest = oracle.distance(start);
  /** @type {Progress} */
  const progress = { fewest, drift: new Int32Array(codes.length + 1), wasted: 0, firstWasted: 0 };
  for (let step = 1; step <= codes.length; step++) {
    playCode(position, codes[step - 1]);
    const drift = oracle.distance(position) - fewest;
    if (!Array.isArray(progress.drift) && BigInt.asIntN(32, drift) !== drift)
      progress.drift = Array.from(progress.drift, BigInt);
    progress.drift[step] = Array.isArray(progress.drift) ? drift : Number(drift);
    if (!isWasted(progress, step)) continue;
    progress.wasted++;
    progress.firstWasted ||= step;
  }
  return progress;
}
