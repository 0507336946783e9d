// The map as SVG. generator/figures/map.py draws the same classic picture, and a test compares the two.
/** @import { Position } from "../../client/puzzle/position.js" */

import { fromCode, tower } from "../../client/puzzle/position.js";
import { allows, CLASSIC } from "../../client/puzzle/puzzle.js";
import { allPositions, mapPoint } from "./layout.js";

const [LEFT, BOTTOM, SIDE, HEIGHT] = [34, 511, 532, 461];

/** Round a region: the peg of its disk, then of all smaller ones. Each pair of corners is one move. */
const RING = ["AC", "BC", "BA", "CA", "CB", "AB"].map(fromCode);

/** @param {Position} position */
export function spotOf(position) {
  const [across, up] = mapPoint(position);
  const moves = 2 ** position.length - 1;
  const spot = [LEFT + (SIDE * across) / 2 / moves, BOTTOM - (HEIGHT * up) / moves];
  return spot.map((number) => Math.round(number * 10) / 10);
}

/** A finger may miss the triangle by this much. */
const MARGIN = 30;

/** @param {{ x: number, y: number }} point */
export function isOnMap({ x, y }) {
  const halfWidth = (SIDE / 2) * (1 - (BOTTOM - y) / HEIGHT);
  return y < BOTTOM + MARGIN && Math.abs(x - LEFT - SIDE / 2) < halfWidth + MARGIN;
}

/** @type {(positions: Position[]) => string} */
export const lineThrough = (positions) =>
  `M${[...new Set(positions.map((at) => `${spotOf(at)}`))].join(" ")}`;

/**
 * The line between two neighbouring positions: none if the rules forbid both moves, and with an arrowhead
 * halfway if they allow only one.
 * @type {(ends: Position[], disk: number, rules: string) => string}
 */
function edge(ends, disk, rules) {
  const [one, other] = ends.map((position) => position[disk - 1]);
  const [there, back] = [allows({ pegs: 3, rules }, one, other), allows({ pegs: 3, rules }, other, one)];
  if (there === back) return there ? lineThrough(ends) : "";
  const [[x, y], [toX, toY]] = (there ? ends : ends.toReversed()).map(spotOf);
  /** @type {(along: number, aside: number) => string} */
  const point = (along, aside) =>
    `${[x + along * (toX - x) + aside * (toY - y), y + along * (toY - y) - aside * (toX - x)].map((each) => each.toFixed(1))}`;
  return `${lineThrough(ends)}M${point(0.42, 0.12)} ${point(0.6, 0)} ${point(0.42, -0.12)}`;
}

/**
 * The regions in the colours of their disks, a line for each move and a dot for each position.
 * @param {string[]} colours one for each disk
 */
export function mapShapes(colours, rules = CLASSIC) {
  const disks = colours.length;
  let [regions, moves] = ["", ""];
  for (let disk = 1; disk <= disks; disk++) {
    const rings = allPositions(disks - disk).map((larger) =>
      RING.map(([peg, smaller]) => [...tower(disk - 1, smaller), peg, ...larger]),
    );
    regions += `<path class="region" fill="${colours[disk - 1]}" d="${rings.map(lineThrough).join("")}"/>`;
    for (const ring of rings) for (const at of [0, 2, 4]) moves += edge(ring.slice(at, at + 2), disk, rules);
  }
  const dots = allPositions(disks).map((position) => `${lineThrough([position])}h0`);
  return `${regions}<path class="edges" d="${moves}"/><path class="dots" d="${dots.join("")}"/>`;
}
