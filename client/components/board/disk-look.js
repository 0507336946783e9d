// How the disks of a tower are drawn and spoken of.
// generator/figures/board.py draws the same picture, and a test compares the two.
/** @import { Position } from "../../puzzle/position.js" */
/** @import { Look } from "./board.js" */
import { isTower, toCode } from "../../puzzle/position.js";
import { describeMove, describePeg } from "./move-text.js";

export const WIDTH = 600;
const TALLEST_STACK = 216;
const THINNEST_NUMBERED = 13;

/** With more disks, each is too thin to carry its number. */
export const MOST_NUMBERED = Math.floor(TALLEST_STACK / THINNEST_NUMBERED);

/** @type {(number: number) => number} */
export const round = (number) => (Math.sign(number) * Math.round(Math.abs(number) * 100)) / 100;

/** @type {(size: number, sizes: number, pegs: number) => number} */
export const diskWidth = (size, sizes, pegs) => (WIDTH / pegs) * (0.22 + (0.72 * size) / sizes);

/** @type {(disks: number) => number} */
export const diskHeight = (disks) => Math.min(38, TALLEST_STACK / disks);

/** @type {(size: number, sizes: number) => string} */
export function diskColour(size, sizes) {
  const share = (size - 1) / Math.max(sizes - 1, 1);
  return `oklch(${round(87 - 18 * share)}% 0.115 ${round(448 - 185 * share)})`;
}

/** Around its centre. @type {(width: number, height: number, colour: string) => string} */
export const drawDisk = (width, height, colour) =>
  `<rect x="${round(-width / 2)}" y="${round(-height * 0.47)}" width="${round(width)}"` +
  ` height="${round(height * 0.94)}" rx="${round(Math.min(height * 0.4, 12))}" fill="${colour}"/>`;

/** @type {(label: string | number, size: number) => string} */
export const drawLabel = (label, size) =>
  `<text y="${round(size * 0.35)}" font-size="${round(size)}">${label}</text>`;

/** @type {(label: string | number, height: number) => string} */
export const labelDisk = (label, height) =>
  height < THINNEST_NUMBERED ? "" : drawLabel(label, Math.min(height * 0.8, 22));

/** @type {Look<Position, number>} */
export const DISKS = {
  count: (position) => position.length,
  pilesOf: (position, pegs) =>
    Array.from({ length: pegs }, (_none, peg) =>
      position.flatMap((at, index) => (at === peg ? index + 1 : [])).reverse(),
    ),
  height: diskHeight,
  draw: (disk, disks, pegs) =>
    drawDisk(diskWidth(disk, disks, pegs), diskHeight(disks), diskColour(disk, disks)) +
    labelDisk(disk, diskHeight(disks)),
  describePeg,
  describeMove,
  toCode,
  name: (start) => `${start.length}-disks${isTower(start) ? "" : `-${toCode(start)}`}`,
};
