// Solves a puzzle with four pegs or more. It is loaded on demand.
/** @import { Move, Puzzle } from "../../puzzle/position.js" */
/** @import { Answer } from "./solving.js" */
/** @import { TaskRunner } from "../task-runner/task-runner.js" */

import { listedSolution } from "../../puzzle/listed-solution.js";
import { isClassic } from "../../puzzle/puzzle.js";
import { solveFrameStewart } from "../../puzzle/solvers/frame-stewart.js";
import { chooseMethod, searchLimit, withoutSettled } from "../../puzzle/solvers/method.js";
import { solveByParking } from "../../puzzle/solvers/parking.js";
import { askWorker } from "../../runtime/ask-worker.js";
import { _, ngettext } from "../../runtime/messages.js";
import { Refusal } from "../../runtime/widget.js";
import { showSplit } from "../split/split.js";

const startSearch = () => new Worker(new URL("./search-worker.js", import.meta.url), { type: "module" });

/**
 * If the search is cancelled, fails or is too large, the classic rules get an answer that is not proven
 * shortest. Other rules have only the search, and get a Refusal.
 * @param {Puzzle} puzzle
 * @param {TaskRunner} tasks runs the search, if there is one
 * @returns {Promise<Answer>}
 */
export async function solveMorePegs(puzzle, tasks) {
  const { pegs, start } = puzzle;
  const core = withoutSettled(puzzle);
  const method = chooseMethod(puzzle);
  if (method === "none") return { ...listedSolution(pegs, start, []), proven: true };
  if (method === "refusal") {
    throw new Refusal(
      ngettext(
        "These rules need an exact search. With this many pegs it reaches {count} disk, and this puzzle has {disks} to move.",
        "These rules need an exact search. With this many pegs it reaches {count} disks, and this puzzle has {disks} to move.",
        searchLimit(pegs),
        { disks: core.start.length },
      ),
    );
  }
  if (method === "frame-stewart") {
    const plan = solveFrameStewart(core.start.length, pegs, core.start[0], core.goal[0]);
    const quality =
      pegs === 4
        ? _("Shortest, as Bousch proved in 2014.")
        : _("Best known. With five pegs or more, it is not proven shortest.");
    return {
      ...listedSolution(pegs, start, plan.movesFrom(0n)),
      showSplit: (list, index) => showSplit(list, plan.splitAt(index)),
      proven: pegs === 4,
      quality,
    };
  }
  const legal = () => ({ ...listedSolution(pegs, start, solveByParking(core)), proven: false });
  if (method === "parking") {
    const quality = ngettext(
      "A solution, not proven shortest. With this many pegs, exact search reaches {count} disk.",
      "A solution, not proven shortest. With this many pegs, exact search reaches {count} disks.",
      searchLimit(pegs),
    );
    return { ...legal(), quality };
  }
  /** Null if the search failed, and undefined if it was cancelled. @type {Move[] | null | undefined} */
  const moves = await tasks.run(_("Searching…"), (signal, onProgress) =>
    askWorker(startSearch, core, signal, onProgress).catch(() => null),
  );
  if (moves) {
    const quality = _("Shortest, proven by exhaustive search.");
    return { ...listedSolution(pegs, start, moves), proven: true, quality };
  }
  if (!isClassic(puzzle)) {
    const cause =
      moves === null ? _("The search ran out of memory or could not start.") : _("The search was cancelled.");
    throw Object.assign(new Refusal(cause), { canRetry: true });
  }
  const quality =
    moves === null
      ? _("A solution, not proven shortest: the search ran out of memory or could not start.")
      : _("A solution, not proven shortest: the search was cancelled.");
  return { ...legal(), provisional: true, quality };
}
