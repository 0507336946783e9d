/**
 * The peg of each disk, smallest disk first; peg A is 0. Every such list is a legal position.
 * @typedef {number[]} Position
 */

/**
 * Disk 1 is the smallest.
 * @template [Name=number]
 * @typedef {{ disk: Name, from: number, to: number }} Move
 */

/**
 * `rules` is "classic", "adjacent", "cyclic", or else the allowed moves in order: "AB,BA,BC,CA".
 * @typedef {{ pegs: number, rules: string, start: Position, goal: Position }} Puzzle
 */

/**
 * What the board, player, table and exporter work with. Indexes run from 0, so `moveAt(i)`
 * leads from `positionAt(i)` to `positionAt(i + 1n)`.
 * @template [State=Position]
 * @template [Name=number]
 * @typedef {object} Solution
 * @property {number} pegs
 * @property {string} [rules] classic if absent
 * @property {bigint} length
 * @property {(index: bigint) => Move<Name>} moveAt
 * @property {(index: bigint) => State} positionAt
 * @property {(index: bigint) => Generator<Move<Name>, void>} movesFrom
 */

export const PEGS = "ABCDEFGH";

/** @type {(position: Position) => string} */
export const toCode = (position) => position.map((peg) => PEGS[peg]).join("");

/** @type {(code: string) => Position} */
export const fromCode = (code) => [...code].map((letter) => PEGS.indexOf(letter));

/** @type {(disks: number, peg: number) => Position} */
export const tower = (disks, peg) => Array(disks).fill(peg);

/** @type {(position: Position) => boolean} */
export const isTower = (position) => position.every((peg) => peg === position[0]);

/**
 * The smallest disk on a peg, or 0 if the peg is empty.
 * @type {(position: Position, peg: number) => number}
 */
export const topDisk = (position, peg) => position.indexOf(peg) + 1;
