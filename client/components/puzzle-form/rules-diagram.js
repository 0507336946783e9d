// The pegs in a ring with an arrow for each move, and a switch for each. It is loaded on demand.
/** @import { Setup } from "../../puzzle/puzzle.js" */
import { PEGS, toCode } from "../../puzzle/position.js";
import { allowedMoves, allows, CLASSIC } from "../../puzzle/puzzle.js";
import { loadStyles } from "../../runtime/load-styles.js";

const [RING, PEG, GAP] = [78, 15, 6];

/** A is on the left, and the others follow clockwise. @type {(peg: number, pegs: number) => number[]} */
function spot(peg, pegs) {
  const angle = (2 * Math.PI * (peg + 0.5)) / pegs;
  return [-RING * Math.sin(angle), RING * Math.cos(angle)];
}

/** Each keeps to its own side, so two opposite moves can be told apart. @type {(move: number[], pegs: number) => string} */
function arrow(move, pegs) {
  const [[x, y], [toX, toY]] = move.map((peg) => spot(peg, pegs));
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const [start, end] = [PEG + 3, Math.hypot(toX - x, toY - y) - PEG - 3];
  const side = pegs > 4 ? 2 : GAP;
  const shape = `<path d="M${start} ${-side}H${end}m-7 -4l7 4l-7 4"/>`;
  const reach = `<rect x="${start}" y="${-2 * side - 4}" width="${end - start}" height="${2 * side + 4}"/>`;
  return `<g data-move="${toCode(move)}" transform="translate(${x} ${y}) rotate(${turn})">${reach}${shape}</g>`;
}

/** @type {(holder: HTMLElement, pegs: number) => void} */
function build(holder, pegs) {
  const names = [...PEGS.slice(0, pegs)];
  const arrows = allowedMoves({ pegs, rules: CLASSIC }).map((move) => arrow(move, pegs));
  const circles = names.map(
    (name, peg) =>
      `<g transform="translate(${spot(peg, pegs)})"><circle r="${PEG}"/><text y="6">${name}</text></g>`,
  );
  const rows = names.map((from) => {
    const switches = names
      .filter((to) => to !== from)
      .map((to) => `<label><input type="checkbox" name="allow" value="${from}${to}">${from} → ${to}</label>`);
    return `<div>${switches.join("")}</div>`;
  });
  // The switches serve the keyboard and a screen reader.
  holder.innerHTML = `<svg viewBox="-96 -96 192 192" aria-hidden="true">${arrows.join("")}${circles.join("")}</svg><div>${rows.join("")}</div>`;
  holder.dataset.pegs = `${pegs}`;
}

/** @type {(holder: HTMLElement, setup: Setup) => Promise<void>} */
export async function drawDiagram(holder, setup) {
  await loadStyles(new URL("./rules-diagram.css", import.meta.url));
  if (holder.dataset.pegs !== `${setup.pegs}`) build(holder, setup.pegs);
  for (const input of holder.querySelectorAll("input")) {
    const drawn = /** @type {SVGElement} */ (holder.querySelector(`[data-move=${input.value}]`));
    input.checked = allows(setup, PEGS.indexOf(input.value[0]), PEGS.indexOf(input.value[1]));
    drawn.classList.toggle("allowed", input.checked);
    drawn.onclick = () => input.click();
  }
}
