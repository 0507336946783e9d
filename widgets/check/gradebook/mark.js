// One entry in, its report out, against the puzzle that was given or else its own.
/** @import { Puzzle } from "../../../client/puzzle/position.js" */
/** @import { Setup } from "../../../client/puzzle/puzzle.js" */
/** @import { Distances } from "../distances.js" */
/** @import { Choice } from "../parser/reading.js" */
/** @import { Entry, Fault } from "./entry.js" */
import { puzzleKey } from "../../../client/puzzle/puzzle.js";
import { PUZZLE_PARAMETERS, readPuzzleFrom } from "../../../client/runtime/puzzle-query.js";
import { Refusal } from "../../../client/runtime/widget.js";
import { checkText } from "../check-text.js";
import { judge } from "../verdict.js";
import { areMarksUnderNames, proposeSplit } from "./split.js";
import { plainName, plainValue } from "./tables.js";

/** `setup` has the rules for a puzzle that is not given. @typedef {{ given?: Puzzle, setup: Setup, distances: Distances }} Task */

/**
 * `parts` is how many answers the text may really be. `isGame`: it came from a link or a log, so nothing was read.
 * @typedef {import("../check-text.js").Report & { name?: string, fault?: Fault, parts?: number, isGame?: boolean, hasPuzzle: boolean }} Marked
 */

/** Nothing is in doubt about these. */
const CERTAIN_FAULTS = ["empty", "other-puzzle"];

/** @type {(fault: Fault, puzzle: Puzzle | undefined, task: Task) => Marked} */
const markFault = (fault, puzzle, { setup, distances }) => ({
  ...checkText("", puzzle, {}, setup, distances),
  isSure: CERTAIN_FAULTS.includes(fault.about),
  fault,
  hasPuzzle: Boolean(puzzle),
});

/** @type {(game: NonNullable<Entry["game"]>, task: Task) => Marked} */
function markGame({ puzzle, moves }, task) {
  const { given, distances } = task;
  const count = moves.length;
  if (given && puzzleKey(given) !== puzzleKey(puzzle))
    return { ...markFault({ about: "other-puzzle" }, puzzle, task), read: count };
  const [from, to] = [Uint8Array.from(moves, (move) => move.from), Uint8Array.from(moves, (move) => move.to)];
  const verdict = distances.finished(
    judge(puzzle, { count, disks: new Uint16Array(count), from, to }, distances.oracle(puzzle)),
  );
  return {
    verdict,
    isSure: true,
    doubts: [],
    read: count,
    candidates: [],
    excerpt: { lines: [] },
    isGame: true,
    hasPuzzle: true,
  };
}

/** The fields of a record that state its puzzle. @type {(row: Entry["row"]) => Record<string, string>} */
function findParameters(row = {}) {
  const fields = Object.fromEntries(
    Object.entries(row).map(([name, value]) => [plainName(name), plainValue(value)]),
  );
  // Beside a goal, Python's name for the start must not be passed over.
  if (fields.goal && !fields.pos) fields.pos = fields.start;
  return Object.fromEntries(
    PUZZLE_PARAMETERS.filter((name) => fields[name]).map((name) => [name, fields[name]]),
  );
}

/** @type {(entry: Entry, task: Task, choice: Choice) => Marked} */
function markText({ text = "", row, fault, place }, task, choice) {
  const own = task.given ? {} : findParameters(row);
  const hasSize = Boolean(own.disks || own.pos || own.goal);
  let { given, setup } = task;
  try {
    if (hasSize || own.rules)
      setup = readPuzzleFrom((name) => own[name] ?? (name === "rules" ? task.setup.rules : ""));
    if (hasSize) given = /** @type {Puzzle} */ (setup);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const value = Object.entries(own)
      .map((pair) => pair.join("="))
      .join(", ");
    return markFault(fault ?? { about: "puzzle", value }, undefined, task);
  }
  if (fault) return markFault(fault, given, task);

  const report = checkText(text, given, choice, setup, task.distances);
  const doubts = new Set(report.doubts);
  if (!given && report.read && (own.pegs || own.from || own.to)) doubts.add("puzzle");
  if (report.isSure && areMarksUnderNames(text)) doubts.add("lines");
  if (choice.isConfirmed) doubts.clear();
  const parts = !place && doubts.size ? proposeSplit(text)?.length : undefined;
  return {
    ...report,
    isSure: !doubts.size,
    doubts: [...doubts],
    parts,
    hasPuzzle: Boolean(given) || report.verdict.kind !== "unreadable",
  };
}

/** @type {(entry: Entry, task: Task, choice?: Choice) => Marked} */
export const markEntry = (entry, task, choice = {}) => ({
  ...(entry.game ? markGame(entry.game, task) : markText(entry, task, choice)),
  name: entry.name,
});
