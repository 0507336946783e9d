// Draws piles on pegs, and flies a piece from one to another. A Look says what the pieces are.
/** @import { Move, Position } from "../../puzzle/position.js" */
import { PEGS } from "../../puzzle/position.js";
import { DISKS, round, WIDTH } from "./disk-look.js";

const FLOOR = 264;
const PEG_HEIGHT = 228;
/** A quicker flight would only flicker. */
const SHORTEST_FLIGHT_MS = 60;

/**
 * How one kind of position is drawn and spoken of. Its pieces are numbered from 1.
 * @template State, Name
 * @typedef {object} Look
 * @property {(position: State) => number} count of its pieces
 * @property {(position: State, pegs: number) => number[][]} pilesOf each bottom first
 * @property {(count: number) => number} height of a piece
 * @property {(peg: number) => number} [pegHeight] if the pegs differ
 * @property {(piece: number, count: number, pegs: number) => string} draw a piece, as SVG around its centre
 * @property {(pieces: SVGGElement[], position: State, milliseconds: number) => void} [turn] shows each face
 * @property {(position: State, peg: number) => string} describePeg
 * @property {(move: Move<Name>) => string} describeMove
 * @property {(position: State) => string} toCode
 * @property {(start: State) => string} name the puzzle, in the name of a file
 */

/** @type {(peg: number, pegs: number) => number} */
export const pegCentre = (peg, pegs) => (WIDTH / pegs) * (peg + 0.5);

/** @type {(x: number, y: number) => Keyframe} */
export const at = (x, y) => ({ transform: `translate(${x}px,${y}px)` });

/** @type {(milliseconds: number) => boolean} */
export const isAnimated = (milliseconds) =>
  milliseconds > SHORTEST_FLIGHT_MS && !matchMedia("(prefers-reduced-motion)").matches;

/**
 * @template [State=Position]
 * @template [Name=number]
 */
export class Board {
  position = /** @type {State} */ ([]);
  pegs = 0;
  /** The numbers of the pieces on each peg, bottom first. @type {number[][]} */
  piles = [];
  /** @type {SVGGElement[]} */
  disks = [];
  /** The centre of each piece. @type {[number, number][]} */
  places = [];
  /** @type {Animation | undefined} */
  flight;

  /**
   * @param {ParentNode} root holds the board that the build drew
   * @param {Look<State, Name>} look
   */
  constructor(root, look = /** @type {any} */ (DISKS)) {
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector(".board"));
    this.look = look;
  }

  /**
   * @param {State} position
   * @param {number} pegs
   * @param {number} milliseconds how long a single moved piece takes to lift, cross and drop
   */
  show(position, pegs, milliseconds = 0) {
    const { look } = this;
    const [count, piles] = [look.count(position), look.pilesOf(position, pegs)];
    if (count !== this.disks.length || pegs !== this.pegs) this.#draw(count, pegs);
    const moved = piles.flatMap((pile, peg) => pile.filter((piece) => !this.piles[peg]?.includes(piece)));
    const before = this.places[moved[0] - 1];
    for (const [peg, pile] of piles.entries())
      for (const [level, piece] of pile.entries())
        this.place(piece - 1, round(pegCentre(peg, pegs)), round(FLOOR - look.height(count) * (level + 0.5)));
    Object.assign(this, { piles, position: structuredClone(position) });
    this.svg.setAttribute("aria-label", piles.map((_pile, peg) => look.describePeg(position, peg)).join(" "));
    if (moved.length) this.flight?.cancel();
    const isOneMove = before && moved.length === 1;
    look.turn?.(this.disks, position, isOneMove ? milliseconds : -1);
    if (!isOneMove || !isAnimated(milliseconds)) return;
    const after = this.places[moved[0] - 1];
    const path = [at(...before), at(before[0], this.top), at(after[0], this.top), at(...after)];
    this.flight = this.disks[moved[0] - 1].animate(path, { duration: milliseconds, easing: "ease-in-out" });
  }

  /** The height at which a piece clears the pegs. */
  get top() {
    const tallest = Math.max(...this.piles.map((_pile, peg) => this.look.pegHeight?.(peg) ?? PEG_HEIGHT));
    return FLOOR - tallest - this.look.height(this.disks.length) / 2 + 2;
  }

  /**
   * Touches only a piece that has moved: restyling all 64 would be most of a step's time.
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
   * @param {number} count
   * @param {number} pegs
   */
  #draw(count, pegs) {
    let shapes = `<rect class="wood" y="${FLOOR}" width="${WIDTH}" height="10" rx="5"/>`;
    for (let peg = 0; peg < pegs; peg++) {
      const [x, height] = [pegCentre(peg, pegs), this.look.pegHeight?.(peg) ?? PEG_HEIGHT];
      shapes += `<rect class="wood" x="${round(x - 4)}" y="${FLOOR - height}" width="8" height="${height + 5}" rx="4"/>`;
      shapes += `<text class="peg-name" x="${round(x)}" y="304">${PEGS[peg]}</text>`;
    }
    for (let piece = 1; piece <= count; piece++)
      shapes += `<g class="disk">${this.look.draw(piece, count, pegs)}</g>`;
    this.svg.innerHTML = shapes;
    Object.assign(this, { pegs, disks: [...this.svg.querySelectorAll(".disk")], piles: [], places: [] });
  }
}
