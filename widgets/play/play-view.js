// What the play page says about a game: its count, its hooks and the words under the board.
/** @import { Advice } from "../../client/components/game/advice.js" */
/** @import { Game } from "../../client/components/game/game.js" */

import { Board } from "../../client/components/board/board.js";
import { writeGameHooks } from "../../client/components/game/game-hooks.js";
import { describeGoal } from "../../client/components/game/game-text.js";
import { describeExcess } from "../../client/components/review/distance-text.js";
import { isTower } from "../../client/puzzle/position.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { control, enable, find } from "../../client/runtime/widget.js";
import { Trial } from "./study/trial.js";

export class PlayView {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.caption = find(root, ".commentary");
    /** Homework has none. @type {HTMLElement | null} */
    this.hint = root.querySelector("[data-action=hint]");
    this.goal = new Board(find(root, ".wanted"));
  }

  /**
   * @param {Game} game
   * @param {Advice} [advice] absent while it is worked out
   * @param {boolean} isMidway more trials are to come, so the fewest moves stay hidden
   */
  show(game, advice, isMidway = false) {
    const { root } = this;
    const { puzzle, step, finished } = game;
    const study = game instanceof Trial;
    const isUnaided = root.dataset.help === "none" && !finished;
    writeGameHooks(root, game, isUnaided ? undefined : advice);
    if (isUnaided) for (const name of ["total", "firstWasted"]) delete root.dataset[name];
    root.classList.toggle("finished", finished);
    say(find(root, "[data-count]"), ngettext("{count} move", "{count} moves", movesMade(game)));
    enable(control(root, "undo"), game.canUndo || Boolean(game.abandoned));
    enable(control(root, "redo"), game.canRedo);
    if (this.hint) enable(this.hint, !(study || finished));
    enable(control(root, "restart"), study ? game.log.length > 0 : step > 0);
    find(root, ".wanted").hidden = isTower(puzzle.goal);
    this.goal.show(puzzle.goal, puzzle.pegs);
    if (isUnaided) say(find(root, ".fewest"), "");
    if (!advice || isUnaided) return;
    const { fewest } = advice.progress;
    say(
      find(root, ".fewest"),
      study && (!finished || isMidway) ? _("Study mode") : _("Fewest possible: {total}", { total: fewest }),
    );
    if (finished && !step) this.tell(_("The start is already the goal."));
    else if (finished)
      this.tell(_("Solved!"), isMidway ? "" : describeExcess(movesMade(game) - Number(fewest)));
  }

  /** Removes all that was said about the last puzzle. */
  clear() {
    clearHooks(this.root, "verdict", "firstWasted");
    say(find(this.root, ".fewest"), _("Searching…"));
  }

  /** @param {Game} game */
  tellGoal({ puzzle: { goal } }) {
    this.tell(describeGoal(goal), _("Choose a peg to lift its top disk, then another to put it down."));
  }

  /**
   * @param {string} headline
   * @param {string} detail
   * @param {"" | "refused" | "hinted"} tone
   */
  tell(headline, detail = "", tone = "") {
    this.caption.dataset.tone = tone;
    find(this.caption, "b").hidden = tone !== "hinted";
    say(find(this.caption, "strong"), headline);
    say(find(this.caption, "small"), detail);
  }
}

/** @type {(game: Game) => number} */
export const movesMade = (game) => (game instanceof Trial ? game.measure().thinking.length : game.step);
