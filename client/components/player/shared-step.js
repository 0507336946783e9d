// A player's step in the address, so that a link opens on the same board.
/** @import { Player } from "./player.js" */
import { currentQuery, setQuery } from "../../runtime/address.js";
import { readLarge } from "../../runtime/powers.js";
import { parameter } from "../../runtime/typed-input.js";
import { attempt } from "../../runtime/widget.js";

/**
 * Shows the step that the address names, or else why it cannot.
 * @param {HTMLElement} root
 * @param {Player<any, any>} player
 * @param {bigint} opening the step if the address names none
 */
export function seekFromAddress(root, player, opening = 0n) {
  attempt(root, () => {
    const step = readLarge(
      "step",
      parameter(currentQuery(root), "step") || `${opening}`,
      0,
      player.solution.length,
    );
    if (step) player.load(player.solution, step);
  });
}

/**
 * Opens the step that the address names, and from then on keeps the step in it.
 * @param {HTMLElement} root
 * @param {Player<any, any>} player
 * @param {bigint} opening the step if the address names none
 */
export function shareStep(root, player, opening = 0n) {
  seekFromAddress(root, player, opening);
  player.watch((change) => change === "step" && writeStep(root, currentQuery(root), player.step, opening));
}

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} query the rest of the address
 * @param {bigint} step
 */
export function writeStep(root, query, step, opening = 0n) {
  if (step !== opening) query.set("step", `${step}`);
  else query.delete("step");
  setQuery(query, root);
}
