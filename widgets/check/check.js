/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Distance } from "./verdict.js" */
/** @import { Choice } from "./parser/reading.js" */
/** @import { Report } from "./worker.js" */

import { seekFromAddress } from "../../client/components/player/shared-step.js";
import { PuzzleForm } from "../../client/components/puzzle-form/puzzle-form.js";
import { Review } from "../../client/components/review/review.js";
import { TaskRunner } from "../../client/components/task-runner/task-runner.js";
import { CLASSIC, puzzleKey } from "../../client/puzzle/puzzle.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { create } from "../../client/runtime/elements.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { _ } from "../../client/runtime/messages.js";
import { puzzleQuery } from "../../client/runtime/puzzle-query.js";
import { attempt, field, find, onAction, Refusal, setStatus } from "../../client/runtime/widget.js";
import { showAnswers } from "./answers-view.js";
import { leavesPuzzleOpen, rulesQuery } from "./check-query.js";
import { checkList, fewestMoves } from "./checking.js";
import { showDoubts } from "./doubt-view.js";
import { keepPaste } from "./kept-paste.js";
import { ListInput, refuseIfHuge } from "./list-input.js";
import { PasteView } from "./paste-view.js";
import { ReadingView } from "./reading-view.js";
import { showVerdict } from "./verdict-view.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const [result, judgement] = [".result", ".judgement"].map((selector) => find(root, selector));
  const table = create("section", { className: "answers card", tabIndex: -1, hidden: true });
  judgement.before(table);
  const infer = field(root, "infer");
  const tasks = new TaskRunner(root);
  const form = new PuzzleForm(root, useForm, refusePuzzle);
  const input = new ListInput(root, forgetList, check);
  const readingView = new ReadingView(root, reread);
  const pasteView = new PasteView(find(root, ".pasted"), reread);
  const review = new Review(find(root, ".review"), tasks);

  /** Counts the changes, so an answer to an older question is dropped. */
  let edition = 0;
  /** The reader's own way to read the list. @type {Choice} */
  let choice = {};
  /** For the puzzle in the form, unless that is inferred. @type {Distance | undefined} */
  let fewest;
  /** Why the puzzle that was asked for cannot be used. */
  let fault = "";
  /** @type {Report | undefined} */
  let shown;

  review.player.watch(() => {
    const { step, position } = review.root.dataset;
    if (!review.root.hidden) Object.assign(root.dataset, { step, position });
  });
  onAction(root, "check", () => check());
  onAction(root, "example", () => {
    input.useSample();
    form.show({ ...form.puzzle, rules: CLASSIC });
    forgetList();
    usePuzzle(undefined);
    check();
  });
  onAction(root, "confirm", () => shown && reread({ isConfirmed: true }));
  onAction(root, "skip", () => reread({ readOn: true }));
  onAction(root, "retarget", () => shown && recheckAs({ ...shown.verdict.puzzle, goal: shown.verdict.end }));
  onAction(root, "locate", () => {
    const { at = 0, length = 0 } = shown?.excerpt.fault ?? {};
    input.box.setSelectionRange(at, at + length);
    pasteView.reveal();
  });
  infer.onchange = () => usePuzzle(infer.checked ? undefined : form.puzzle);
  input.box.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) check();
  };

  infer.checked = leavesPuzzleOpen(currentQuery(root));
  if (attempt(root, () => form.open(currentQuery(root)))) measure();
  else refusePuzzle();
  const remember = keepPaste(input, () => Boolean(shown), check);

  /** Choosing rules says nothing about the disks, which are still inferred. @param {Puzzle} puzzle @param {Puzzle} before */
  function useForm(puzzle, before) {
    const isRulesAlone =
      puzzle.rules !== before.rules && puzzleKey({ ...puzzle, rules: before.rules }) === puzzleKey(before);
    usePuzzle(infer.checked && isRulesAlone ? undefined : puzzle);
  }

  /** @param {Puzzle | undefined} puzzle nothing, to infer it */
  function usePuzzle(puzzle) {
    [fault, fewest, infer.checked] = ["", undefined, !puzzle];
    choice = { ...choice, isConfirmed: false };
    setQuery(puzzle ? puzzleQuery(puzzle) : rulesQuery(form.puzzle), root);
    measure();
  }

  function refusePuzzle() {
    [fault, fewest] = [find(root, "[role=alert]").textContent ?? "", undefined];
    withdraw();
  }

  function forgetList() {
    choice = {};
    withdraw();
  }

  /** @param {Puzzle} puzzle */
  function recheckAs(puzzle) {
    form.show(puzzle);
    usePuzzle(puzzle);
    reread({});
  }

  /** @param {Choice} change */
  function reread(change) {
    choice = { ...choice, isConfirmed: false, ...change };
    check(true);
  }

  /**
   * Takes away what no longer answers the question.
   * @param {boolean} keepRoom for a new reading, whose controls must stay under the finger
   * @returns {() => boolean} whether nothing has changed since
   */
  function withdraw(keepRoom = false) {
    const own = ++edition;
    shown = undefined;
    tasks.cancel();
    review.close();
    result.hidden = !keepRoom;
    clearHooks(root, "verdict", "sure", "read", "firstIllegal", "firstWasted");
    showFewest(fewest);
    setStatus(root, fault ? "error" : "ready", fault);
    return () => own === edition;
  }

  /** @param {Distance | undefined} distance */
  function showFewest(distance) {
    if (!distance) return;
    Object.assign(root.dataset, { total: distance.length, optimal: distance.proven ? "proven" : "unproven" });
  }

  /** @param {unknown} error */
  function fail(error) {
    if (!(error instanceof Refusal)) throw error;
    withdraw();
    setStatus(root, "error", error.text);
  }

  async function measure() {
    const isWanted = withdraw();
    if (infer.checked) return;
    const distance = await fewestMoves(form.puzzle, tasks, isWanted).catch(fail);
    if (!distance || !isWanted()) return;
    fewest = distance;
    showFewest(fewest);
    setStatus(root, "ready");
  }

  /** @param {boolean} again for a new reading of the same list */
  async function check(again = false) {
    const isWanted = withdraw(again);
    const { source, encoding } = input;
    if (fault || !attempt(root, () => refuseIfHuge(source))) return;
    const puzzle = infer.checked ? undefined : form.puzzle;
    const report = await checkList({ source, encoding, puzzle, setup: form.puzzle, choice }, tasks).catch(
      fail,
    );
    if (!isWanted()) return;
    if (report === "not UTF-8") {
      fail(new Refusal(_("This file is not UTF-8 text. Choose the encoding that it was saved in.")));
      input.offerEncodings();
    } else if (report) show(report);
    else withdraw();
  }

  /** @param {number} answer */
  function openAnswer(answer) {
    choice = {};
    reread({ answer });
  }

  /** Leads to the controls that change a guess. @param {import("./prover/prove.js").Doubt} doubt */
  function goToGuess(doubt) {
    if (doubt === "lines" && shown?.reading) return pasteView.reveal();
    const canRestyle = doubt === "values" && shown?.reading?.style.roles.length;
    const target =
      doubt === "puzzle" ? field(root, "disks") : canRestyle ? field(readingView.form, "role") : input.box;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "center" });
  }

  /** @param {Report} report */
  function show(report) {
    const { verdict, read, answers } = report;
    const { kind, codes, foul, progress } = verdict;
    const isRead = kind !== "unreadable";
    const isOverview = Boolean(answers) && choice.answer === undefined;
    shown = report;
    input.reveal(report);
    remember();
    if (isRead && infer.checked) form.show(verdict.puzzle);
    if (isRead || !infer.checked) showFewest(verdict.fewest);
    Object.assign(root.dataset, { verdict: kind, sure: report.isSure ? "yes" : "no", read });
    if (foul) root.dataset.firstIllegal = `${codes.length + 1}`;
    if (progress?.firstWasted) root.dataset.firstWasted = `${progress.firstWasted}`;
    showAnswers(table, report, choice, openAnswer);
    showVerdict(judgement, report, choice);
    showDoubts(find(judgement, ".doubts"), report, goToGuess);
    readingView.show(report, choice);
    [result.hidden, judgement.hidden, readingView.panel.hidden] = [false, isOverview, isOverview];
    pasteView.show(report, choice);
    review.root.hidden = !isRead;
    if (isRead) review.show(verdict, BigInt(codes.length));
    if (isRead && currentQuery(root).has("step")) seekFromAddress(review.root, review.player);
    setStatus(root, "ready");
    // Someone who is changing the reading keeps their place.
    if (readingView.panel.contains(document.activeElement)) return;
    const lead = isOverview ? table : judgement;
    lead.focus({ preventScroll: true });
    lead.scrollIntoView({ block: "nearest" });
  }
}
