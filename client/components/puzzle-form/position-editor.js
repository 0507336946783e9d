// Sets a position by its rows, on its board, by keyboard, by its code or at random.
/** @import { Position } from "../../puzzle/position.js" */
/** @import { Setup } from "../../puzzle/puzzle.js" */

import { PEGS, toCode } from "../../puzzle/position.js";
import { latinKey } from "../../runtime/latin-key.js";
import { _, say } from "../../runtime/messages.js";
import { find, onAction } from "../../runtime/widget.js";
import { showArrows } from "../board/arrows.js";
import { Board } from "../board/board.js";
import { connectPointer } from "../board/drag.js";
import { DiskRows } from "./disk-rows.js";

export class PositionEditor {
  /** The disk in hand, or 0. */
  #held = 0;
  #rows = new DiskRows((disk, peg) => this.#put(disk, peg, 0));

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange called once `input` holds a new code
   */
  constructor(root, onChange) {
    this.board = new Board(root);
    this.input = /** @type {HTMLInputElement} */ (find(root, "input"));
    this.status = find(root, "[role=status]");
    /** @param {string} code */
    this.set = (code) => {
      this.input.value = code;
      onChange();
    };
    onAction(root, "reverse", () => this.set([...this.input.value].reverse().join("")));
    onAction(root, "random", () => {
      const { position, pegs } = this.board;
      this.set(toCode(position.map(() => Math.floor(Math.random() * pegs))));
    });
    const surface = find(root, ".stage");
    surface.after(this.#rows.element);
    connectPointer(surface, this.board, {
      diskAt: (peg, y) => this.#nearestDisk(peg, y),
      drop: (disk, peg) => this.#put(disk, peg, 0),
      tap: (peg, disk) => {
        if (this.#held && this.board.position[this.#held - 1] !== peg) this.#put(this.#held, peg, 0);
        else this.#hold(disk === this.#held ? 0 : disk);
      },
    });
    surface.onkeydown = (event) => this.#press(event);
    surface.onblur = () => this.#hold(0);
  }

  /**
   * @param {Position} position
   * @param {Setup} setup
   */
  show(position, setup) {
    this.board.show(position, setup.pegs);
    showArrows(this.board.svg, setup);
    this.#rows.show(this.board);
  }

  /**
   * @param {number} peg
   * @param {number} y
   */
  #nearestDisk(peg, y) {
    const { position, places } = this.board;
    /** @param {number} disk */
    const gap = (disk) => (position[disk - 1] === peg ? Math.abs(places[disk - 1][1] - y) : Infinity);
    return position.reduce(
      (nearest, _peg, index) => (gap(index + 1) < gap(nearest) ? index + 1 : nearest),
      0,
    );
  }

  /** @param {number} disk */
  #hold(disk) {
    const { disks, position } = this.board;
    disks[this.#held - 1]?.classList.remove("held");
    disks[disk - 1]?.classList.add("held");
    this.#held = disk;
    say(this.status, disk ? _("Disk {disk} is on peg {peg}.", { disk, peg: PEGS[position[disk - 1]] }) : "");
  }

  /**
   * Any disk may go to any peg, where it takes its place by size.
   * @param {number} disk
   * @param {number} peg
   * @param {number} held the disk to hold afterwards
   */
  #put(disk, peg, held) {
    this.set(toCode(this.board.position.with(disk - 1, peg)));
    this.#hold(held);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { position, pegs } = this.board;
    const disk = Math.min(this.#held || 1, position.length);
    const named = [...PEGS.slice(0, pegs)].indexOf(latinKey(event));
    if (event.key === "ArrowUp") this.#hold(Math.max(disk - 1, 1));
    else if (event.key === "ArrowDown") this.#hold(Math.min(this.#held + 1, position.length));
    else if (event.key === "ArrowLeft") this.#put(disk, Math.max(position[disk - 1] - 1, 0), disk);
    else if (event.key === "ArrowRight") this.#put(disk, Math.min(position[disk - 1] + 1, pegs - 1), disk);
    else if (named >= 0) this.#put(disk, named, disk);
    else return;
    event.preventDefault();
  }
}
