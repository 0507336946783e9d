// A game with no hints. It tells the fewest moves only at the end. As homework, it is saved and can be handed in.
/** @import { Advice } from "../../client/components/game/advice.js" */
/** @import { Move, Puzzle } from "../../client/puzzle/position.js" */
import { Board } from "../../client/components/board/board.js";
import { describeFoul } from "../../client/components/board/foul-text.js";
import { Adviser } from "../../client/components/game/adviser.js";
import { Game } from "../../client/components/game/game.js";
import { writeGameHooks } from "../../client/components/game/game-hooks.js";
import { describeGoal } from "../../client/components/game/game-text.js";
import { FLIGHT_MS, PlayBoard } from "../../client/components/game/play-board.js";
import { HandInForm } from "../../client/components/hand-in/hand-in.js";
import { claimHomeworkSlot } from "../../client/components/hand-in/homework-slot.js";
import { describeExcess } from "../../client/components/review/distance-text.js";
import { isTower } from "../../client/puzzle/position.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { control, enable, find, isFor, onAction, setStatus } from "../../client/runtime/widget.js";

/** @type {(root: HTMLElement, puzzle: Puzzle) => void} */
export function mountGame(root, puzzle) {
  const isHomework = root.dataset.help === "none";
  const slot = isHomework ? claimHomeworkSlot(`${root.dataset.page}`, puzzle) : undefined;
  let game = slot?.load() ?? new Game(puzzle);
  const handIn = isHomework ? new HandInForm(root, game) : undefined;
  if (!isHomework) for (const part of root.querySelectorAll(".hand-in, [data-action=hand-in]")) part.remove();
  const board = new PlayBoard(find(root, ".stage"), move, () => {});
  // The game is whole without its measure, so a worker that cannot start is no error here.
  const adviser = new Adviser(receive, () => setStatus(root, "ready"));
  const undo = () => (game.undoRestart() ? commit(0) : moved(game.undo()));
  const redo = () => moved(game.redo());

  onAction(root, "undo", undo);
  onAction(root, "redo", redo);
  onAction(root, "restart", () => {
    game.restart();
    commit(0);
  });
  slot?.watch((saved) => {
    game = saved;
    update(0);
  });
  addEventListener("keydown", (event) => isFor(root, event) && board.press(event, true, undo, redo));
  find(root, ".game").hidden = false;
  find(root, ".wanted").hidden = isTower(puzzle.goal);
  new Board(find(root, ".wanted")).show(puzzle.goal, puzzle.pegs);
  update(0);

  /** @type {(headline: string, detail: string) => void} */
  function tell(headline, detail) {
    say(find(root, ".caption strong"), headline);
    say(find(root, ".caption small"), detail);
  }

  /** @type {(from: number, to: number) => void} */
  function move(from, to) {
    const foul = game.move(from, to);
    if (!foul) return commit(FLIGHT_MS);
    board.show(game);
    tell(_("Not allowed"), describeFoul(foul));
  }

  /** @param {Move | undefined} made */
  function moved(made) {
    if (made) commit(FLIGHT_MS);
  }

  /** Saves and shows a change that was made here. @param {number} milliseconds */
  function commit(milliseconds) {
    if (slot) find(root, ".unsaved").hidden = slot.save(game);
    update(milliseconds);
  }

  /** @param {number} milliseconds */
  function update(milliseconds) {
    const { step, finished } = game;
    board.show(game, milliseconds);
    if (isHomework) clearHooks(root, "firstWasted");
    writeGameHooks(root, game);
    handIn?.show(game);
    enable(control(root, "undo"), game.canUndo || Boolean(game.abandoned));
    enable(control(root, "redo"), game.canRedo);
    enable(control(root, "restart"), step > 0);
    tell(
      finished ? _("Solved!") : describeGoal(puzzle.goal),
      ngettext("{count} move made", "{count} moves made", step),
    );
    setStatus(root, "working");
    adviser.ask(game);
  }

  /** @param {Advice} advice */
  function receive(advice) {
    if (game.finished || !isHomework) writeGameHooks(root, game, advice);
    if (game.finished) tell(_("Solved!"), describeExcess(game.step - Number(advice.progress.fewest)));
    setStatus(root, "ready");
  }
}
