/** @import { Advice } from "./advice.js" */
/** @import { DistanceOracle } from "../../puzzle/distance-oracle.js" */
/** @import { Game } from "./game.js" */

import { oracleFor } from "../../puzzle/distance-oracle.js";
import { goalKey, hasThreePegs } from "../../puzzle/puzzle.js";
import { reportMissingFile } from "../../runtime/redeploy.js";
import { advise } from "./advice.js";

/** Measures a game: at once on three pegs, and in a worker on more. Only the last question is answered. */
export class Adviser {
  /** @type {Worker | undefined} */
  #worker;
  #goal = "";
  #unanswered = 0;

  /**
   * @param {(advice: Advice) => void} onAdvice
   * @param {() => void} onFailure
   */
  constructor(onAdvice, onFailure) {
    this.onAdvice = onAdvice;
    this.onFailure = onFailure;
  }

  /** @param {Game} game */
  ask({ puzzle, codes, position }) {
    const question = { puzzle, codes, position };
    const goal = goalKey(puzzle);
    if (goal !== this.#goal) this.stop();
    this.#goal = goal;
    if (hasThreePegs(puzzle))
      return this.onAdvice(advise(/** @type {DistanceOracle} */ (oracleFor(puzzle)), question));
    try {
      this.#worker ??= this.#start();
    } catch {
      return this.onFailure();
    }
    this.#unanswered++;
    this.#worker.postMessage(question);
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#unanswered = 0;
  }

  #start() {
    const worker = new Worker(new URL("./advice-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if (worker === this.#worker && !--this.#unanswered) this.onAdvice(data);
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      reportMissingFile();
      this.stop();
      this.onFailure();
    };
    return worker;
  }
}
