// Where homework is saved: apart from the ordinary game, and from all other homework.
/** @import { Puzzle } from "../../puzzle/position.js" */
import { puzzleKey } from "../../puzzle/puzzle.js";
import { gameSlot } from "../game/saved-game.js";

/** How often the page has set each puzzle so far. @type {Map<string, number>} */
const timesSet = new Map();

/**
 * @param {string} page its address, without a language
 * @param {Puzzle} puzzle
 */
export function claimHomeworkSlot(page, puzzle) {
  const name = `homework:${page}:${puzzleKey(puzzle)}`;
  const count = (timesSet.get(name) ?? 0) + 1;
  timesSet.set(name, count);
  return gameSlot(count > 1 ? `${name}:${count}` : name);
}
