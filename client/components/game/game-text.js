// What every game says about its puzzle.
/** @import { Position, Puzzle } from "../../puzzle/position.js" */
import { isTower, PEGS } from "../../puzzle/position.js";
import { _, ngettext } from "../../runtime/messages.js";
import { Refusal } from "../../runtime/widget.js";
import { playLimit } from "./game.js";

/** Throws a Refusal that names the limit. @param {Puzzle} puzzle */
export function requirePlayable(puzzle) {
  const [disks, limit] = [puzzle.start.length, playLimit(puzzle)];
  if (disks <= limit) return;
  throw new Refusal(
    ngettext(
      "With this many pegs, a game can have at most {count} disk. This puzzle has {disks}.",
      "With this many pegs, a game can have at most {count} disks. This puzzle has {disks}.",
      limit,
      { disks },
    ),
  );
}

/** @type {(goal: Position) => string} */
export const describeGoal = (goal) =>
  isTower(goal) ? _("Move every disk to {peg}", { peg: PEGS[goal[0]] }) : _("Match the picture of the goal");
