// A board that takes moves by tap, drag and key. It knows no rules: it only proposes moves.
/** @import { Game } from "./game.js" */
/** @import { Move } from "../../puzzle/position.js" */

import { isTower, PEGS, topDisk } from "../../puzzle/position.js";
import { latinKey } from "../../runtime/latin-key.js";
import { enable, find } from "../../runtime/widget.js";
import { showArrows } from "../board/arrows.js";
import { at, Board } from "../board/board.js";
import { connectPointer } from "../board/drag.js";
import { describePeg } from "../board/move-text.js";

export const FLIGHT_MS = 240;
const LIFT_MS = 120;

/** Holds a disk above its peg until the board next shows a position. @type {(board: Board, disk: number) => void} */
function lift(board, disk) {
  const [x, y] = board.places[disk - 1];
  board.place(disk - 1, x, board.top);
  board.flight?.cancel();
  if (!matchMedia("(prefers-reduced-motion)").matches)
    board.flight = board.disks[disk - 1].animate([at(x, y), at(x, board.top)], LIFT_MS);
}

export class PlayBoard {
  /** The peg whose top disk is in hand. @type {number | undefined} */
  held;
  locked = true;
  dropped = false;

  /**
   * @param {HTMLElement} surface
   * @param {(from: number, to: number) => void} onMove
   * @param {(disk: number) => void} onLift 0 when the disk is put back
   */
  constructor(surface, onMove, onLift) {
    this.board = new Board(surface);
    this.onMove = onMove;
    this.onLift = onLift;
    this.buttons = [.../** @type {NodeListOf<HTMLElement>} */ (surface.querySelectorAll("[data-peg]"))];
    let [dragged, tapped] = [false, 0];
    surface.addEventListener("pointerdown", () => {
      dragged = false;
    });
    connectPointer(find(surface, ".pegs"), this.board, {
      diskAt: (peg) => (this.locked ? 0 : topDisk(this.board.position, peg)),
      drop: (disk, peg) => {
        dragged = true;
        const from = this.board.position[disk - 1];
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

  /** @param {Game} game */
  show({ position, puzzle, finished }, milliseconds = 0) {
    const { pegs, goal } = puzzle;
    this.board.show(position, pegs, this.dropped ? 0 : milliseconds);
    showArrows(this.board.svg, puzzle);
    this.locked = finished;
    this.#hold(undefined);
    this.point(undefined);
    for (const [peg, button] of this.buttons.entries()) {
      button.hidden = peg >= pegs;
      button.classList.toggle("goal", isTower(goal) && goal[0] === peg);
      button.setAttribute("aria-label", describePeg(position, peg));
      enable(button, !finished);
    }
  }

  /** Marks the two pegs of a hint. @param {Move | undefined} move */
  point(move) {
    for (const [peg, button] of this.buttons.entries()) {
      button.classList.toggle("source", peg === move?.from);
      button.classList.toggle("target", peg === move?.to);
    }
  }

  /** @param {number} peg */
  choose(peg) {
    if (this.locked) return;
    const disk = topDisk(this.board.position, peg);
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

  /** @param {number | undefined} held */
  #hold(held) {
    this.held = held;
    for (const [peg, button] of this.buttons.entries())
      button.setAttribute("aria-pressed", `${peg === held}`);
  }
}
