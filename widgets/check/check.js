/** @import { Cause } from "../../client/components/puzzle-form/puzzle-form.js" */
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Structure } from "./gradebook/read-answers.js" */
/** @import { Choice } from "./parser/reading.js" */
/** @import { Distance } from "./verdict.js" */
/** @import { Result } from "./worker.js" */

import { PuzzleForm } from "../../client/components/puzzle-form/puzzle-form.js";
import { TaskRunner } from "../../client/components/task-runner/task-runner.js";
import { CLASSIC } from "../../client/puzzle/puzzle.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { attempt, field, find, onAction, Refusal, setStatus } from "../../client/runtime/widget.js";
import { leavesPuzzleOpen, rulesQuery } from "./check-query.js";
import { checkTexts, fewestMoves } from "./checking.js";
import { FieldMenu } from "./field-menu.js";
import { describeFault } from "./gradebook/fault-text.js";
import { GradebookView } from "./gradebook/gradebook-view.js";
import { isHandedIn, leaveHandedIn, onAnotherLink } from "./handed-in.js";
import { keepPaste } from "./kept-paste.js";
import { ListInput, refuseIfHuge } from "./list-input.js";
import { bringUp, ResultView } from "./result-view.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const infer = field(root, "infer");
  const tasks = new TaskRunner(root);
  const form = new PuzzleForm(root, useForm);
  const input = new ListInput(root, forgetList, check);
  const result = new ResultView(root, tasks, reread);
  const gradebook = new GradebookView(find(root, ".answers"), openAnswer);
  const fieldMenu = new FieldMenu(root, (name) => checkAs({ field: name }));

  /** Counts the changes, so an answer to an older question is dropped. */
  let edition = 0;
  /** @type {Structure} */
  let structure = {};
  /** The reader's own way to read each answer, by its place in the class. @type {Choice[]} */
  let choices = [];
  /** The answer of a class that is on show. @type {number | undefined} */
  let opened;
  /** For the puzzle in the form, unless that is inferred. @type {Distance | undefined} */
  let fewest;
  /** Why the puzzle that was asked for cannot be used. */
  let fault = "";

  onAction(root, "check", () => check());
  onAction(root, "split", () => checkAs({ isSplit: true }));
  onAction(root, "example", () => {
    input.useSample();
    form.show({ ...form.puzzle, rules: CLASSIC });
    forgetList();
    usePuzzle(true);
    check();
  });
  onAction(root, "retarget", () => {
    const { puzzle, end } = result.report?.verdict ?? {};
    if (!puzzle || !end) return;
    form.show({ ...puzzle, goal: end });
    usePuzzle(false);
    check();
  });
  infer.onchange = () => usePuzzle(infer.checked);
  input.box.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) check();
  };

  infer.checked = leavesPuzzleOpen(currentQuery(root));
  if (isHandedIn(root)) checkLink();
  else if (attempt(root, () => form.open(currentQuery(root)))) measure();
  else refusePuzzle();
  const remember = keepPaste(input, () => (root.dataset.verdict ? structure : undefined), checkAs);
  onAnotherLink(root, checkLink);

  /** The link has its own puzzle, so none is set. */
  function checkLink() {
    root.classList.add("handed-in");
    infer.checked = true;
    input.restore(location.href);
    checkAs({});
  }

  /** Choosing rules says nothing about the disks, which are still inferred. @type {(puzzle: Puzzle | undefined, cause: Cause) => void} */
  function useForm(puzzle, cause) {
    const isInferred = infer.checked && cause.field === "rules" && Boolean(puzzle);
    const isSame = !fault && !infer.checked && `${form.query}` === `${currentQuery(root)}`;
    if (!isSame) usePuzzle(isInferred);
  }

  /** @param {boolean} isInferred */
  function usePuzzle(isInferred) {
    if (isInferred && !form.isSound) form.show(form.puzzle);
    [fault, fewest, infer.checked] = ["", undefined, isInferred];
    choices = choices.map((choice) => ({ ...choice, isConfirmed: false }));
    leaveHandedIn(root);
    setQuery(isInferred ? rulesQuery(form.puzzle) : form.query, root);
    measure();
  }

  function refusePuzzle() {
    find(root, ".positions").toggleAttribute("open", !form.isSound);
    [fault, fewest] = [find(root, "[role=alert]").textContent ?? "", undefined];
    withdraw();
  }

  function forgetList() {
    [structure, choices] = [{}, []];
    leaveHandedIn(root);
    fieldMenu.hide();
    withdraw();
  }

  /** @param {Structure} chosen */
  function checkAs(chosen = {}) {
    [structure, choices] = [chosen, []];
    check();
  }

  /** @param {Choice} change */
  function reread(change) {
    choices[opened ?? 0] = { ...choices[opened ?? 0], isConfirmed: false, ...change };
    check(true);
  }

  /** @param {number} index */
  function openAnswer(index) {
    opened = index;
    check(true);
  }

  /**
   * Takes away what no longer answers the question.
   * @param {boolean} isOneAnswer only the answer on show is read anew
   * @returns {() => boolean} whether nothing has changed since
   */
  function withdraw(isOneAnswer = false) {
    const own = ++edition;
    tasks.cancel();
    result.clear(isOneAnswer);
    if (!isOneAnswer) {
      opened = undefined;
      gradebook.show([]);
    }
    showFewest(fewest);
    if (form.isSound) setStatus(root, fault ? "error" : "ready", fault);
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
    if (infer.checked || !form.isSound) return;
    const distance = await fewestMoves(form.puzzle, tasks, isWanted).catch(fail);
    if (!distance || !isWanted()) return;
    fewest = distance;
    showFewest(fewest);
    setStatus(root, "ready");
  }

  /** @param {boolean} isOneAnswer */
  async function check(isOneAnswer = false) {
    const isWanted = withdraw(isOneAnswer);
    if (!form.isSound) return form.step(form.draft); // which says what is wrong with it
    if (fault || !attempt(root, () => refuseIfHuge(input.source))) return;
    const question = {
      puzzle: infer.checked ? undefined : form.puzzle,
      setup: form.puzzle,
      structure,
      opened,
      choices,
    };
    const found = await checkTexts(async () => ({ ...question, texts: await input.read() }), tasks).catch(
      fail,
    );
    if (!isWanted()) return;
    if (!found) return void withdraw();
    if (found.rows.some((row) => row.fault?.about === "encoding")) input.offerEncodings();
    if (!found.isClass && found.report?.fault?.about === "encoding")
      return fail(new Refusal(describeFault(found.report.fault)));
    show(found);
    remember();
  }

  /** @param {Result} found */
  function show(found) {
    const { rows, report, isClass } = found;
    fieldMenu.show(found, structure.field);
    if (isClass && opened === undefined) gradebook.show(rows);
    if (report) {
      if (isClass) gradebook.open(opened ?? 0, rows[0]);
      if (report.hasPuzzle && infer.checked && !isClass) form.show(report.verdict.puzzle);
      if (report.hasPuzzle) showFewest(report.verdict.fewest);
      result.show(report, choices[opened ?? 0] ?? {});
    } else {
      Object.assign(root.dataset, { verdict: "unreadable", sure: "no", read: 0 });
      bringUp(rows.length ? gradebook.root : fieldMenu.menu);
    }
    setStatus(root, "ready");
  }
}
