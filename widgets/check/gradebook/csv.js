// CSV by RFC 4180, with any delimiter. A spreadsheet copies its cells in the same grammar, with tabs.

/** `line` is where it begins, from 1. @typedef {{ line: number, cells: string[] }} CsvRow */

export const DELIMITERS = ["\t", ",", ";"];

/**
 * A quote that does not enclose a whole cell is a letter of it, so it can swallow no other row.
 * @param {string} text with LF line ends
 * @param {string} delimiter
 * @returns {Generator<CsvRow>} those that are not blank
 */
export function* readCsv(text, delimiter) {
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^${delimiter}\\n]*))(${delimiter}|\\n|$)`, "y");
  /** @type {CsvRow} */
  let row = { line: 1, cells: [] };
  let line = 1;
  for (let found = cell.exec(text); found; found = cell.exec(text)) {
    const [, quoted, plain, end] = found;
    row.cells.push(quoted?.replaceAll('""', '"') ?? plain);
    if (quoted) line += quoted.split("\n").length - 1;
    if (end === delimiter) continue;
    if (row.cells.some((each) => each.trim())) yield row;
    if (!end) return;
    row = { line: ++line, cells: [] };
  }
}

/** @type {(text: string, delimiter: string, most: number) => CsvRow[]} */
export function readFirstRows(text, delimiter, most) {
  const rows = [];
  for (const row of readCsv(text, delimiter)) if (rows.push(row) === most) break;
  return rows;
}
