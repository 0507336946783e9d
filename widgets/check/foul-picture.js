// The board just before an illegal move, with the move drawn on it.
/** @import { Names } from "../../client/components/board/foul-text.js" */
/** @import { Verdict } from "./verdict.js" */
import { showArrows } from "../../client/components/board/arrows.js";
import { Board, pegCentre } from "../../client/components/board/board.js";
import { WIDTH } from "../../client/components/board/disk-look.js";
import { find } from "../../client/runtime/widget.js";

/**
 * @param {HTMLElement} figure
 * @param {Verdict} verdict
 * @param {Names} names
 */
export function drawFoul(figure, { foul, end, puzzle }, names) {
  const { pegs } = puzzle;
  figure.hidden = !foul;
  if (!foul) return;
  const board = new Board(figure);
  board.show(end, pegs);
  showArrows(board.svg, puzzle);
  for (const [peg, label] of [...figure.querySelectorAll(".peg-name")].entries())
    label.textContent = names.peg(peg);
  for (const [index, disk] of board.disks.entries()) {
    const label = disk.querySelector("text");
    if (label) label.textContent = `${names.disk(index + 1)}`;
    disk.classList.toggle("at-fault", [foul.move.disk, foul.other].includes(index + 1));
  }
  // A peg that the puzzle lacks is off the edge.
  const [from, to] = [foul.move.from, foul.move.to].map((peg) => Math.min(pegCentre(peg, pegs), WIDTH - 20));
  find(figure, ".shaft").setAttribute("d", `M${from} 26C${from} -40 ${to} -46 ${to} 4`);
  find(figure, ".head").setAttribute("d", `M${to} 30l-15-26h30z`);
}
