// One breadth-first search for every family of piles. It starts at the goal, since any move can be taken back.
/** @import { Family, Piles, Step } from "./piles.js" */

/**
 * @typedef {object} Findings
 * @property {number} fewest from the start
 * @property {number} firstWasted the first move that brought the goal no closer, from 1; 0 if there is none
 * @property {Step[]} rest a shortest way on from where the game stands
 */

/** Of several shortest ways, the one whose moves come first here is taken. Links to a step rely on it. */
export const STEPS = /** @type {Step[]} */ (
  ["01", "02", "10", "12", "20", "21"].map((pegs) => [...pegs].map(Number))
);

/** Here a position is a text with one letter a piece, which is quick to copy and to look up. */
export class PileSearch {
  /** @type {Map<string, number>} */
  #distances = new Map();
  /** @type {Record<string, string>} */
  #letters = {};
  /** What a piece becomes when it lands on another, or on a bare peg. @type {Map<string, string>} */
  #landings = new Map();

  /**
   * @param {Family} family
   * @param {Piles} goal
   */
  constructor({ pieces, room, fouls }, goal) {
    this.room = room;
    const codes = Object.keys(pieces);
    const letters = this.#letters;
    for (const [index, code] of codes.entries()) letters[code] = String.fromCharCode(48 + index);
    const forbidden = new Set(Object.values(fouls).flat());
    for (const code of codes)
      for (const top of ["", ...codes].filter((each) => !forbidden.has(`${pieces[code].moved} ${each}`)))
        this.#landings.set(letters[code] + (letters[top] ?? ""), letters[pieces[code].moved]);

    this.#distances.set(this.#spell(goal), 0);
    for (const [position, distance] of this.#distances) {
      const piles = position.split(",");
      for (const step of STEPS) {
        const next = this.#move(piles, step);
        if (next && !this.#distances.has(next)) this.#distances.set(next, distance + 1);
      }
    }
  }

  /** @param {Piles} piles */
  #spell(piles) {
    return piles.map((pile) => pile.map((code) => this.#letters[code]).join("")).join();
  }

  /**
   * @param {string[]} piles
   * @param {Step} step
   * @returns {string} empty if the move is illegal
   */
  #move(piles, [from, to]) {
    const landed = piles[from] && this.#landings.get(piles[from].slice(-1) + piles[to].slice(-1));
    if (!landed || piles[to].length === this.room[to]) return "";
    const next = [...piles];
    next[from] = piles[from].slice(0, -1);
    next[to] += landed;
    return `${next[0]},${next[1]},${next[2]}`;
  }

  /**
   * @param {Piles} start
   * @param {Step[]} steps legal moves
   * @returns {Findings | undefined} nothing if there is no way to the goal
   */
  measure(start, steps) {
    let position = this.#spell(start);
    const fewest = this.#distances.get(position);
    if (fewest === undefined) return;
    let firstWasted = 0;
    for (const [index, step] of steps.entries()) {
      position = this.#move(position.split(","), step);
      if (this.#distances.get(position) !== fewest - index - 1) firstWasted ||= index + 1;
    }
    const rest = [];
    for (let left = Number(this.#distances.get(position)); left > 0; left--) {
      const piles = position.split(",");
      const step = /** @type {Step} */ (
        STEPS.find((each) => this.#distances.get(this.#move(piles, each)) === left - 1)
      );
      position = this.#move(piles, step);
      rest.push(step);
    }
    return { fewest, firstWasted, rest };
  }

  /** Each position from which the goal can be reached, with its distance. @returns {[Piles, number][]} */
  listPositions() {
    const codes = Object.keys(this.#letters);
    /** @type {(pile: string) => string[]} */
    const read = (pile) => [...pile].map((letter) => codes[letter.charCodeAt(0) - 48]);
    return Array.from(this.#distances, ([position, distance]) => [position.split(",").map(read), distance]);
  }
}
