/** @import { Entry, Trial } from "./trial.js" */

import { BOM, csvRow } from "../../../client/components/export/download.js";
import { PEGS, toCode } from "../../../client/puzzle/position.js";
import { isClassic } from "../../../client/puzzle/puzzle.js";

/** The same in every language, so that a class's files can be joined. */
const COLUMNS = "trial,clock,seconds,event,step,disk,from,to,rule,pegs,position,goal,note,rules".split(",");

/** @param {Trial[]} trials */
export function studyCsv(trials) {
  const rows = trials
    .filter(({ log }) => log.length)
    .flatMap(({ puzzle, began, log }, index) => {
      /** @type {Omit<Entry, "kind"> & { kind: string }} */
      const start = { kind: "start", time: 0, step: 0, position: puzzle.start };
      return [start, ...log].map(({ time, kind, step, move, rule, position, note }) => [
        `${index + 1}`,
        new Date(began + time).toISOString(),
        // Where a point groups thousands, a spreadsheet reads 5.859 as 5859. It reads 5859E-3 alike everywhere.
        `${time}E-3`,
        kind,
        `${step}`,
        // A reach for an empty peg has no disk and no target.
        ...(move?.disk
          ? [`${move.disk}`, PEGS[move.from], PEGS[move.to]]
          : ["", move ? PEGS[move.from] : "", ""]),
        rule ?? "",
        `${puzzle.pegs}`,
        toCode(position),
        toCode(puzzle.goal),
        note ?? "",
        puzzle.rules,
      ]);
    });
  // A log of classic games has no column for rules.
  const end = trials.every(({ puzzle, log }) => isClassic(puzzle) || !log.length) ? -1 : undefined;
  return BOM + [COLUMNS, ...rows].map((row) => csvRow(row.slice(0, end))).join("");
}
