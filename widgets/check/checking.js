// Runs the checker's worker, and asks the solver for the distances that the worker cannot give.
/** @import { Position, Puzzle } from "../../client/puzzle/position.js" */
/** @import { Distance } from "./verdict.js" */
/** @import { Report, Request } from "./worker.js" */
/** @import { TaskRunner } from "../../client/components/task-runner/task-runner.js" */

import { solve } from "../../client/components/solving/solving.js";
import { oracleLimit } from "../../client/puzzle/distance-oracle.js";
import { askWorker } from "../../client/runtime/ask-worker.js";
import { _ } from "../../client/runtime/messages.js";
import { Refusal, setStatus } from "../../client/runtime/widget.js";
import { MOST_SHOWN } from "./list-input.js";
import { withDistances } from "./verdict.js";

/** @typedef {Pick<Request, "source" | "puzzle" | "setup" | "choice">} Question */

const startCheck = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

/** @type {(question: Question, tasks: TaskRunner) => Promise<Report | undefined>} */
const runCheck = (question, tasks) =>
  tasks.run(_("Checking…"), (signal, onProgress) => {
    const request = { ...question, mostShown: MOST_SHOWN };
    return askWorker(startCheck, request, signal, onProgress).catch(() => {
      throw new Refusal(_("The check could not run. Choose the file again, or reload the page."));
    });
  });

/**
 * @param {Puzzle} puzzle
 * @param {TaskRunner} tasks
 * @param {() => boolean} isWanted
 * @returns {Promise<Distance | undefined>}
 */
export async function fewestMoves(puzzle, tasks, isWanted) {
  if (!isWanted()) return;
  setStatus(tasks.root, "working");
  const answer = await solve(puzzle, tasks, isWanted);
  if (!answer || answer.proven || puzzle.start.length > oracleLimit(puzzle)) return answer;
  // The oracle proves what Frame–Stewart only claims.
  return (await runCheck({ source: "", puzzle }, tasks))?.verdict.fewest ?? answer;
}

/**
 * Rejects with a Refusal if the check cannot run.
 * @param {Question} question
 * @param {TaskRunner} tasks
 * @param {() => boolean} isWanted
 * @param {Distance} [known] the fewest moves, to save a second search
 * @returns {Promise<Report | undefined>} nothing if cancelled
 */
export async function checkList(question, tasks, isWanted, known) {
  const report = await runCheck(question, tasks);
  if (!report || report.verdict.fewest) return report;
  const { verdict } = report;
  /** @param {Position} start */
  const measure = (start) => fewestMoves({ ...verdict.puzzle, start }, tasks, isWanted);
  const fewest = known?.proven ? known : await measure(verdict.puzzle.start);
  const left = ["solved", "unfinished"].includes(verdict.kind) ? await measure(verdict.end) : undefined;
  return { ...report, verdict: withDistances(verdict, fewest, left) };
}
