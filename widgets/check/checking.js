// Runs the checker's worker, and finds the fewest moves for the puzzle in the form.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Distance } from "./verdict.js" */
/** @import { Request, Result } from "./worker.js" */
/** @import { TaskRunner } from "../../client/components/task-runner/task-runner.js" */

import { solve } from "../../client/components/solving/solving.js";
import { oracleLimit } from "../../client/puzzle/distance-oracle.js";
import { askWorker } from "../../client/runtime/ask-worker.js";
import { _ } from "../../client/runtime/messages.js";
import { Refusal, setStatus } from "../../client/runtime/widget.js";

/** More rows than this would stall the page. */
const MOST_ANSWERS = 10_000;

const startCheck = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

/**
 * Gives nothing if cancelled, and rejects with a Refusal if the check cannot run.
 * @type {(question: () => Promise<Omit<Request, "mostAnswers">>, tasks: TaskRunner) => Promise<Result | undefined>}
 */
export const checkTexts = (question, tasks) =>
  tasks.run(_("Checking…"), async (signal, onProgress) => {
    /** @type {Result | undefined} */
    let result;
    try {
      const request = { ...(await question()), mostAnswers: MOST_ANSWERS };
      if (!signal.aborted) result = await askWorker(startCheck, request, signal, onProgress);
    } catch {
      throw new Refusal(_("The check could not run. Choose the file again, or reload the page."));
    }
    if (result && result.count > MOST_ANSWERS)
      throw new Refusal(_("There are too many answers: the limit is {most}.", { most: MOST_ANSWERS }));
    return result;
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
  const result = await checkTexts(async () => ({ texts: [{ name: "", text: "" }], puzzle }), tasks);
  return result?.report?.verdict.fewest ?? answer;
}
