// The distance to the goal over the moves of a game.
/** @import { Progress } from "../../puzzle/progress.js" */
import { isWasted } from "../../puzzle/progress.js";
import { formatNumber } from "../../runtime/messages.js";
import { find } from "../../runtime/widget.js";

const COLUMNS = 400;

/** Math.min and Math.max throw on a BigInt. @typedef {number | bigint} Level */
/** @type {(one: Level, other: Level) => Level} */
const lower = (one, other) => [one, other][Number(other < one)];
/** @type {(one: Level, other: Level) => Level} */
const higher = (one, other) => [one, other][Number(other > one)];

/**
 * A long game is drawn by the highest and lowest point of each column, so no detour is lost.
 * @param {HTMLElement} root the `.distance-chart` of client/components/review/review.html
 * @param {Progress} progress
 */
export function drawDistances(root, progress) {
  const { drift, fewest } = progress;
  const moves = drift.length - 1;
  const columns = Math.min(moves, COLUMNS);
  /** @type {{ step: number, least: Level, most: Level, wasted: boolean }[]} */
  const spans = [{ step: 0, least: 0, most: 0, wasted: false }];
  for (let column = 1, step = 1; column <= columns; column++) {
    const span = {
      step: Math.round((column * moves) / columns),
      least: drift[step],
      most: drift[step],
      wasted: false,
    };
    for (; step <= span.step; step++) {
      span.least = lower(span.least, drift[step]);
      span.most = higher(span.most, drift[step]);
      span.wasted ||= isWasted(progress, step);
    }
    spans.push(span);
  }
  const top = spans.map((span) => span.most).reduce(higher);
  // The axis ends at the goal, unless that would flatten a short game on a huge puzzle.
  const bottom = fewest <= 20 * moves ? -fewest : spans.map((span) => span.least).reduce(lower);
  /** @type {(step: number, level: Level) => string} */
  const point = (step, level) =>
    `${(100 * step) / (moves || 1)} ${(100 * (Number(top) - Number(level))) / (Number(top) - Number(bottom) || 1)}`;
  const pieces = spans.slice(1).map(({ step, least, most, wasted }, index) => {
    const before = spans[index].step;
    const through = [
      point(before, drift[before]),
      point(step, most),
      point(step, least),
      point(step, drift[step]),
    ];
    return { wasted, path: `M${through.join("L")}` };
  });
  for (const kind of ["useful", "wasted"]) {
    const own = pieces.filter((piece) => piece.wasted === (kind === "wasted"));
    find(root, `path.${kind}`).setAttribute("d", own.map((piece) => piece.path).join(""));
  }
  const labels = { top: fewest + BigInt(top), bottom: fewest + BigInt(bottom), end: moves };
  for (const [name, value] of Object.entries(labels))
    find(root, `.${name}`).textContent = formatNumber(value);
}
