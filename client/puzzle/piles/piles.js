// Positions in which the order of a pile matters, or a piece has a face.
/** @import { Move, Solution } from "../position.js" */

/**
 * Three piles, each bottom first. A piece is written as it lies: its size, if it has one, and its colour.
 * @typedef {string[][]} Piles
 */

/** @typedef {[from: number, to: number]} Step */

/**
 * @typedef {object} Piece
 * @property {string} name the same whichever way up it lies
 * @property {number} size 0 for a ball
 * @property {string} colour a letter
 * @property {string} moved how it lies after a move
 */

/**
 * The rules, as the build tabulates them from a file in widgets/piles/families/.
 * @typedef {object} Family
 * @property {string} name
 * @property {Record<string, Piece>} pieces by how each is written, smallest first
 * @property {number[]} room the pieces that each peg holds; empty if there is no limit
 * @property {string[][]} usual the start and the goal, for each number of sizes from 1
 * @property {Record<string, string[]>} fouls under each reason, the pairs "piece top" that it forbids
 */

const STRIDE = 256;

/** @type {(piles: Piles) => string} */
export const writePiles = (piles) => piles.map((pile) => pile.join("")).join();

/** @type {(family: Family, piece: string, top: string | undefined) => string | undefined} */
export const reasonAgainst = ({ fouls }, piece, top) =>
  Object.keys(fouls).find((reason) => fouls[reason].includes(`${piece} ${top}`));

/**
 * Makes a move in place, and asks no rule.
 * @type {(pieces: Family["pieces"], piles: Piles, step: Step) => Move<string>}
 */
export function movePiece(pieces, piles, [from, to]) {
  const { name, moved } = pieces[`${piles[from].pop()}`];
  piles[to].push(moved);
  return { disk: name, from, to };
}

/**
 * A position is kept every `STRIDE` moves, so seeking costs the same at any length.
 * @type {(pieces: Family["pieces"], start: Piles, steps: Step[]) => Solution<Piles, string>}
 */
export function pileSolution(pieces, start, steps) {
  const piles = structuredClone(start);
  const kept = [start];
  const moves = steps.map((step, index) => {
    const move = movePiece(pieces, piles, step);
    if ((index + 1) % STRIDE === 0) kept.push(structuredClone(piles));
    return move;
  });
  return {
    pegs: 3,
    length: BigInt(moves.length),
    moveAt: (index) => moves[Number(index)],
    positionAt(index) {
      const end = Number(index);
      const position = structuredClone(kept[Math.floor(end / STRIDE)]);
      for (const step of steps.slice(end - (end % STRIDE), end)) movePiece(pieces, position, step);
      return position;
    },
    *movesFrom(index) {
      for (let at = Number(index); at < moves.length; at++) yield moves[at];
    },
  };
}
