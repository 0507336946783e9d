// generator/figures/board.py draws the same picture, and a test compares the two.
/** @import { Position } from "../../puzzle/position.js" */
import { PEGS } from "../../puzzle/position.js";
import { describePosition } from "./move-text.js";

export const WIDTH = 600;
const FLOOR = 264;
const PEG_TOP = 36;
const TALLEST_STACK = 216;
const THINNEST_NUMBERED = 13;
/** A quicker flight would only flicker. */
const SHORTEST_FLIGHT_MS = 60;

/** @type {(number: number) => number} */
const round = (number) => (Math.sign(number) * Math.round(Math.abs(number) * 100)) / 100;

/** With more disks, each is too thin to carry its number. */
export const MOST_NUMBERED = Math.floor(TALLEST_STACK / THINNEST_NUMBERED);

/** @type {(peg: number, pegs: number) => number} */
export const pegCentre = (peg, pegs) => (WIDTH / pegs) * (peg + 0.5);

/** @type {(x: number, y: number) => Keyframe} */
export const at = (x, y) => ({ transform: `translate(${x}px,${y}px)` });

export class Board {
  /** @type {Position} */
  position = [];
  pegs = 0;
  /** @type {SVGGElement[]} */
  disks = [];
  /** The centre of each disk. @type {[number, number][]} */
  places = [];
  diskHeight = 0;
  /** @type {Animation | undefined} */
  flight;

  /** @param {ParentNode} root holds the board that the build drew */
  constructor(root) {
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector(".board"));
  }

  /**
   * @param {Position} position
   * @param {number} pegs
   * @param {number} milliseconds how long a single moved disk takes to lift, cross and drop
   */
  show(position, pegs, milliseconds = 0) {
    if (position.length !== this.position.length || pegs !== this.pegs) this.#draw(position.length, pegs);
    const moved = position.flatMap((peg, index) => (peg === this.position[index] ? [] : index));
    const [x, y] = this.places[moved[0]] ?? [];
    const heights = Array(pegs).fill(0.5);
    for (const index of this.bottomFirst(position)) {
      const peg = position[index];
      this.place(index, round(pegCentre(peg, pegs)), round(FLOOR - this.diskHeight * heights[peg]++));
    }
    this.position = [...position];
    this.svg.setAttribute("aria-label", describePosition(position, pegs));
    if (moved.length) this.flight?.cancel();
    if (
      milliseconds > SHORTEST_FLIGHT_MS &&
      moved.length === 1 &&
      !matchMedia("(prefers-reduced-motion)").matches
    ) {
      const [toX, toY] = this.places[moved[0]];
      const { top } = this;
      const path = [at(x, y), at(x, top), at(toX, top), at(toX, toY)];
      this.flight = this.disks[moved[0]].animate(path, { duration: milliseconds, easing: "ease-in-out" });
    }
  }

  /** The order in which disks are stacked, as indexes. @param {Position} position */
  bottomFirst(position) {
    return [...position.keys()].reverse();
  }

  /** The height at which a disk clears the pegs. */
  get top() {
    return PEG_TOP - this.diskHeight / 2 + 2;
  }

  /**
   * Touches only a disk that has moved: restyling all 64 would be most of a step's time.
   * @param {number} index
   * @param {number} x
   * @param {number} y
   */
  place(index, x, y) {
    if (this.places[index]?.[0] === x && this.places[index][1] === y) return;
    this.places[index] = [x, y];
    this.disks[index].setAttribute("transform", `translate(${x} ${y})`);
  }

  /**
   * @param {number} disks
   * @param {number} pegs
   */
  #draw(disks, pegs) {
    const slot = WIDTH / pegs;
    const height = Math.min(38, TALLEST_STACK / disks);
    const size = Math.min(height * 0.8, 22);
    let shapes = `<rect class="wood" y="${FLOOR}" width="${WIDTH}" height="10" rx="5"/>`;
    for (let peg = 0; peg < pegs; peg++) {
      const x = pegCentre(peg, pegs);
      shapes += `<rect class="wood" x="${round(x - 4)}" y="${PEG_TOP}" width="8" height="233" rx="4"/>`;
      shapes += `<text class="peg-name" x="${round(x)}" y="304">${PEGS[peg]}</text>`;
    }
    for (let disk = 1; disk <= disks; disk++) {
      const width = slot * (0.22 + (0.72 * disk) / disks);
      const share = (disk - 1) / Math.max(disks - 1, 1);
      const colour = `oklch(${round(87 - 18 * share)}% 0.115 ${round(448 - 185 * share)})`;
      shapes += `<g class="disk"><rect x="${round(-width / 2)}" y="${round(-height * 0.47)}" width="${round(width)}"`;
      shapes += ` height="${round(height * 0.94)}" rx="${round(Math.min(height * 0.4, 12))}" fill="${colour}"/>`;
      if (height >= THINNEST_NUMBERED)
        shapes += `<text y="${round(size * 0.35)}" font-size="${round(size)}">${disk}</text>`;
      shapes += "</g>";
    }
    this.svg.innerHTML = shapes;
    this.disks = [...this.svg.querySelectorAll("g")];
    Object.assign(this, { pegs, diskHeight: height, position: [], places: [] });
  }
}
