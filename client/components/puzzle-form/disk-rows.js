// A position as one row a disk, with a large button for each peg.
/** @import { Board } from "../board/board.js" */
import { PEGS } from "../../puzzle/position.js";
import { create } from "../../runtime/elements.js";
import { pgettext } from "../../runtime/messages.js";
import { MOST_NUMBERED } from "../board/disk-look.js";

export class DiskRows {
  /** By disk, then by peg. @type {HTMLInputElement[][]} */
  #buttons = [];

  /** @param {HTMLElement} element @param {(disk: number, peg: number) => void} put */
  constructor(element, put) {
    this.element = element;
    /** A disk can also be slid along its row. @type {{ row?: HTMLInputElement[], from?: unknown, slid?: boolean }} */
    let press = {};
    /** @param {EventTarget | null} target */
    const rowOf = (target) => this.#buttons.find((row) => row.some((button) => button === target));
    /** @param {HTMLInputElement[] | undefined} row */
    const commit = (row) =>
      row &&
      put(
        this.#buttons.indexOf(row) + 1,
        row.findIndex(({ checked }) => checked),
      );
    // A click, unlike a change, also comes from the peg that is already chosen, which mends a faulty code.
    element.onclick = ({ target }) => commit(rowOf(target));
    element.onpointerdown = ({ target }) => {
      press = { row: rowOf(target), from: target };
    };
    element.onpointermove = ({ clientX, clientY }) => {
      const under = press.row && document.elementFromPoint(clientX, clientY);
      const over = press.row?.find((button) => button === under);
      if (over && (press.slid || over !== press.from)) over.checked = press.slid = true;
    };
    element.onpointerup = element.onpointerleave = () => {
      if (press.slid) commit(press.row);
      press = {};
    };
  }

  /** @param {Board} board lends its disks their shapes */
  show({ position, pegs, disks }) {
    const rows = position.length > MOST_NUMBERED ? [] : disks;
    if (rows.length !== this.#buttons.length || `${pegs}` !== this.element.dataset.pegs) {
      this.element.replaceChildren(...rows.map((shape, index) => row(shape, index + 1, rows.length, pegs)));
      this.element.dataset.pegs = `${pegs}`;
      this.#buttons = [...this.element.children].map((each) => [...each.querySelectorAll("input")]);
    }
    for (const [index, buttons] of this.#buttons.entries())
      for (const [peg, button] of buttons.entries()) button.checked = peg === position[index];
  }
}

/** @type {(shape: Element, disk: number, disks: number, pegs: number) => HTMLElement} */
function row(shape, disk, disks, pegs) {
  const group = create("div");
  group.setAttribute("role", "radiogroup");
  group.setAttribute("aria-label", pgettext("the name of a disk", "Disk {disk}", { disk }));
  group.style.setProperty("--colour", `${shape.firstElementChild?.getAttribute("fill")}`);
  group.style.setProperty("--share", `${disk / disks}`);
  for (const peg of PEGS.slice(0, pegs)) {
    const cell = `<input type="radio" name="disk-${disk}" value="${peg}" aria-label="${peg}">`;
    group.insertAdjacentHTML(
      "beforeend",
      `<span data-letter="${peg}">${cell}<b aria-hidden="true">${disk}</b></span>`,
    );
  }
  return group;
}
