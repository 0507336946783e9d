// Looks back over a game: replay, wasted moves, the distance to the goal and the best way on.
/** @import { Puzzle } from "../../puzzle/position.js" */
/** @import { Progress } from "../../puzzle/progress.js" */
/** @import { TaskRunner } from "../task-runner/task-runner.js" */

import { oracleLimit } from "../../puzzle/distance-oracle.js";
import { codedSolution } from "../../puzzle/listed-solution.js";
import { toCode } from "../../puzzle/position.js";
import { isWasted } from "../../puzzle/progress.js";
import { STANDARD } from "../../puzzle/puzzle.js";
import { addSaying } from "../../runtime/elements.js";
import { _, ngettext, say } from "../../runtime/messages.js";
import { puzzleQuery } from "../../runtime/puzzle-query.js";
import { control, enable, find, onAction, pageLink, setStatus, showError } from "../../runtime/widget.js";
import { followRules } from "../board/arrows.js";
import { mountMoveTable } from "../move-table/paged-table.js";
import { mountPlayer } from "../player/player-view.js";
import { solve } from "../solving/solving.js";
import { drawDistances } from "./distance-chart.js";
import { describeDistance } from "./distance-text.js";

/**
 * `undone` counts moves that were made besides `codes`, and then taken back.
 * `codes` are legal moves. `progress` is absent where exact distances cannot be had.
 * @typedef {{ puzzle: Puzzle, codes: Uint16Array, progress?: Progress, undone?: number }} Game
 */

/** Laying out more rows at once would hold up the verdict. */
const MOST_ROWS = 1023n;

export class Review {
  /** @type {Game} */
  #game = { puzzle: { ...STANDARD, start: [0], goal: [2] }, codes: new Uint16Array() };
  #played = codedSolution(3, [0], this.#game.codes);
  /** The step of the game from which the best continuation is on show. @type {bigint | undefined} */
  #branch;

  /**
   * @param {HTMLElement} root the `.review` of client/components/review/review.html
   * @param {TaskRunner} tasks
   */
  constructor(root, tasks) {
    this.root = root;
    this.chart = find(root, ".distance-chart");
    this.player = mountPlayer(root, this.#played);
    followRules(root, this.player);
    mountMoveTable(root, this.player, (step) => this.#isWasted(Number(step)), MOST_ROWS);
    onAction(root, "wasted", () => this.#seekWasted());
    onAction(root, "continue", () => this.#continue(tasks));
    onAction(root, "return", () => this.show(this.#game, this.#branch));
    const plot = find(this.chart, "svg");
    plot.onclick = ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      this.player.seek(BigInt(Math.round(((clientX - left) / width) * this.#game.codes.length)));
    };
    this.player.watch(() => this.#describeStep());
  }

  /** @param {Game} game */
  show(game, step = 0n) {
    const { puzzle, codes, progress } = game;
    if (game !== this.#game)
      this.#played = { ...codedSolution(puzzle.pegs, puzzle.start, codes), rules: puzzle.rules };
    this.#game = game;
    this.#setBranch(undefined);
    if (progress) drawDistances(this.chart, progress);
    const summary = find(this.root, ".summary");
    say(summary, codes.length ? summarise(game) : "");
    const cost = progress ? codes.length + Number(progress.drift[codes.length]) : 0;
    if (progress && cost !== progress.wasted) addSaying(summary, "span", describeCost(cost)).before(" ");
    find(this.root, ".undone").hidden = !game.undone;
    say(
      find(this.root, ".undone"),
      ngettext(
        "{count} more move was made and taken back. It counts in the total, but is not replayed here.",
        "{count} more moves went into trying a move and taking it back. They count in the total, but are not replayed here.",
        game.undone ?? 0,
      ),
    );
    this.player.load(this.#played, step);
    setStatus(this.root, "ready");
  }

  /** Hides the review, and drops a continuation that is still being worked out. */
  close() {
    this.root.hidden = true;
    this.#game = { ...this.#game };
    this.player.pause();
  }

  /** @param {bigint | undefined} branch */
  #setBranch(branch) {
    const { codes, progress } = this.#game;
    const inGame = branch === undefined;
    const hadFocus = document.activeElement === control(this.root, inGame ? "return" : "continue");
    this.#branch = branch;
    this.chart.hidden = !(inGame && progress && codes.length);
    control(this.root, "continue").hidden = !inGame;
    control(this.root, "return").hidden = inGame;
    enable(control(this.root, "wasted"), inGame && Boolean(progress?.wasted));
    if (hadFocus) control(this.root, inGame ? "continue" : "return").focus({ preventScroll: true });
  }

  /** @param {number} step */
  #isWasted(step) {
    const { progress } = this.#game;
    return this.#branch === undefined && progress !== undefined && isWasted(progress, step);
  }

  #seekWasted() {
    const { codes, progress } = this.#game;
    let step = Number(this.player.step) + 1;
    while (step <= codes.length && !this.#isWasted(step)) step++;
    this.player.seek(BigInt(step <= codes.length ? step : (progress?.firstWasted ?? 0)));
  }

  /** @param {TaskRunner} tasks */
  async #continue(tasks) {
    const [game, { step, position }] = [this.#game, this.player];
    this.player.pause();
    const isWanted = () => game === this.#game && this.#branch === undefined && step === this.player.step;
    const answer = await solve({ ...game.puzzle, start: position }, tasks, isWanted).catch((error) =>
      showError(this.root, error),
    );
    if (!answer || !isWanted()) return;
    this.#setBranch(step);
    this.player.load(answer);
    say(
      find(this.root, ".summary"),
      ngettext(
        "This continuation takes {count} move from move {step} of the game.",
        "This continuation takes {count} moves from move {step} of the game.",
        answer.length,
        { step },
      ),
    );
    // Where distances are exact, they prove what the solver may only claim.
    const isShortest = answer.length === this.#left(step);
    say(find(this.root, ".distance-note"), (!isShortest && answer.quality) || _("Proven shortest."));
  }

  /** @param {bigint} step */
  #left(step) {
    const { progress } = this.#game;
    return progress && progress.fewest + BigInt(progress.drift[Number(step)]);
  }

  #describeStep() {
    const { step, position } = this.player;
    const { puzzle, codes } = this.#game;
    const link = pageLink(this.root, ".from-here");
    link.search = `${puzzleQuery({ ...puzzle, start: position })}`;
    if (this.#branch !== undefined) return;
    enable(control(this.root, "continue"), toCode(position) !== toCode(puzzle.goal));
    const x = (100 * Number(step)) / (codes.length || 1);
    find(this.chart, ".cursor").setAttribute("d", `M${x} 0V100`);
    const left = this.#left(step);
    say(
      find(this.root, ".distance-note"),
      left === undefined ? "" : describeProgress(left, this.#isWasted(Number(step))),
    );
  }
}

/** @type {(left: bigint, wasted: boolean) => string} */
function describeProgress(left, wasted) {
  if (!left) return _("This is the goal.");
  return wasted
    ? ngettext(
        "That move was wasted: the goal is {count} move away.",
        "That move was wasted: the goal is {count} moves away.",
        left,
      )
    : describeDistance(left);
}

/** @param {number} cost */
const describeCost = (cost) =>
  ngettext(
    "The cost is {count} extra move, since ground that is lost must also be won back.",
    "The cost is {count} extra moves, since ground that is lost must also be won back.",
    cost,
  );

/** @param {Game} game */
function summarise({ puzzle, progress, undone }) {
  if (!progress) {
    return ngettext(
      "Wasted moves are not marked: with this many pegs, exact distances reach {count} disk.",
      "Wasted moves are not marked: with this many pegs, exact distances reach {count} disks.",
      oracleLimit(puzzle),
    );
  }
  if (!progress.wasted) return undone ? _("No move that was kept was wasted.") : _("No move was wasted.");
  return ngettext(
    "{count} move, marked ✕, was wasted: it did not bring the goal one move closer.",
    "{count} moves, marked ✕, were wasted: they did not bring the goal one move closer.",
    progress.wasted,
  );
}
