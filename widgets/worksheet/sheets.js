// Redraws what depends on the choices. sheets.html draws the same, and a test compares the two.
/** @import { Solution } from "../../client/puzzle/position.js" */
/** @import { Choices } from "./worksheet-query.js" */
import { Board } from "../../client/components/board/board.js";
import { PEGS, toCode, tower } from "../../client/puzzle/position.js";
import { solveThreePegs, towerSolution } from "../../client/puzzle/solvers/three-pegs.js";
import { create } from "../../client/runtime/elements.js";
import { ngettext, say } from "../../client/runtime/messages.js";
import { find } from "../../client/runtime/widget.js";
import { finishingExercises } from "./exercises.js";

/** The blank list grows by this many lines, which fill its columns evenly. */
const LINES_STEP = 30;

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
const findAll = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @type {(solution: Solution) => string[]} */
const letterPairs = (solution) => [...solution.movesFrom(0n)].map(({ from, to }) => PEGS[from] + PEGS[to]);

/** @type {(list: HTMLElement, items: string[]) => void} */
const fillList = (list, items) =>
  list.replaceChildren(...items.map((textContent) => create("li", { textContent })));

/**
 * @param {HTMLElement} root
 * @param {Choices} choices
 */
function showExercises(root, { disks, seed }) {
  const exercises = findAll(root, "[data-exercise]");
  const answers = findAll(root, ".finishes > li");
  for (const [index, position] of finishingExercises(disks, seed).entries()) {
    const solution = solveThreePegs(position, tower(disks, 2));
    Object.assign(exercises[index].dataset, { position: toCode(position), total: `${solution.length}` });
    new Board(exercises[index]).show(position, 3);
    say(find(answers[index], "strong"), ngettext("{count} move", "{count} moves", solution.length));
    find(answers[index], "code").textContent = letterPairs(solution).join(" ");
  }
}

/**
 * @param {HTMLElement} root
 * @param {Choices} choices
 */
export function showSheets(root, choices) {
  const { disks, seed, parts } = choices;
  Object.assign(root.dataset, { disks: `${disks}`, seed: `${seed}`, parts: parts.join(" ") });
  for (const sheet of findAll(root, "[data-part]")) sheet.hidden = !parts.includes(`${sheet.dataset.part}`);
  for (const set of findAll(root, "[data-cut-outs]")) set.hidden = set.dataset.cutOuts !== `${disks}`;
  for (const count of findAll(root, ".disk-count"))
    say(count, ngettext("{count} disk", "{count} disks", disks));
  for (const number of findAll(root, ".set-number")) number.textContent = `${seed}`;
  fillList(find(root, ".blank-moves"), Array(Math.ceil(2 ** disks / LINES_STEP) * LINES_STEP).fill(""));
  fillList(find(root, ".tower-moves"), letterPairs(towerSolution(disks)));
  showExercises(root, choices);
}
