// One set puzzle, with no help, a save of its own, and a link to hand in.
import { Game } from "../../client/components/game/game.js";
import { requirePlayable } from "../../client/components/game/game-text.js";
import { HandInForm } from "../../client/components/hand-in/hand-in.js";
import { claimHomeworkSlot } from "../../client/components/hand-in/homework-slot.js";
import { currentQuery } from "../../client/runtime/address.js";
import { namesPuzzle, readPuzzle } from "../../client/runtime/puzzle-query.js";
import { attempt, pageLink } from "../../client/runtime/widget.js";
import { GameArea } from "./game-area.js";
import { checkModes } from "./modes.js";

/** What play.html leaves out of a lesson's homework, and the review's link to the solver. */
const NOT_FOR_HOMEWORK =
  "form.fields, .editors, .too-large, [data-action=hint], .study-switch, .study, .unfinished, .sharing, .from-here";

/** @param {HTMLElement} root */
export function mountHomework(root) {
  const isSetByPage = root.dataset.help === "none";
  if (!isSetByPage) unlinkSolver(root);
  root.dataset.help = "none";
  root.classList.add("homework");
  for (const part of root.querySelectorAll(NOT_FOR_HOMEWORK)) part.remove();
  if (!attempt(root, () => begin(root, readHomework(root, isSetByPage)))) root.classList.add("unplayable");
}

/** The page's text was written for a game with help. @param {HTMLElement} root */
function unlinkSolver(root) {
  const solver = pageLink(root, ".too-large a").pathname;
  for (const link of root.closest("main")?.querySelectorAll("a") ?? []) {
    if (link.pathname === solver && !root.contains(link)) link.replaceWith(...link.childNodes);
  }
}

/**
 * Throws a Refusal. No address changes the puzzle that a lesson has set as homework.
 * @param {HTMLElement} root
 * @param {boolean} isSetByPage
 */
function readHomework(root, isSetByPage) {
  const [address, own] = [currentQuery(root), new URLSearchParams(root.dataset.query)];
  if (!isSetByPage) checkModes(address);
  const isFixed = isSetByPage && namesPuzzle(own);
  const puzzle = readPuzzle(isFixed || !namesPuzzle(address) ? own : address);
  requirePlayable(puzzle);
  return puzzle;
}

/** @type {(root: HTMLElement, puzzle: Game["puzzle"]) => void} */
function begin(root, puzzle) {
  const slot = claimHomeworkSlot(`${root.dataset.page}`, puzzle);
  const first = slot.load() ?? new Game(puzzle);
  const handIn = new HandInForm(root, first);
  const area = new GameArea(root, first, {
    keep: (game) => slot.save(game),
    onShow: (game) => handIn.show(game),
  });
  slot.watch((game) => area.begin(game));
  area.begin(first);
}
