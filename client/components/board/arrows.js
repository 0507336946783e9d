// The allowed moves, drawn over the pegs. generator/figures/arrows.py draws the same, and a test compares the two.
/** @import { Setup } from "../../puzzle/puzzle.js" */
/** @import { Player } from "../player/player.js" */
import { PEGS } from "../../puzzle/position.js";
import { allowedMoves, allows, CLASSIC, isClassic } from "../../puzzle/puzzle.js";
import { _ } from "../../runtime/messages.js";
import { find } from "../../runtime/widget.js";
import { pegCentre } from "./board.js";

/**
 * A longer move arches higher, and ends nearer to the top of its peg.
 * @param {Setup} setup
 */
function arrowPath(setup) {
  const parts = allowedMoves(setup).map(([from, to]) => {
    const [way, isNear] = [Math.sign(to - from), Math.abs(to - from) === 1];
    const [x1, x2] = [from, to].map((peg, end) =>
      Math.round(pegCentre(peg, setup.pegs) + (isNear ? 14 : 2) * way * (1 - 2 * end)),
    );
    const y = isNear ? 40 : 26;
    const rise = isNear ? 8 : 14 + Math.floor((20 * (Math.abs(to - from) - 1)) / (setup.pegs - 2));
    const pull = isNear ? 24 * way : 14 * way;
    const line = `M${x1} ${y}C${x1 + pull} ${y - rise} ${x2 - pull} ${y - rise} ${x2} ${y}`;
    const head = isNear
      ? `M${x2 - 11 * way} 28L${x2} 40L${x2 - 16 * way} 44`
      : `M${x2 - 2 * way} 11L${x2} 26L${x2 - 15 * way} 21`;
    // Two moves between the same pegs share a line.
    return from > to && allows(setup, to, from) ? head : line + head;
  });
  return parts.join("");
}

/** @param {Setup} setup */
const describeRules = (setup) =>
  _("Allowed moves: {moves}", {
    moves: allowedMoves(setup)
      .map(([from, to]) => `${PEGS[from]} → ${PEGS[to]}`)
      .join(", "),
  });

/**
 * Call it after the board is shown. The classic rules have no arrows.
 * @param {Element} svg
 * @param {{ pegs: number, rules?: string }} setup
 */
export function showArrows(svg, { pegs, rules = CLASSIC }) {
  const drawn = svg.querySelector(".ways");
  if ((drawn?.getAttribute("data-rules") ?? CLASSIC) === rules) return;
  for (const old of svg.querySelectorAll(".ways, desc")) old.remove();
  if (isClassic({ pegs, rules })) return;
  svg.insertAdjacentHTML(
    "afterbegin",
    `<desc></desc><path class="ways" data-rules="${rules}" d="${arrowPath({ pegs, rules })}"/>`,
  );
  find(svg, "desc").textContent = describeRules({ pegs, rules });
}

/** @type {(root: HTMLElement, player: Player) => void} */
export function followRules(root, player) {
  player.watch((change) => change === "load" && showArrows(find(root, ".player .board"), player.solution));
}
