import { showArrows } from "../../client/components/board/arrows.js";
import { Board } from "../../client/components/board/board.js";
import { toCode } from "../../client/puzzle/position.js";
import { readPuzzle } from "../../client/runtime/puzzle-query.js";
import { readWhole } from "../../client/runtime/typed-input.js";
import { attempt } from "../../client/runtime/widget.js";
import { solveInPage } from "./solve-in-page.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  if (root.dataset.position) return;
  const puzzle = readPuzzle(new URLSearchParams(root.dataset.query));
  const answer = await solveInPage(root, puzzle);
  if (!answer) return;
  attempt(root, () => {
    const position = answer.positionAt(readWhole("step", `${root.dataset.step}`, 0, answer.length));
    const board = new Board(root);
    board.show(position, puzzle.pegs);
    showArrows(board.svg, puzzle);
    root.dataset.position = toCode(position);
  });
}
