// The gradebook as CSV. Its headings and keywords are the same in every language.
/** @import { Row } from "./rows.js" */
import { BOM, csvRow } from "../../../client/components/export/download.js";
import { puzzleParameters } from "../../../client/runtime/puzzle-query.js";

const COLUMNS = "file verdict sure read total first_illegal first_wasted reason puzzle score name".split(" ");

/** A spreadsheet would turn the name 007 into 7, and 1-2 into a date. @param {string} name */
const keepAsText = (name) => (/^\P{L}+$/u.test(name) ? `'${name}` : name);

/** Four places, since a spreadsheet that groups with points reads 0.875 as 875. @param {Row} row */
function formatScore({ verdict, total, read }) {
  if (verdict !== "optimal" && verdict !== "solved") return "0";
  const score = read ? Math.min(Number(total ?? read) / read, 1) : 1;
  return score === 1 ? "1" : score.toFixed(4);
}

/** The names of the records' own columns, in order. @param {Row[]} rows */
export const listOwnColumns = (rows) => [
  ...new Set(rows.flatMap(({ cells }) => cells.map(([name]) => name))),
];

/** @param {Row[]} rows */
export function writeGradebook(rows) {
  const own = listOwnColumns(rows);
  const lines = rows.map((row) => {
    const puzzle =
      row.puzzle &&
      puzzleParameters(row.puzzle)
        .map((pair) => pair.join("="))
        .join("&");
    const { verdict, read, total, first_illegal, first_wasted, reason } = row;
    const cells = Object.fromEntries(row.cells);
    const marks = [
      verdict,
      row.sure ? "yes" : "no",
      read,
      total,
      first_illegal,
      first_wasted,
      reason,
      puzzle,
      formatScore(row),
    ];
    const others = own.map((name) => (Object.hasOwn(cells, name) ? cells[name] : ""));
    return [
      keepAsText(row.file),
      ...marks.map((mark) => `${mark ?? ""}`),
      keepAsText(row.name ?? ""),
      ...others,
    ];
  });
  const header = [...COLUMNS, ...own.map((name) => (COLUMNS.includes(name) ? `row.${name}` : name))];
  return BOM + [header, ...lines].map(csvRow).join("");
}
