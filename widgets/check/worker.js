// Checks a paste or a class's files off the page's thread. The page ends this worker to cancel it.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { Fault } from "./gradebook/entry.js" */
/** @import { Marked } from "./gradebook/mark.js" */
/** @import { Structure } from "./gradebook/read-answers.js" */
/** @import { Row } from "./gradebook/rows.js" */
/** @import { Choice } from "./parser/reading.js" */
import { STANDARD } from "../../client/puzzle/puzzle.js";
import { Distances } from "./distances.js";
import { markEntry } from "./gradebook/mark.js";
import { readAnswers } from "./gradebook/read-answers.js";
import { toRow } from "./gradebook/rows.js";

/** A paste is named "-", as standard input is. @typedef {{ name: string, text: string, fault?: Fault }} Text */

/**
 * @typedef {object} Request
 * @property {Text[]} texts
 * @property {Puzzle} [puzzle] else each answer has its own
 * @property {Setup} [setup] the rules for one that is guessed
 * @property {Structure} [structure]
 * @property {number} [opened] the one answer of a class to mark, from 0
 * @property {Choice[]} [choices] for each answer
 * @property {number} mostAnswers
 */

/**
 * @typedef {object} Result
 * @property {string[]} columns of a table, that could hold the answers
 * @property {string} [field] the one that does
 * @property {number} count of answers; 0 until the column is named
 * @property {boolean} isClass there are several, or they are records
 * @property {Row[]} rows of all the answers, or of the one that is opened
 * @property {Marked} [report] of that one, or of the only one
 */

/** @type {(request: Request) => Result} */
function check({ texts, puzzle, setup = STANDARD, structure = {}, opened, choices = [], mostAnswers }) {
  const found = texts.map((text) => ({ file: text.name, ...readAnswers(text, structure) }));
  const isReady = found.every(({ entries }) => entries);
  const all = isReady
    ? found.flatMap(({ file, entries = [] }) => entries.map((entry) => ({ file, entry })))
    : [];
  const task = { given: puzzle, setup, distances: new Distances() };
  const wanted = opened === undefined ? all : all.slice(opened, opened + 1);
  let report;
  const rows = (all.length > mostAnswers ? [] : wanted).map(({ file, entry }, index) => {
    if (index % 100 === 99) postMessage({ done: index / wanted.length });
    report = markEntry(entry, task, choices[opened ?? index]);
    return toRow(file, entry, report);
  });
  return {
    columns: [...new Set(found.flatMap(({ columns = [] }) => columns))],
    field: found.find(({ field }) => field)?.field,
    count: all.length,
    isClass: all.length > 1 || Boolean(all[0]?.entry.place),
    rows,
    report: rows.length === 1 ? report : undefined,
  };
}

self.onmessage = ({ data }) => postMessage({ answer: check(data) });
