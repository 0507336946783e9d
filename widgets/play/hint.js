/** @import { Game } from "../../client/components/game/game.js" */
/** @import { Move } from "../../client/puzzle/position.js" */

import { keyMove } from "../../client/components/game/advice.js";
import { PEGS } from "../../client/puzzle/position.js";
import { allows, hasThreePegs } from "../../client/puzzle/puzzle.js";
import { _, ngettext } from "../../client/runtime/messages.js";

/**
 * Why a move is best.
 * @param {Game} game
 * @param {Move} best
 * @param {bigint} left the distance to the goal before it
 */
export function explainHint({ puzzle, position }, best, left) {
  const { goal } = puzzle;
  const key = hasThreePegs(puzzle) && keyMove(puzzle, position);
  if (!key) {
    return ngettext(
      "A search of every position shows that the shortest way takes {count} move, and can begin like this.",
      "A search of every position shows that the shortest way takes {count} moves, and can begin like this.",
      left,
    );
  }
  const values = { disk: key.disk, to: PEGS[key.to], peg: PEGS[3 - key.from - key.to] };
  if (best.disk !== key.disk)
    return _("To let disk {disk} move to {to}, the smaller disks must first gather on {peg}.", values);
  if (!allows(puzzle, key.from, goal[key.disk - 1]))
    return _("Disk {disk} belongs on {peg}, and the rules send it by way of {to}.", values);
  return key.to === goal[key.disk - 1]
    ? _("Disk {disk} is the largest disk out of place, and its way to {to} is clear.", values)
    : _("Disk {disk} belongs on {peg}, but going by way of {to} saves moves of the smaller disks.", values);
}
