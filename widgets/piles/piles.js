// A puzzle of piles, to watch or to play. All that shows is drawn from the address.
/** @import { Look } from "../../client/components/board/board.js" */
/** @import { Family, Piles, Step } from "../../client/puzzle/piles/piles.js" */
/** @import { Findings } from "../../client/puzzle/piles/search.js" */
/** @import { PilePuzzle } from "./read-puzzle.js" */
import { Board } from "../../client/components/board/board.js";
import { listMoves } from "../../client/components/board/move-text.js";
import { pileLook } from "../../client/components/board/pile-look.js";
import { connectCopying } from "../../client/components/export/copy.js";
import { AdviceAsker } from "../../client/components/game/advice-asker.js";
import { mountMoveTable } from "../../client/components/move-table/paged-table.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { seekFromAddress, writeStep } from "../../client/components/player/shared-step.js";
import { catchRefusal } from "../../client/components/typed-form/typed-form.js";
import { pileSolution, writePiles } from "../../client/puzzle/piles/piles.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { readChoice } from "../../client/runtime/typed-choice.js";
import { parameter, readWhole } from "../../client/runtime/typed-input.js";
import { control, find, onAction, setStatus } from "../../client/runtime/widget.js";
import { connectForm, fillForm } from "./pile-form.js";
import { PileGame } from "./pile-game.js";
import { explainNoWay, readPuzzle, readSteps, writeSteps } from "./read-puzzle.js";

const PUZZLE = ["disks", "pos", "goal"];
/** GitHub Pages refuses an address of about 8,000 characters. A longer game is kept from a later position. */
const MOST_MOVES_KEPT = 3000;

/** @type {(puzzle: PilePuzzle) => string} */
const keyOf = ({ start, goal }) => `${writePiles(start)} ${writePiles(goal)}`;

class PileWidget {
  /** The last one that could be read. @type {PilePuzzle | undefined} */
  puzzle;
  isPlaying = false;
  /** The moves of the puzzles that the reader has left, for when they come back. @type {Map<string, string>} */
  leftGames = new Map();
  /** What is wrong with the moves in the address. The game goes on from before it. @type {string | undefined} */
  movesFault;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Family} */
    this.family = JSON.parse(`${root.dataset.family}`);
    this.opening = new URLSearchParams(root.dataset.query);
    /** @type {Look<Piles, any>} */
    this.look = pileLook(this.family);
    const opened = readPuzzle(this.family, this.opening);
    /** The puzzle whose count is on show. */
    this.answered = root.dataset.total ? keyOf(opened) : "";
    this.player = mountPlayer(root, pileSolution(this.family.pieces, opened.start, []), readWhole, this.look);
    this.game = new PileGame(root, this.family, this.look, () => this.keepGame());
    this.goals = Array.from(root.querySelectorAll(".wanted"), (figure) => new Board(figure, this.look));
    this.asker = new AdviceAsker(
      (/** @type {Findings | undefined} */ findings) => this.receive(findings),
      () => this.refuse(_("The search ran out of memory or could not start.")),
    );
    mountMoveTable(root, this.player);
    this.player.watch((change) => {
      if (change === "step") writeStep(root, currentQuery(root), this.player.step, this.openingStep);
    });
    connectCopying(root, () => {
      const { solution } = this.player;
      return listMoves(solution, 1n, solution.length, this.look.describeMove);
    });
    connectForm(
      root,
      this.family,
      () => this.query,
      (query) => this.changePuzzle(query),
    );
    onAction(root, "watch", () => this.changeMode("watch"));
    onAction(root, "try", () => this.changeMode("play"));
  }

  get namesPuzzle() {
    return PUZZLE.some((name) => currentQuery(this.root).has(name));
  }

  /** The address, with the page's own puzzle if it names none. */
  get query() {
    const query = currentQuery(this.root);
    if (!this.namesPuzzle)
      for (const [name, value] of this.opening) if (value && PUZZLE.includes(name)) query.set(name, value);
    return query;
  }

  get openingStep() {
    return this.namesPuzzle ? 0n : BigInt(this.opening.get("step") ?? 0);
  }

  /** @param {URLSearchParams} query */
  changePuzzle(query) {
    // A typo loses no game, even through a reload. Each puzzle has its own.
    catchRefusal(() => {
      const puzzle = readPuzzle(this.family, query);
      const moves = query.get("moves") ?? "";
      const isSame = this.puzzle
        ? keyOf(this.puzzle) === keyOf(puzzle)
        : !readSteps(this.family, puzzle.start, moves).fault;
      if (isSame) return;
      if (this.puzzle) this.leftGames.set(keyOf(this.puzzle), moves);
      for (const name of ["step", "moves"]) query.delete(name);
      const earlier = this.leftGames.get(keyOf(puzzle));
      if (earlier) query.set("moves", earlier);
    });
    setQuery(query, this.root);
    this.open();
  }

  /** @param {string} mode */
  changeMode(mode) {
    if (this.isPlaying === (mode === "play") && this.root.dataset.status !== "error") return;
    const query = currentQuery(this.root);
    if (mode === this.opening.get("mode")) query.delete("mode");
    else query.set("mode", mode);
    query.delete("step");
    setQuery(query, this.root);
    this.open();
  }

  open() {
    const { root, family, query } = this;
    this.player.pause();
    /** @type {PilePuzzle | undefined} */
    let puzzle;
    /** @type {Step[]} */
    let steps = [];
    const refusal = catchRefusal(() => {
      puzzle = readPuzzle(family, query);
      const mode = parameter(query, "mode") || `${this.opening.get("mode")}`;
      this.isPlaying = readChoice("mode", mode, ["watch", "play"]) === "play";
      const moves = this.isPlaying ? parameter(query, "moves") : "";
      ({ steps, fault: this.movesFault } = readSteps(family, puzzle.start, moves));
    });
    fillForm(root, family, query);
    if (refusal || !puzzle) return this.refuse(refusal?.text ?? "");
    this.puzzle = puzzle;
    if (keyOf(puzzle) !== this.answered) this.showAnswer(_("Searching…"), "");
    this.answered = keyOf(puzzle);
    for (const board of this.goals) board.show(puzzle.goal, 3);
    this.player.load(pileSolution(family.pieces, puzzle.start, []));
    say(find(root, ".player .caption small"), _("Searching…"));
    clearHooks(root, "verdict", "firstWasted");
    this.showMode(true);
    if (this.isPlaying) this.game.load(puzzle, steps);
    this.ask();
  }

  /** @param {boolean} isUsable */
  showMode(isUsable) {
    const { root, isPlaying } = this;
    control(root, "watch").setAttribute("aria-pressed", `${!isPlaying}`);
    control(root, "try").setAttribute("aria-pressed", `${isPlaying}`);
    const parts = { ".player": !isPlaying, ".moves": !isPlaying, ".game": isPlaying };
    for (const [selector, isShown] of Object.entries(parts))
      Object.assign(find(root, selector), { hidden: !isShown, inert: !isUsable });
    control(root, "copy").hidden = isPlaying || !isUsable;
  }

  /** @type {(count: string, proof: string) => void} */
  showAnswer(count, proof) {
    say(find(this.root, ".answer strong"), count);
    say(find(this.root, ".answer small"), proof);
  }

  /** @param {string} cause */
  refuse(cause) {
    this.asker.stop();
    this.answered = "";
    this.showAnswer("", "");
    say(find(this.root, ".player .caption small"), "");
    this.showMode(false);
    clearHooks(this.root, "verdict", "firstWasted");
    setStatus(this.root, "error", cause);
  }

  ask() {
    const { start, goal } = /** @type {PilePuzzle} */ (this.puzzle);
    setStatus(this.root, "working");
    const steps = this.isPlaying ? this.game.steps : [];
    this.asker.ask(writePiles(goal), { family: this.family, start, goal, steps });
  }

  keepGame() {
    const { steps, puzzle } = this.game;
    this.movesFault = undefined;
    const dropped = Math.max(steps.length - MOST_MOVES_KEPT, 0);
    const query = this.query;
    if (dropped || query.has("pos")) {
      const played = pileSolution(this.family.pieces, puzzle.start, steps);
      query.set("pos", writePiles(played.positionAt(BigInt(dropped))));
    }
    query.delete("step");
    if (steps.length) query.set("moves", writeSteps(steps.slice(dropped)));
    else query.delete("moves");
    setQuery(query, this.root);
    this.ask();
  }

  /** @param {Findings | undefined} findings */
  receive(findings) {
    const { root, player } = this;
    if (!findings) return this.refuse(explainNoWay(this.family, /** @type {PilePuzzle} */ (this.puzzle)));
    const { fewest, rest } = findings;
    this.showAnswer(
      ngettext("{count} move", "{count} moves", fewest),
      _("Shortest, proven by exhaustive search."),
    );
    Object.assign(root.dataset, { total: fewest, optimal: "proven" });
    setStatus(root, this.movesFault ? "error" : "ready", this.movesFault);
    if (this.isPlaying) return this.game.showFindings(findings);
    player.load(pileSolution(this.family.pieces, player.solution.positionAt(0n), rest));
    seekFromAddress(root, player, this.openingStep);
  }
}

/** @param {HTMLElement} root */
export function mount(root) {
  new PileWidget(root).open();
}
