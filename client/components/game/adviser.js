/** @import { Advice } from "./advice.js" */
/** @import { DistanceOracle } from "../../puzzle/distance-oracle.js" */
/** @import { Game } from "./game.js" */

import { oracleFor } from "../../puzzle/distance-oracle.js";
import { goalKey, hasThreePegs } from "../../puzzle/puzzle.js";
import { advise } from "./advice.js";
import { AdviceAsker } from "./advice-asker.js";

/** Measures a game: at once on three pegs, and in a worker on more. Only the last question is answered. */
export class Adviser {
  /**
   * @param {(advice: Advice) => void} onAdvice
   * @param {() => void} onFailure
   */
  constructor(onAdvice, onFailure) {
    this.asker = new AdviceAsker(onAdvice, onFailure);
  }

  /** @param {Game} game */
  ask({ puzzle, codes, position }) {
    const question = { puzzle, codes, position };
    if (!hasThreePegs(puzzle)) return this.asker.ask(goalKey(puzzle), question);
    this.stop();
    this.asker.onAnswer(advise(/** @type {DistanceOracle} */ (oracleFor(puzzle)), question));
  }

  stop() {
    this.asker.stop();
  }
}
