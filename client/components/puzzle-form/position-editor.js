// Sets a position by its rows, on its board, by keyboard, by its code or at random.
/** @import { Position } from "../../puzzle/position.js" */
/** @import { Draft, Side } from "./draft.js" */
/** @import { PuzzleForm } from "./puzzle-form.js" */
/** @import { Fault } from "./read-draft.js" */

import { PEGS, toCode } from "../../puzzle/position.js";
import { latinKey } from "../../runtime/latin-key.js";
import { _, say } from "../../runtime/messages.js";
import { MOST_DISKS } from "../../runtime/puzzle-query.js";
import { find, onAction } from "../../runtime/widget.js";
import { showArrows } from "../board/arrows.js";
import { Board } from "../board/board.js";
import { connectPointer } from "../board/drag.js";
import { DiskRows } from "./disk-rows.js";
import { lettersOf, NOWHERE, positionOf, putDisk, setCode } from "./draft.js";

export class PositionEditor {
  /** The disk in hand, or 0. */
  #held = 0;

  /**
   * @param {HTMLElement} root
   * @param {PuzzleForm} form
   */
  constructor(root, form) {
    const side = /** @type {Side} */ (root.dataset.editor);
    const surface = find(root, ".stage");
    this.root = root;
    this.side = side;
    this.form = form;
    this.board = new Board(root);
    const rows = find(root, ".disk-rows");
    this.rows = new DiskRows(rows, (disk, peg) => this.#put(disk, peg, 0, rows));
    // Leaving a faulty code moves the page, which would take a button from under the finger before its click.
    root.onmousedown = (event) => {
      const isControl = /** @type {Element} */ (event.target).closest("button, [type=radio]");
      if (isControl && document.activeElement === form.inputs[side]) event.preventDefault();
    };
    /** @param {string} code */
    const set = (code) => form.step(setCode(form.draft, side, code), { field: side, anchor: surface });
    onAction(root, "reverse", () => set(lettersOf(form.draft, side).reverse().join("")));
    onAction(root, "random", () =>
      set(toCode(this.board.position.map(() => Math.floor(Math.random() * form.draft.pegs)))),
    );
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

  /** @type {(draft: Draft, faults: Fault[]) => void} */
  show(draft, faults) {
    const position = positionOf(draft, this.side).slice(0, MOST_DISKS);
    if (this.#held > position.length) this.#hold(0);
    this.form.inputs[this.side].placeholder = toCode(position);
    this.board.show(position, draft.pegs);
    for (const [index, disk] of this.board.disks.entries())
      disk.classList.toggle("nowhere", position[index] === NOWHERE);
    showArrows(this.board.svg, draft);
    this.rows.show(this.board);
    this.showFault(faults);
  }

  /** @param {Fault[]} faults */
  showFault(faults) {
    say(find(this.root, ".fault"), faults.find(({ field }) => field === this.side)?.text ?? "");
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
    const peg = PEGS[position[disk - 1]];
    say(find(this.root, "[role=status]"), peg ? _("Disk {disk} is on peg {peg}.", { disk, peg }) : "");
  }

  /**
   * Any disk may go to any peg, where it takes its place by size.
   * @param {number} disk
   * @param {number} peg
   * @param {number} held the disk to hold afterwards
   * @param {Element} anchor what was touched
   */
  #put(disk, peg, held, anchor = this.board.svg) {
    this.form.step(putDisk(this.form.draft, this.side, disk, peg), { field: this.side, anchor });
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
