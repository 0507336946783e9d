// A game as plain data; docs/playing.md has the format. Unpacking replays every move,
// and throws at anything that could not have happened.
/** @import { Move, Puzzle } from "../../puzzle/position.js" */

import { fromCode, PEGS, toCode } from "../../puzzle/position.js";
import { CLASSIC, missingWay, plainRules } from "../../puzzle/puzzle.js";
import { Game, playLimit } from "./game.js";
import { SaveSlot } from "./save-slot.js";

/**
 * @typedef {{ pegs: number, rules?: string, start: string, goal: string }} SavedPuzzle
 * @typedef {{ moves: string[], step: number }} SavedLine
 * @typedef {SavedPuzzle & SavedLine & { abandoned?: SavedLine, saved?: number }} SavedGame
 */

/** @param {unknown} holds */
export function insist(holds) {
  if (!holds) throw new RangeError("The saved game is damaged.");
}

/** @type {(move: Move) => string} */
export const packMove = ({ from, to }) => PEGS[from] + PEGS[to];

/** @type {(puzzle: Puzzle) => SavedPuzzle} */
export const packPuzzle = ({ pegs, rules, start, goal }) => ({
  pegs,
  ...(rules === CLASSIC ? {} : { rules }),
  start: toCode(start),
  goal: toCode(goal),
});

/** @type {(code: string, pegs: number, length: number) => number[]} */
function unpackPegs(code, pegs, length) {
  const read = fromCode(code);
  insist(read.length === length && read.every((peg) => peg >= 0 && peg < pegs));
  return read;
}

/** @type {(saved: SavedPuzzle) => Puzzle} */
export function unpackPuzzle({ pegs, rules = CLASSIC, start, goal }) {
  const disks = start.length;
  insist(Number.isInteger(pegs) && pegs >= 3 && pegs <= PEGS.length);
  insist(rules === plainRules({ pegs, rules }) && !missingWay({ pegs, rules }));
  insist(disks && disks <= playLimit({ pegs, rules }));
  return { pegs, rules, start: unpackPegs(start, pegs, disks), goal: unpackPegs(goal, pegs, disks) };
}

/** @type {(game: Game, code: string) => unknown} */
export function replayMove(game, code) {
  const [from, to] = unpackPegs(code, game.puzzle.pegs, 2);
  return game.move(from, to);
}

/** @type {(game: { line: Move[], step: number }) => SavedLine} */
const packLine = ({ line, step }) => ({ moves: line.map(packMove), step });

/** @type {(game: Game) => SavedGame} */
export const packGame = (game) => ({
  ...packPuzzle(game.puzzle),
  ...packLine(game),
  ...(game.abandoned && { abandoned: packLine(game.abandoned) }),
  ...(game.saved && { saved: game.saved }),
});

/** @type {(saved: SavedGame) => Game} */
export function unpackGame(saved) {
  const game = new Game(unpackPuzzle(saved));
  for (const code of saved.moves) insist(!replayMove(game, code));
  insist(Number.isInteger(saved.step) && saved.step >= 0 && saved.step <= game.step);
  while (game.step > saved.step) game.undo();
  if (saved.abandoned) game.abandoned = unpackGame({ ...saved, abandoned: undefined, ...saved.abandoned });
  game.saved = Number(saved.saved) || undefined;
  return game;
}

/** @param {string} name */
export const gameSlot = (name) => new SaveSlot(name, packGame, unpackGame);
