// One way to read a paste, taken through to its verdict: stages 3 and 4.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { Distances } from "./distances.js" */
/** @import { List } from "./parser/lists/list.js" */
/** @import { Choice, Hints, Reason } from "./parser/reading.js" */
/** @import { Paste } from "./paste.js" */
/** @import { Settled } from "./settle-puzzle.js" */
/** @import { Verdict } from "./verdict.js" */
import { chooseList } from "./parser/choose-list.js";
import { endOf } from "./parser/entries.js";
import { readList } from "./parser/read.js";
import { settlePuzzle } from "./settle-puzzle.js";
import { readStatements } from "./statements.js";
import { judge } from "./verdict.js";

/**
 * What every reading of one paste shares.
 * @typedef {{ paste: Paste, given?: Puzzle, setup: Setup, hints: Hints, distances: Distances }} Question
 */

/**
 * @typedef {object} Attempt
 * @property {List} list
 * @property {Reason} reason
 * @property {ReturnType<typeof readList>} reading
 * @property {Settled} [settled]
 * @property {Verdict} verdict
 */

/** @type {(question: Question, choice: Choice) => { list: List, reason: Reason }} */
function listFor({ paste: { text, lists }, hints }, { list: wanted = Infinity }) {
  // A list that was picked stays picked when its first line is left out.
  const picked =
    lists.find(({ span }) => span.at === wanted) ?? lists.find(({ span }) => endOf(span) > wanted);
  return picked ? { list: picked, reason: "picked" } : chooseList(text, lists, hints);
}

/**
 * @param {Question} question its paste has a list
 * @param {Choice} choice
 * @returns {Attempt}
 */
export function attempt(question, choice) {
  const { paste, given, hints, setup, distances } = question;
  const { list, reason } = listFor(question, choice);
  const said = given ? undefined : readStatements(paste, list, (choice.style ?? list.source.style).pegNames);
  const reading = readList(paste.text, list, choice, { start: said?.start, ...hints });
  const { moves, gap, broken } = reading;
  const settled = said && settlePuzzle(moves, reading.claimed, said, setup);
  const played = given ?? /** @type {Settled} */ (settled).puzzle;
  const breaksOff = choice.readOn ? undefined : gap ? "unfinished" : broken.length ? "unreadable" : undefined;
  const verdict = judge(played, moves, distances.oracle(played), moves.count ? breaksOff : "unreadable");
  return { list, reason, reading, settled, verdict };
}
