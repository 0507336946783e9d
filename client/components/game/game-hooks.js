/** @import { Advice } from "./advice.js" */
/** @import { Game } from "./game.js" */
import { toCode } from "../../puzzle/position.js";

/**
 * Puts a game's state in its widget's data attributes.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {Advice} [advice] absent while it is worked out
 */
export function writeGameHooks({ dataset }, { step, position, finished }, advice) {
  Object.assign(dataset, { step, position: toCode(position), verdict: "unfinished" });
  if (!advice) return;
  const { fewest, firstWasted } = advice.progress;
  Object.assign(dataset, { total: fewest, optimal: "proven" });
  if (finished) dataset.verdict = firstWasted ? "solved" : "optimal";
  if (firstWasted) dataset.firstWasted = `${firstWasted}`;
  else delete dataset.firstWasted;
}
