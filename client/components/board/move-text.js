/** @import { Move, Position, Solution } from "../../puzzle/position.js" */
import { PEGS } from "../../puzzle/position.js";
import { _ } from "../../runtime/messages.js";

/** @type {(move: Move<number | string>) => string} */
export const describeMove = ({ disk, from, to }) =>
  _("Disk {disk}: {from} → {to}", { disk, from: PEGS[from], to: PEGS[to] });

/** @type {(disks: (number | string)[], peg: number) => string} */
export function describeStack(disks, peg) {
  const values = { peg: PEGS[peg], stack: disks.join(", ") };
  return disks.length ? _("Peg {peg}, from the top: {stack}.", values) : _("Peg {peg} is empty.", values);
}

/** @type {(position: Position, peg: number) => string} */
export const describePeg = (position, peg) =>
  describeStack(
    position.flatMap((at, index) => (at === peg ? index + 1 : [])),
    peg,
  );

/**
 * Moves `first` to `last`, counted from 1, as in a TXT download.
 * @param {Solution<any, any>} solution
 */
export function listMoves(solution, first = 1n, last = solution.length, describe = describeMove) {
  let text = "";
  let step = first;
  for (const move of solution.movesFrom(first - 1n)) {
    if (step > last) break;
    text += `${step++}. ${describe(move)}\n`;
  }
  return text;
}
