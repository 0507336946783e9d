// A marked entry as a row of the gradebook. The page and `grade` write their CSV from the same rows.
// A worker has no translations, so the reason is in English on every page.
/** @import { Puzzle } from "../../../client/puzzle/position.js" */
/** @import { Verdict } from "../verdict.js" */
/** @import { Entry, Fault } from "./entry.js" */
/** @import { Marked } from "./mark.js" */
import { askAbout } from "../doubt-text.js";
import { explain } from "../verdict-text.js";
import { flatten } from "./records.js";
import { asText } from "./tables.js";

/**
 * @typedef {object} Fields those of `Verdict` in Python
 * @property {Verdict["kind"]} verdict
 * @property {boolean} sure
 * @property {number} read
 * @property {string | null} total
 * @property {number | null} first_illegal
 * @property {number | null} first_wasted
 * @property {string} reason
 * @property {Puzzle | null} puzzle
 */

/** `cells` are the record's other fields, each with its name. @typedef {Fields & { file: string, name: string | null, cells: string[][], fault?: Fault }} Row */

/** @type {(verdict: Verdict, read: number, sentences: string[]) => Fields} */
export const toFields = ({ kind, puzzle, fewest, foul, codes, progress }, read, sentences) => ({
  verdict: kind,
  sure: true,
  read,
  total: fewest ? `${fewest.length}` : null,
  first_illegal: foul ? codes.length + 1 : null,
  first_wasted: progress?.firstWasted || null,
  reason: sentences.join(" "),
  puzzle,
});

/** @param {Marked} report */
function listQuestions(report) {
  const asked = report.doubts.map((doubt) => askAbout(doubt, report));
  const questions = asked.map(({ question, guess }) => (guess ? `${question} (${guess})` : question));
  if (report.parts)
    questions.push(`If these are ${report.parts} answers, put each under a line such as “==> Ann <==”.`);
  return questions.length ? ["Not sure:", ...questions] : [];
}

/** @type {(file: string, entry: Entry, report: Marked) => Row} */
export function toRow(file, entry, report) {
  const fields = toFields(report.verdict, report.read, [...explain(report, false), ...listQuestions(report)]);
  return {
    file: entry.place ? `${file}:${entry.place}` : file,
    ...fields,
    ...(report.hasPuzzle ? {} : { puzzle: null, total: null, first_wasted: null }),
    sure: report.isSure,
    name: entry.name ?? null,
    cells: flatten(entry.row ?? {}).map(([name, value]) => [name, asText(value)]),
    fault: report.fault,
  };
}
