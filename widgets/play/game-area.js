// The board, its buttons and the review: all that playing one game takes, whoever chose it and wherever it is saved.
/** @import { Advice } from "../../client/components/game/advice.js" */
/** @import { Game } from "../../client/components/game/game.js" */
/** @import { Move } from "../../client/puzzle/position.js" */

import { describeFoul } from "../../client/components/board/foul-text.js";
import { describeMove } from "../../client/components/board/move-text.js";
import { Adviser } from "../../client/components/game/adviser.js";
import { FLIGHT_MS, PlayBoard } from "../../client/components/game/play-board.js";
import { Review } from "../../client/components/review/review.js";
import { TaskRunner } from "../../client/components/task-runner/task-runner.js";
import { allows } from "../../client/puzzle/puzzle.js";
import { _ } from "../../client/runtime/messages.js";
import { find, isFor, onAction, onOptionalAction, setStatus } from "../../client/runtime/widget.js";
import { explainHint } from "./hint.js";
import { movesMade, PlayView } from "./play-view.js";
import { Trial } from "./study/trial.js";

/**
 * @typedef {object} Options
 * @property {(game: Game) => boolean} keep saves it, and tells whether that worked
 * @property {(game: Game, advice?: Advice) => void} onShow
 * @property {(game: Game) => Game | undefined} [tryAgain] another game to take the place of one that is restarted
 * @property {() => boolean} [isMidway] more trials are to come, so no best move may be shown
 * @property {() => boolean} [isCovered] the puzzle is not on show yet
 */

export class GameArea {
  /** False until a game begins, and while the puzzle is refused. */
  isPlayable = false;
  /** About the game as it stands. @type {Advice | undefined} */
  #advice;
  #hintWanted = false;

  /**
   * @param {HTMLElement} root
   * @param {Game} game
   * @param {Options} options
   */
  constructor(root, game, options) {
    this.root = root;
    this.game = game;
    this.options = options;
    this.view = new PlayView(root);
    this.board = new PlayBoard(
      find(root, ".game .stage"),
      (from, to) => this.#move(from, to),
      (disk) => this.#lift(disk),
    );
    this.review = new Review(find(root, ".review"), new TaskRunner(root));
    this.adviser = new Adviser(
      (advice) => this.#receive(advice),
      () =>
        setStatus(
          root,
          "error",
          _("Part of this page could not be loaded. Check the connection and reload."),
        ),
    );
    onAction(root, "undo", () => this.#undo());
    onAction(root, "redo", () => this.#redo());
    onAction(root, "restart", () => this.#restart());
    onOptionalAction(root, "hint", () => this.#hint());
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Game} game */
  begin(game) {
    this.game = game;
    this.isPlayable = true;
    this.root.classList.remove("unplayable");
    this.view.clear();
    this.view.tellGoal(game);
    this.#update(0);
  }

  stop() {
    this.adviser.stop();
    this.view.clear();
    this.board.locked = true;
    this.isPlayable = false;
    this.root.classList.add("unplayable");
  }

  keep() {
    find(this.root, ".unsaved").hidden = this.options.keep(this.game);
  }

  show() {
    this.view.show(this.game, this.#advice, this.options.isMidway?.());
    this.options.onShow(this.game, this.#advice);
  }

  /** Another tab may have opened the ordinary game meanwhile. */
  #attend() {
    if (this.game instanceof Trial) this.game.attend(true);
  }

  #undo() {
    this.#attend();
    if (!this.game.undoRestart()) return this.#showMove(this.game.undo());
    this.begin(this.game);
    this.keep();
  }

  #redo() {
    this.#attend();
    this.#showMove(this.game.redo());
  }

  #restart() {
    const next = this.options.tryAgain?.(this.game);
    if (next) this.game = next;
    else this.game.restart();
    this.keep();
    this.begin(this.game);
  }

  /** @type {(from: number, to: number) => void} */
  #move(from, to) {
    const { game } = this;
    this.#attend();
    const foul = game.move(from, to);
    if (!foul) return this.#showMove(game.line[game.step - 1]);
    if (game instanceof Trial) this.keep();
    this.board.show(game);
    this.show();
    this.view.tell(_("Not allowed"), describeFoul(foul), "refused");
  }

  /** @param {Move | undefined} made */
  #showMove(made) {
    if (!made) return;
    // Undoing may send a disk against a one-way rule.
    const isForward = allows(this.game.puzzle, made.from, made.to);
    this.view.tell(describeMove(made), isForward ? "" : _("The move was taken back."));
    this.keep();
    this.#update(FLIGHT_MS);
  }

  /** @param {number} disk */
  #lift(disk) {
    // A hint stays on show while the player follows it.
    const isHinted = this.#hintWanted && this.#advice?.best?.disk === disk;
    if (!disk) this.view.tellGoal(this.game);
    else if (!isHinted) this.view.tell(_("Disk {disk} is lifted", { disk }));
  }

  /** @param {number} milliseconds */
  #update(milliseconds) {
    this.#advice = undefined;
    this.#hintWanted = false;
    this.review.close();
    this.board.show(this.game, milliseconds);
    this.show();
    setStatus(this.root, "working");
    this.adviser.ask(this.game);
  }

  /** @param {Advice} advice */
  #receive(advice) {
    const { game, review } = this;
    const { progress } = advice;
    this.#advice = advice;
    if (game instanceof Trial) game.tag.fewest = Number(progress.fewest);
    this.show();
    if (game.finished && game.step && !this.options.isMidway?.()) {
      review.root.hidden = false;
      review.show({ puzzle: game.puzzle, codes: game.codes, progress, undone: movesMade(game) - game.step });
    }
    if (this.#hintWanted) this.#hint();
    setStatus(this.root, "ready");
  }

  #hint() {
    const advice = this.#advice;
    this.#hintWanted = true;
    if (!advice?.best) return;
    this.board.putBack();
    this.board.point(advice.best);
    this.view.tell(describeMove(advice.best), explainHint(this.game, advice.best, advice.left), "hinted");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const taken = "input:not([type=checkbox]), select, textarea, .editors, .review";
    if (/** @type {Element} */ (event.target).closest(taken)) return;
    if (!this.isPlayable || this.options.isCovered?.() || !isFor(this.root, event)) return;
    // A bare letter must not move a disk while the focus is elsewhere on the page.
    this.board.press(
      event,
      this.root.matches(":focus-within"),
      () => this.#undo(),
      () => this.#redo(),
    );
  }
}
