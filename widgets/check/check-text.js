// The checker's one entry: a text and what is known of the puzzle in, the finished verdict out.
// It uses only the language itself, so that it runs outside a browser too. docs/checking.md describes it.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { Part } from "./answers.js" */
/** @import { Choice } from "./parser/reading.js" */
/** @import { Verdict } from "./verdict.js" */
import { STANDARD } from "../../client/puzzle/puzzle.js";
import { findAnswers } from "./answers.js";
import { checkAnswer } from "./check-answer.js";
import { Distances } from "./distances.js";
import { readPaste } from "./paste.js";

/** @typedef {Pick<Part, "name" | "line"> & { kind: Verdict["kind"], isSure: boolean, read: number, firstIllegal?: number }} Row */

/** With `answers`, all else is of the one that was chosen. @typedef {import("./check-answer.js").Report & { answers?: Row[] }} Report */

/**
 * @param {string} paste
 * @param {Puzzle} [given] settled from the paste if absent
 * @param {Choice} [choice]
 * @param {Setup} [setup] the rules, for a puzzle that is not given
 * @returns {Report}
 */
export function checkText(paste, given, choice = {}, setup = STANDARD) {
  const checked = checkEach(paste, given, choice, setup);
  if (checked.length === 1) return checked[0].report;
  const answers = checked.map(({ name, line, report: { verdict, isSure, read } }) => {
    const firstIllegal = verdict.foul && verdict.codes.length + 1;
    return { name, line, kind: verdict.kind, isSure, read, firstIllegal };
  });
  const chosen = checked[choice.answer ?? -1];
  return { ...(chosen?.report ?? { ...checkText("", given), isSure: false }), answers };
}

/**
 * The same, with a whole report for each answer in the paste.
 * @param {string} paste
 * @param {Puzzle | undefined} given
 * @param {Choice} choice
 * @param {Setup} setup
 * @param {Distances} distances may be shared by checks of one puzzle, which is quicker
 * @returns {(Pick<Part, "name" | "line"> & { report: Report })[]}
 */
export function checkEach(paste, given, choice, setup, distances = new Distances()) {
  // As in a text box, so that a place in the text is the same place there.
  const text = paste.replace(/\r\n?/g, "\n");
  const known = { given, setup, distances, hints: given ? { ...given, disks: given.start.length } : {} };
  const parts = findAnswers(text, (part) =>
    readPaste(part, known.hints).lists.some(({ moves }) => moves > 2),
  );
  if (!parts.length) return [{ name: "", line: 1, report: checkAnswer(text, known, choice) }];
  return parts.map(({ name, line, text }, index) => ({
    name,
    line,
    report: checkAnswer(text, known, index === choice.answer ? choice : {}),
  }));
}
