// All that the page shows of one answer: its hooks, its verdict, how it was read, and the review.
/** @import { TaskRunner } from "../../client/components/task-runner/task-runner.js" */
/** @import { Marked } from "./gradebook/mark.js" */
/** @import { Choice } from "./parser/reading.js" */
/** @import { Doubt } from "./prover/prove.js" */
import { seekFromAddress } from "../../client/components/player/shared-step.js";
import { Review } from "../../client/components/review/review.js";
import { currentQuery } from "../../client/runtime/address.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { field, find, onAction } from "../../client/runtime/widget.js";
import { showDoubts } from "./doubt-view.js";
import { PasteView } from "./paste-view.js";
import { ReadingView } from "./reading-view.js";
import { showVerdict } from "./verdict-view.js";

export class ResultView {
  /** @type {Marked | undefined} */
  report;

  /**
   * @param {HTMLElement} root the checker
   * @param {TaskRunner} tasks
   * @param {(change: Choice) => void} reread
   */
  constructor(root, tasks, reread) {
    this.root = root;
    this.result = find(root, ".result");
    this.judgement = find(root, ".judgement");
    this.reading = new ReadingView(root, reread);
    this.paste = new PasteView(find(root, ".pasted"), reread);
    this.review = new Review(find(root, ".review"), tasks);
    this.review.player.watch(() => {
      const { step, position } = this.review.root.dataset;
      if (!this.review.root.hidden) Object.assign(root.dataset, { step, position });
    });
    onAction(root, "confirm", () => this.report && reread({ isConfirmed: true }));
    onAction(root, "skip", () => reread({ readOn: true }));
    onAction(root, "locate", () => {
      const { at = 0, length = 0 } = this.report?.excerpt.fault ?? {};
      field(root, "moves").setSelectionRange(at, at + length);
      this.paste.reveal();
    });
  }

  /** @param {boolean} keepRoom for a new reading, whose controls must stay under the finger */
  clear(keepRoom) {
    this.report = undefined;
    this.review.close();
    this.result.hidden ||= !keepRoom;
    clearHooks(this.root, "verdict", "sure", "read", "firstIllegal", "firstWasted");
  }

  /** @type {(report: Marked, choice: Choice) => void} */
  show(report, choice) {
    const { root, judgement, review } = this;
    const { verdict, read } = report;
    const { kind, codes, foul, progress } = verdict;
    this.report = report;
    Object.assign(root.dataset, { verdict: kind, sure: report.isSure ? "yes" : "no", read });
    if (foul) root.dataset.firstIllegal = `${codes.length + 1}`;
    if (progress?.firstWasted) root.dataset.firstWasted = `${progress.firstWasted}`;
    showVerdict(judgement, report, choice);
    showDoubts(find(judgement, ".doubts"), report, (doubt) => this.#goToGuess(doubt));
    this.reading.show(report, choice);
    this.result.hidden = false;
    this.reading.panel.hidden = Boolean(report.isGame || report.fault);
    this.paste.show(report, choice);
    review.root.hidden = kind === "unreadable";
    if (!review.root.hidden) review.show(verdict, BigInt(codes.length));
    if (!review.root.hidden && currentQuery(root).has("step")) seekFromAddress(review.root, review.player);
    // Someone who is changing the reading keeps their place.
    if (!this.reading.panel.contains(document.activeElement)) bringUp(judgement);
  }

  /** Leads to the controls that change a guess. @param {Doubt} doubt */
  #goToGuess(doubt) {
    const reading = this.report?.reading;
    if (doubt === "puzzle") bringUp(field(this.root, "disks"));
    else if (doubt === "values" && reading?.style.roles.length) bringUp(field(this.reading.form, "role"));
    else if (reading) this.paste.reveal();
    else bringUp(field(this.root, "moves"));
  }
}

/** @param {HTMLElement} element */
export function bringUp(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}
