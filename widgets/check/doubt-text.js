// The question that a failed proof raises, and the guess that it asks about.
/** @import { Report } from "./check-text.js" */
/** @import { Doubt } from "./prover/prove.js" */

import { OUR_NAMES } from "../../client/components/board/foul-text.js";
import { describeMove } from "../../client/components/board/move-text.js";
import { _, ngettext } from "../../client/runtime/messages.js";
import { ownNames } from "./own-names.js";
import { describeLines, describePuzzle } from "./verdict-text.js";

/** @typedef {{ question: string, guess: string }} Question */

/** @type {(report: Report) => Question} */
function askLines({ candidates, read }) {
  const chosen = candidates.find(({ isChosen }) => isChosen);
  if (!chosen) return { question: _("Is it right that the text has no moves?"), guess: "" };
  const guess = `${describeLines(chosen)} · ${ngettext("{count} move", "{count} moves", read)}`;
  return { question: _("Is this the whole answer?"), guess };
}

/** @type {(report: Report) => Question} */
function askValues(report) {
  const { firstMove } = report;
  if (!firstMove) return askLines(report);
  const { text, disk, from, to } = firstMove;
  return {
    question: _("Is this what “{value}” means?", { value: text }),
    guess: disk ? describeMove(firstMove) : `${OUR_NAMES.peg(from)} → ${OUR_NAMES.peg(to)}`,
  };
}

/** @type {(report: Report) => Question} */
const askPuzzle = (report) => ({
  question: _("Is this the puzzle?"),
  guess: describePuzzle(report.verdict.puzzle, ownNames(report)),
});

/** @type {(doubt: Doubt, report: Report) => Question} */
export const askAbout = (doubt, report) =>
  ({ lines: askLines, values: askValues, puzzle: askPuzzle })[doubt](report);
