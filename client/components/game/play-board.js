// A board that takes moves by tap, drag and key. It knows no rules: it only proposes moves.
/** @import { Game } from "./game.js" */
/** @import { Position } from "../../puzzle/position.js" */
/** @import { Look } from "../board/board.js" */

import { isTower, PEGS } from "../../puzzle/position.js";
import { latinKey } from "../../runtime/latin-key.js";
import { enable, find } from "../../runtime/widget.js";
import { showArrows } from "../board/arrows.js";
import { at, Board, isAnimated } from "../board/board.js";
import { connectPointer } from "../board/drag.js";

export const FLIGHT_MS = 240;
const LIFT_MS = 120;

/** Holds a disk above its peg until the board next shows a position. @type {(board: Board<any, any>, disk: number) => void} */
function lift(board, disk) {
  const [x, y] = board.places[disk - 1];
  board.place(disk - 1, x, board.top);
  board.flight?.cancel();
  if (isAnimated(LIFT_MS))
    board.flight = board.disks[disk - 1].animate([at(x, y), at(x, board.top)], LIFT_MS);
}

/** @template [State=Position] */
export class PlayBoard {
  /** The peg whose top disk is in hand. @type {number | undefined} */
  held;
  locked = true;
  dropped = false;

  /**
   * @param {HTMLElement} surface
   * @param {(from: number, to: number) => void} onMove
   * @param {(disk: number) => void} onLift 0 when the disk is put back
   * @param {Look<State, any>} [look] for pieces other than a tower's disks
   */
  constructor(surface, onMove, onLift, look) {
    this.board = new Board(surface, look);
    this.onMove = onMove;
    this.onLift = onLift;
    this.buttons = [.../** @type {NodeListOf<HTMLElement>} */ (surface.querySelectorAll("[data-peg]"))];
    let [dragged, tapped] = [false, 0];
    surface.addEventListener("pointerdown", () => {
      dragged = false;
    });
    connectPointer(find(surface, ".pegs"), this.board, {
      diskAt: (peg) => (this.locked ? 0 : this.#topOf(peg)),
      drop: (disk, peg) => {
        dragged = true;
        const from = this.board.piles.findIndex((pile) => pile.includes(disk));
        if (from === peg) this.choose(peg);
        else this.#propose(from, peg, true);
      },
      tap: (peg) => {
        tapped = peg;
      },
    });
    // Taps, keys and screen readers all end in a click. A captured pointer's has no button as its target.
    find(surface, ".pegs").onclick = ({ target, detail }) => {
      const peg = this.buttons.indexOf(/** @type {HTMLElement} */ (target));
      if (!(dragged && detail)) this.choose(peg < 0 ? tapped : peg);
    };
  }

  /**
   * @this {PlayBoard<Position>}
   * @param {Game} game
   */
  show(game, milliseconds = 0) {
    const { position, puzzle, finished } = game;
    const { pegs, goal } = puzzle;
    this.showPosition(position, pegs, finished, milliseconds);
    showArrows(this.board.svg, puzzle);
    for (const [peg, button] of this.buttons.entries())
      button.classList.toggle("goal", isTower(goal) && goal[0] === peg);
  }

  /** @type {(position: State, pegs: number, finished: boolean, milliseconds: number) => void} */
  showPosition(position, pegs, finished, milliseconds) {
    this.board.show(position, pegs, this.dropped ? 0 : milliseconds);
    this.locked = finished;
    this.#hold(undefined);
    this.point(undefined);
    for (const [peg, button] of this.buttons.entries()) {
      button.hidden = peg >= pegs;
      if (peg < pegs) button.setAttribute("aria-label", this.board.look.describePeg(position, peg));
      enable(button, !finished);
    }
  }

  /** Marks the two pegs of a hint. @param {{ from: number, to: number } | undefined} move */
  point(move) {
    for (const [peg, button] of this.buttons.entries()) {
      button.classList.toggle("source", peg === move?.from);
      button.classList.toggle("target", peg === move?.to);
    }
  }

  /** @param {number} peg */
  choose(peg) {
    if (this.locked) return;
    const disk = this.#topOf(peg);
    if (this.held === peg) this.putBack();
    else if (this.held !== undefined || !disk) this.#propose(this.held ?? peg, peg, false);
    else {
      this.#hold(peg);
      lift(this.board, disk);
      this.onLift(disk);
    }
  }

  putBack() {
    if (this.held === undefined) return;
    this.#hold(undefined);
    this.board.show(this.board.position, this.board.pegs);
    this.onLift(0);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} takesPegs whether a letter or digit chooses a peg
   * @param {() => void} undo
   * @param {() => void} redo
   */
  press(event, takesPegs, undo, redo) {
    if (event.altKey) return;
    const name = latinKey(event);
    const peg = [...PEGS.slice(0, this.board.pegs)].findIndex((letter, index) =>
      [letter, `${index + 1}`].includes(name),
    );
    if (event.ctrlKey || event.metaKey) {
      if (name !== "Z") return;
      (event.shiftKey ? redo : undo)();
    } else if (event.key === "Escape") this.putBack();
    else if (takesPegs && peg >= 0 && !event.repeat) this.choose(peg);
    else return;
    event.preventDefault();
  }

  /** @type {(from: number, to: number, dropped: boolean) => void} */
  #propose(from, to, dropped) {
    // A dragged disk is already there, so it does not fly.
    this.dropped = dropped;
    this.onMove(from, to);
    this.dropped = false;
  }

  /** 0 if the peg is bare. @param {number} peg */
  #topOf(peg) {
    return this.board.piles[peg].at(-1) ?? 0;
  }

  /** @param {number | undefined} held */
  #hold(held) {
    this.held = held;
    for (const [peg, button] of this.buttons.entries())
      button.setAttribute("aria-pressed", `${peg === held}`);
  }
}
