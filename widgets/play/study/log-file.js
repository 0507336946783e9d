/** @import { Entry, Trial } from "./trial.js" */

import { BOM, csvRow } from "../../../client/components/export/download.js";
import { PEGS, toCode } from "../../../client/puzzle/position.js";
import { isClassic } from "../../../client/puzzle/puzzle.js";

/** The same in every language, so that a class's files can be joined. */
const COLUMNS =
  "trial,clock,seconds,event,step,disk,from,to,rule,pegs,position,goal,note,rules,participant".split(",");

const LONGEST_NAME_IN_FILE = 40;

/**
 * Such as hanoi-study-2025-04-09-Aya.csv, so that a class's files do not overwrite one another.
 * @param {Trial[]} trials
 */
export function logFileName(trials, now = new Date()) {
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    `${part}`.padStart(2, "0"),
  );
  const names = new Set(trials.filter(({ isBegun }) => isBegun).flatMap(({ tag }) => tag.participant ?? []));
  const name = names.size === 1 ? [...[...names][0]].slice(0, LONGEST_NAME_IN_FILE).join("") : "";
  // Letters and digits are safe in a file's name on every system.
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${["hanoi-study", ...day, ...words].join("-")}.csv`;
}

/** @param {Trial[]} trials */
export function studyCsv(trials) {
  const begun = trials.filter(({ isBegun }) => isBegun);
  const rows = begun.flatMap(({ puzzle, began, log, tag }, index) => {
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
      tag.participant ?? "",
    ]);
  });
  /** @type {Record<string, boolean>} */
  const isEmpty = {
    rules: begun.every(({ puzzle }) => isClassic(puzzle)),
    participant: begun.every(({ tag }) => !tag.participant),
  };
  return (
    BOM + [COLUMNS, ...rows].map((row) => csvRow(row.filter((_cell, at) => !isEmpty[COLUMNS[at]]))).join("")
  );
}
