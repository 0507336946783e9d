/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Cause } from "../../client/components/puzzle-form/puzzle-form.js" */
/** @import { Answer } from "../../client/components/solving/solving.js" */

import { followRules } from "../../client/components/board/arrows.js";
import { followPiles } from "../../client/components/board/piles.js";
import { connectFollowing } from "../../client/components/follow/follow-button.js";
import { mountMoveTable } from "../../client/components/move-table/paged-table.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { seekFromAddress, writeStep } from "../../client/components/player/shared-step.js";
import { PuzzleForm } from "../../client/components/puzzle-form/puzzle-form.js";
import { solve, solveAtOnce, standStill } from "../../client/components/solving/solving.js";
import { TaskRunner } from "../../client/components/task-runner/task-runner.js";
import { hasThreePegs, puzzleKey } from "../../client/puzzle/puzzle.js";
import { currentQuery } from "../../client/runtime/address.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { readLarge } from "../../client/runtime/powers.js";
import { attempt, find, onAction, setStatus, showError } from "../../client/runtime/widget.js";
import { mountAnswer } from "./answer.js";
import { mountExports } from "./exports.js";
import { connectSettingUp } from "./setting-up.js";

/** A search waits so long for the next key. */
const PAUSE_MS = 400;

/** @param {HTMLElement} root */
export function mount(root) {
  const form = new PuzzleForm(root, change);
  const tasks = new TaskRunner(root);
  const player = mountPlayer(root, solveAtOnce(form.puzzle), readLarge);
  const answerView = mountAnswer(root, player);
  mountMoveTable(root, player);
  followPiles(root, player);
  followRules(root, player);
  mountExports(root, player, tasks, () => form.puzzle);
  connectSettingUp(root, player);
  onAction(root, "search", () => {
    find(root, ".stage").focus({ preventScroll: true });
    ask({ ...form.puzzle });
  });

  /** The puzzle whose answer is wanted. @type {Puzzle | undefined} */
  let asked;
  /** @type {Answer | undefined} */
  let shown;

  /** Where the reader left each puzzle, for Undo. @type {Map<string, bigint>} */
  const steps = new Map();

  player.watch((change) => {
    if (asked && shown && !shown.provisional) steps.set(puzzleKey(asked), player.step);
    // A link opens on the result of the full search, so a step of a provisional answer would show another board.
    if (change === "step" && shown && !shown.provisional) writeStep(root, form.query, player.step);
  });

  if (attempt(root, () => form.open(currentQuery(root)))) ask(form.puzzle);
  else refuse();
  let lastKey = puzzleKey(form.puzzle);
  connectFollowing(root, player);

  /** @type {(puzzle: Puzzle | undefined, cause: Cause) => void} */
  function change(puzzle, { isUndo, isTyping }) {
    if (!puzzle) {
      writeStep(root, form.query, 0n);
      return refuse();
    }
    const key = puzzleKey(puzzle);
    // A typo and its correction lead back to the same puzzle, and so to the same step.
    const isSame = key === lastKey;
    lastKey = key;
    if (!isSame && !isUndo) steps.delete(key);
    writeStep(root, form.query, steps.get(key) ?? 0n);
    if (!isSame || !asked || root.dataset.status === "error") ask(puzzle, isTyping ? PAUSE_MS : 0);
  }

  /** @param {Puzzle} puzzle */
  function ask(puzzle, pause = 0) {
    asked = puzzle;
    root.classList.remove("unsolved");
    withdraw();
    if (hasThreePegs(puzzle)) return show(puzzle, solveAtOnce(puzzle));
    player.load(standStill(puzzle));
    clearHooks(root);
    setStatus(root, "working");
    setTimeout(() => asked === puzzle && search(puzzle), pause);
  }

  /** @param {Puzzle} puzzle */
  function search(puzzle) {
    solve(puzzle, tasks, () => asked === puzzle).then(
      (answer) => answer && show(puzzle, answer),
      (error) => {
        refuse();
        find(root, ".search-again").hidden = !error.canRetry;
        showError(root, error);
      },
    );
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Answer} answer
   */
  function show(puzzle, answer) {
    shown = answer;
    answerView.show(puzzle, answer);
    player.load(answer);
    setStatus(root, "ready");
    if (!answer.provisional) seekFromAddress(root, player);
  }

  /** The answer on show is not to the puzzle that is asked for now, so it goes. */
  function withdraw() {
    shown = undefined;
    tasks.cancel();
    player.pause();
    answerView.clear();
    clearHooks(root);
  }

  function refuse() {
    asked = undefined;
    withdraw();
    root.classList.add("unsolved");
  }
}
