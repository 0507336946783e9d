// A game of piles: the moves made, and the board, words and buttons that follow them.
/** @import { Look } from "../../client/components/board/board.js" */
/** @import { Family, Piles, Step } from "../../client/puzzle/piles/piles.js" */
/** @import { Findings } from "../../client/puzzle/piles/search.js" */
/** @import { PilePuzzle } from "./read-puzzle.js" */
import { FLIGHT_MS, PlayBoard } from "../../client/components/game/play-board.js";
import { describeDistance, describeExcess } from "../../client/components/review/distance-text.js";
import { movePiece, pileSolution, writePiles } from "../../client/puzzle/piles/piles.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { control, enable, find, isFor, onAction, pageLink } from "../../client/runtime/widget.js";
import { refuseMove } from "./read-puzzle.js";

export class PileGame {
  /** @type {PilePuzzle} */
  puzzle = { sizes: 0, start: [], goal: [] };
  /** @type {Piles} */
  position = [];
  /** The moves made, then those that can be redone. @type {Step[]} */
  #line = [];
  #step = 0;
  /** Where the game stood before a restart that can still be undone. */
  #abandoned = 0;
  /** Absent while the search measures the last move. @type {Findings | undefined} */
  #findings;
  #wantsHint = false;

  /**
   * @param {HTMLElement} root
   * @param {Family} family
   * @param {Look<Piles, string>} look
   * @param {() => void} onChange the reader has changed the game
   */
  constructor(root, family, look, onChange) {
    this.root = root;
    this.area = find(root, ".game");
    this.family = family;
    this.look = look;
    this.onChange = onChange;
    const move = (/** @type {number} */ from, /** @type {number} */ to) => this.#move([from, to]);
    this.board = new PlayBoard(find(this.area, ".stage"), move, () => {}, look);
    const undo = () => this.#goTo(this.#step ? this.#step - 1 : this.#abandoned);
    const redo = () => this.#goTo(Math.min(this.#step + 1, this.#line.length));
    onAction(root, "undo", undo);
    onAction(root, "redo", redo);
    onAction(root, "restart", () => this.#goTo(0, this.#step));
    onAction(root, "hint", () => {
      this.#wantsHint = true;
      if (this.#findings) this.showFindings(this.#findings);
    });
    addEventListener("keydown", (event) => {
      const isTyping = /** @type {Element} */ (event.target).closest?.("input, select, textarea");
      if (!this.area.hidden && !this.area.inert && !isTyping && isFor(root, event))
        this.board.press(event, true, undo, redo);
    });
  }

  get steps() {
    return this.#line.slice(0, this.#step);
  }

  get #isFinished() {
    return writePiles(this.position) === writePiles(this.puzzle.goal);
  }

  /** @type {(puzzle: PilePuzzle, steps: Step[]) => void} */
  load(puzzle, steps) {
    // The same game keeps what can be redone.
    if (JSON.stringify([puzzle, steps]) !== JSON.stringify([this.puzzle, this.steps]))
      [this.puzzle, this.#line, this.#step, this.#abandoned] = [puzzle, [...steps], steps.length, 0];
    this.#show();
  }

  /** @param {Step} step */
  #move(step) {
    const reason = refuseMove(this.family, this.position, step);
    if (reason) {
      this.board.showPosition(this.position, 3, false, 0);
      return this.#tell(_("Not allowed"), reason);
    }
    this.#line.splice(this.#step, Infinity, step);
    this.#goTo(this.#step + 1);
  }

  /** @param {number} step */
  #goTo(step, abandoned = 0) {
    if (step === this.#step) return;
    const isOneMove = Math.abs(step - this.#step) === 1;
    [this.#step, this.#abandoned] = [step, abandoned];
    this.#show(isOneMove ? FLIGHT_MS : 0);
    this.onChange();
  }

  #show(milliseconds = 0) {
    const { root, puzzle } = this;
    const step = this.#step;
    const played = pileSolution(this.family.pieces, puzzle.start, this.steps);
    this.position = played.positionAt(played.length);
    [this.#findings, this.#wantsHint] = [undefined, false];
    const [finished, pos] = [this.#isFinished, writePiles(this.position)];
    this.board.showPosition(this.position, 3, finished, milliseconds);
    this.area.classList.toggle("finished", finished);
    const applies = {
      undo: step || this.#abandoned,
      redo: step < this.#line.length,
      restart: step,
      hint: !finished,
    };
    for (const [name, value] of Object.entries(applies)) enable(control(root, name), Boolean(value));
    pageLink(root, ".from-here").search = `${new URLSearchParams({ pos, goal: writePiles(puzzle.goal) })}`;
    delete root.dataset.firstWasted;
    Object.assign(root.dataset, { step, position: pos, verdict: "unfinished" });
    const lastMove = step && this.look.describeMove(played.moveAt(played.length - 1n));
    this.#tell(
      finished ? _("Solved!") : lastMove || _("Match the picture of the goal"),
      ngettext("{count} move made", "{count} moves made", step),
    );
  }

  /** @param {Findings} findings */
  showFindings(findings) {
    const { fewest, firstWasted, rest } = findings;
    const { dataset } = this.root;
    this.#findings = findings;
    if (firstWasted) dataset.firstWasted = `${firstWasted}`;
    if (this.#isFinished) {
      dataset.verdict = firstWasted ? "solved" : "optimal";
      if (this.#step) this.#tell(_("Solved!"), describeExcess(this.#step - fewest));
      else this.#tell(_("The start is already the goal."), "");
    } else if (this.#wantsHint) {
      const best = movePiece(this.family.pieces, structuredClone(this.position), rest[0]);
      this.board.putBack();
      this.board.point(best);
      this.#tell(this.look.describeMove(best), describeDistance(BigInt(rest.length)));
    }
  }

  /** @type {(headline: string, detail: string) => void} */
  #tell(headline, detail) {
    say(find(this.area, ".caption strong"), headline);
    say(find(this.area, ".caption small"), detail);
  }
}
