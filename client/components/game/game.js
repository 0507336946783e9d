/** @import { Move, Position, Puzzle } from "../../puzzle/position.js" */
/** @import { Setup } from "../../puzzle/puzzle.js" */
/** @import { Foul } from "../../puzzle/rules.js" */
import { oracleLimit } from "../../puzzle/distance-oracle.js";
import { moveCode } from "../../puzzle/listed-solution.js";
import { toCode, topDisk } from "../../puzzle/position.js";
import { foulOf } from "../../puzzle/rules.js";

/** The most disks in a game. @type {(setup: Setup) => number} */
export const playLimit = (setup) => Math.min(12, oracleLimit(setup));

/** A puzzle being played. Every method that changes it keeps it legal. */
export class Game {
  /** The moves made, then those that can be redone. @type {Move[]} */
  line = [];
  step = 0;
  /** The game as it stood before the last restart. @type {{ line: Move[], step: number } | undefined} */
  abandoned;
  /** When it was last saved, in milliseconds since 1970. @type {number | undefined} */
  saved;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** @type {Position} */
    this.position = [...puzzle.start];
  }

  get finished() {
    return toCode(this.position) === toCode(this.puzzle.goal);
  }

  get codes() {
    return Uint16Array.from(this.line.slice(0, this.step), moveCode);
  }

  get canUndo() {
    return this.step > 0;
  }

  get canRedo() {
    return this.step < this.line.length;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {Foul | undefined} why nothing moved
   */
  move(from, to) {
    const move = { disk: topDisk(this.position, from), from, to };
    const foul = foulOf(this.position, this.puzzle, move);
    if (foul) return foul;
    this.line.splice(this.step, Infinity, move);
    this.#advance();
  }

  /** @returns {Move | undefined} the way that the disk went back */
  undo() {
    if (!this.canUndo) return;
    const { disk, from, to } = this.line[--this.step];
    this.position[disk - 1] = from;
    return { disk, from: to, to: from };
  }

  /** @returns {Move | undefined} */
  redo() {
    return this.canRedo ? this.#advance() : undefined;
  }

  /** The moves can still be redone, and the restart undone, so a slip of the finger loses nothing. */
  restart() {
    this.abandoned = { line: [...this.line], step: this.step };
    this.step = 0;
    this.position = [...this.puzzle.start];
  }

  /** @returns {boolean} whether the restart was the last thing to undo */
  undoRestart() {
    if (this.step || !this.abandoned) return false;
    const { line, step } = this.abandoned;
    [this.line, this.abandoned] = [line, undefined];
    while (this.step < step) this.#advance();
    return true;
  }

  #advance() {
    const move = this.line[this.step++];
    this.position[move.disk - 1] = move.to;
    return move;
  }
}
