/** @import { Foul } from "../../puzzle/rules.js" */
import { _ } from "../../runtime/messages.js";

/** A written move may name a peg past H. @type {(peg: number) => string} */
const letter = (peg) => String.fromCharCode(65 + peg);

/** What to call pegs and disks. @typedef {{ peg: (peg: number) => string, disk: (disk: number) => number }} Names */

/** @type {Names} */
export const OUR_NAMES = { peg: letter, disk: (disk) => disk };

/**
 * The rule that a move breaks.
 * @param {Foul} foul
 * @param {Names} names
 */
export function describeFoul({ rule, move, other }, names = OUR_NAMES) {
  const [peg, disk, top] = [names.peg(move.from), names.disk(move.disk), names.disk(other)];
  if (rule === "no-such-peg")
    return _("This puzzle has no peg {peg}.", { peg: names.peg(Math.max(move.from, move.to)) });
  if (rule === "empty-peg") return _("There is no disk on peg {peg}.", { peg });
  if (rule === "wrong-disk")
    return _("The top disk on peg {peg} is disk {top}, not disk {disk}.", { peg, top, disk });
  if (rule === "forbidden")
    return _("The rules allow no move from peg {from} to peg {to}.", { from: peg, to: names.peg(move.to) });
  if (rule === "same-peg") return _("A disk must move to a different peg.");
  return _("Disk {disk} cannot go on top of the smaller disk {top}.", { disk, top });
}
