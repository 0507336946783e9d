/** @import { Position, Solution } from "../../puzzle/position.js" */

/** @typedef {"load" | "step" | "play"} Change */

/**
 * Owns the state of a replay. The board, the table and the address only reflect it.
 * @template [State=Position]
 * @template [Name=number]
 */
export class Player {
  step = 0n;
  playing = false;
  /** Moves a second. */
  speed = 1;
  /** @type {((change: Change) => void)[]} */
  #views = [];
  #timer = 0;

  /** @param {Solution<State, Name>} solution */
  constructor(solution) {
    this.solution = solution;
    this.position = solution.positionAt(0n);
  }

  /**
   * Calls the view now, and after every change.
   * @param {(change: Change) => void} view
   */
  watch(view) {
    this.#views.push(view);
    view("load");
  }

  /** @param {Solution<State, Name>} solution */
  load(solution, step = 0n) {
    this.solution = solution;
    this.#set("load", step, false);
  }

  /**
   * Stops playing. A step past either end goes to that end.
   * @param {bigint} step
   */
  seek(step) {
    // biome-ignore lint/complexity/useMathMinMax: Math.min throws on a BigInt
    const within = step < this.solution.length ? step : this.solution.length;
    this.#set("step", step < 0n ? 0n : within, false);
  }

  pause() {
    if (this.playing) this.#set("play", this.step, false);
  }

  /** @param {number} speed applies at once, even to the move being waited for */
  pace(speed) {
    this.speed = speed;
    if (this.playing) this.#set("play", this.step, true);
  }

  toggle() {
    if (this.playing) this.pause();
    else if (this.step < this.solution.length) this.#advance();
    else if (this.step) this.#set("step", 0n, true);
  }

  #advance() {
    this.#set("step", this.step + 1n, this.step + 1n < this.solution.length);
  }

  /**
   * @param {Change} change
   * @param {bigint} step
   * @param {boolean} playing
   */
  #set(change, step, playing) {
    clearTimeout(this.#timer);
    if (playing) this.#timer = setTimeout(() => this.#advance(), 1000 / this.speed);
    Object.assign(this, { step, playing, position: this.solution.positionAt(step) });
    for (const view of this.#views) view(change);
  }
}
