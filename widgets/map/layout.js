// Three-peg positions as points of the Sierpiński triangle.
/** @import { Position, Solution } from "../../client/puzzle/position.js" */

/** @type {(disks: number) => Position[]} */
export const allPositions = (disks) =>
  disks ? [0, 1, 2].flatMap((peg) => allPositions(disks - 1).map((larger) => [peg, ...larger])) : [[]];

/**
 * Half-moves across from the tower on A, and rows up. B is at the top and C on the right.
 * @param {Position} position
 */
export function mapPoint(position) {
  const corners = [0, 1, 2];
  let [across, up] = [0, 0];
  for (const peg of [...position].reverse()) {
    across = 2 * across + corners[peg];
    up = 2 * up + (corners[peg] % 2);
    // Each third is mirrored, so that it meets the next where the smaller disks are out of the way.
    const [one, other] = [(peg + 1) % 3, (peg + 2) % 3];
    [corners[one], corners[other]] = [corners[other], corners[one]];
  }
  return [across, up];
}

/** Every position on the way, with both ends. @type {(solution: Solution) => Position[]} */
export const routeOf = (solution) =>
  Array.from({ length: Number(solution.length) + 1 }, (_, step) => solution.positionAt(BigInt(step)));

/**
 * Keeps the largest disks, so that a point stays in the same part of the map and a tower stays a tower.
 * @type {<Item>(position: Item[], disks: number) => Item[]}
 */
export const rescale = (position, disks) => [...Array(disks).fill(position[0]), ...position].slice(-disks);
