// Finds the records of a CSV or JSON text. A list of moves in those formats is one answer, and no table.
/** @import { CsvRow } from "./csv.js" */
/** @import { Fault } from "./entry.js" */
import { findLinks } from "../../../client/components/hand-in/link.js";
import { headerOf } from "../parser/style/header.js";
import { wordsOf } from "../parser/vocabulary.js";
import { DELIMITERS, readCsv, readFirstRows } from "./csv.js";
import { holdsAnswer, holdsMoves } from "./entry.js";

/** `value` is an object of fields, or the answer itself. @typedef {{ place: string, value?: unknown, fault?: Fault }} TableRecord */
/** @typedef {{ name: string, text: string, firstLine?: number }} Source with a `firstLine`, it is some lines of JSON Lines */

const SAMPLED = 12;
const MOVE_WORDS = new Set(wordsOf("step", "stepHeading", "disk"));

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) => Boolean(value) && Object.getPrototypeOf(value) === Object.prototype;

/** @param {unknown} value */
export const asText = (value) =>
  typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);

/** A data frame writes a whole number as 3.0 if its column has a gap. @param {unknown} value */
export const plainValue = (value) =>
  asText(value)
    .trim()
    .replace(/^(\d+)\.0+$/, "$1");

/** A column's name as people type it. @param {string} name */
export const plainName = (name) => name.trim().toLowerCase();

/** Whether rows with these headings and cells are single moves. @type {(headings: string[], cells: string[]) => boolean} */
function areMoves(headings, cells) {
  const names = headings.map(plainName);
  if (names.some((name) => ["disks", "pos", "goal"].includes(name))) return false;
  return (
    Boolean(headerOf(names.join())) ||
    names.some((name) => MOVE_WORDS.has(name)) ||
    cells.every((cell) => /^\s*(?:\d*|.)\s*$/.test(cell))
  );
}

/** A number too long for JavaScript, such as an id, keeps its digits where the browser can do that. @param {string} text */
function parseJson(text) {
  const { rawJSON } = /** @type {{ rawJSON?: (digits: string) => unknown }} */ (JSON);
  /** @type {(key: string, value: unknown, context?: { source?: string }) => unknown} */
  const keepDigits = (_key, value, context) =>
    typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER && rawJSON && context?.source
      ? rawJSON(context.source)
      : value;
  try {
    return { value: JSON.parse(text, /\d{16}/.test(text) ? keepDigits : undefined) };
  } catch {
    return { fault: /** @type {Fault} */ ({ about: "not-json" }) };
  }
}

/** @type {(records: TableRecord[]) => boolean} */
function areAnswers(records) {
  const values = records.slice(0, SAMPLED).flatMap(({ value, fault }) => (fault ? [] : [value]));
  const cells = values.flatMap((value) => (isObject(value) ? Object.values(value) : [value])).map(asText);
  const first = values.find(isObject);
  return (first && !areMoves(Object.keys(first), cells)) || cells.some(holdsAnswer);
}

/** @type {(source: Source, isTable: boolean) => TableRecord[] | undefined} */
function findJsonRecords({ text, firstLine }, isTable) {
  /** @type {(most?: number) => TableRecord[]} */
  const readLines = (most) =>
    text
      .split("\n", most)
      .flatMap((line, index) =>
        line.trim() ? { place: `${(firstLine ?? 1) + index}`, ...parseJson(line) } : [],
      );
  if (firstLine) return readLines();
  if (/^\s*(?:\[\s*[{"]|\{)/.test(text)) {
    const { value, fault } = parseJson(text);
    const records = [value].flat().map((each, index) => ({ place: `${index + 1}`, value: each }));
    if (!fault) return isTable || areAnswers(records) ? records : undefined;
  }
  const opening = text.split("\n", SAMPLED).filter((line) => line.trim());
  const shaped = opening.filter((line) => /^\s*(?:\{\s*"|"|\[\s*\[)/.test(line));
  if (shaped.length * 2 < opening.length) return;
  // One line in quotes or brackets among others may be part of an answer.
  const sample = readLines(SAMPLED).filter(({ fault }) => !fault);
  const areRecords = sample.length === opening.length || sample.some(({ value }) => isObject(value));
  return areRecords && opening.length > 1 && (isTable || areAnswers(sample)) ? readLines() : undefined;
}

/** @typedef {{ delimiter: string, header: CsvRow, fit: number }} Layout `fit` is the share of rows as wide as the header */

/** @type {(source: Source, delimiter: string, field: string | undefined) => Layout | undefined} */
function findLayout({ name, text }, delimiter, field) {
  const rows = readFirstRows(text, delimiter, 2 * SAMPLED);
  const isSheet = /\.[ct]sv$/i.test(name);
  // A title may stand above the header. A single column has no delimiter to tell the two apart.
  const wide = rows.findIndex(({ cells }) => cells.filter((cell) => cell.trim()).length > 1);
  const named = rows.findIndex(({ cells }) => field && cells.map(plainName).includes(plainName(field)));
  const isOneColumn = wide < 0 && delimiter === "\t" && (isSheet || findLinks(text).length > 1);
  const top = named >= 0 ? named : isOneColumn ? 0 : wide;
  const [header, body] = [rows[top], rows.slice(top + 1)];
  if (!header || !body.length) return;
  const fit = body.filter(({ cells }) => cells.length === header.cells.length).length / body.length;
  const layout = { delimiter, header, fit: isOneColumn && named < 0 ? 0 : fit };
  if (named >= 0) return layout;
  const isPlainly = isSheet || delimiter === "\t";
  if (fit < (isPlainly ? 0.5 : 0.8) || header.cells.some((cell) => /^\W*\d+\W*$/.test(cell))) return;
  const above = rows.slice(0, top + 1).map(({ cells }) => cells.join(delimiter));
  if (above.some(holdsAnswer)) return;
  const cells = body.slice(0, SAMPLED).flatMap((row) => row.cells);
  const isTable = isPlainly && !isOneColumn && !areMoves(header.cells, cells) && !holdsMoves(above[top], 1);
  return isTable || cells.some(holdsAnswer) ? layout : undefined;
}

/** A heading that is empty or taken gets its column's number. @param {string[]} headings */
function nameColumns(headings) {
  const names = headings.map((heading) => heading.trim());
  return names.map((name, index) =>
    name && names.indexOf(name) === index ? name : `${name} ${index + 1}`.trim(),
  );
}

/** @type {(source: Source, field: string | undefined) => TableRecord[] | undefined} */
function findCsvRecords(source, field) {
  const layouts = DELIMITERS.flatMap((delimiter) => findLayout(source, delimiter, field) ?? []);
  const [best] = layouts.sort((one, other) => other.fit - one.fit);
  if (!best) return;
  const { header } = best;
  const rows = [...readCsv(source.text, best.delimiter)].filter(
    ({ line, cells }) => line > header.line && `${cells}` !== `${header.cells}`,
  );
  // A spreadsheet pads its rows with columns that have neither a heading nor a value.
  const columns = nameColumns(header.cells)
    .map((name, index) => ({ name, index }))
    .filter(({ index }) => header.cells[index].trim() || rows.some(({ cells }) => cells[index]?.trim()));
  return rows.map(({ line, cells }) => ({
    place: `${line}`,
    value: Object.fromEntries(columns.map(({ name, index }) => [name, cells[index] ?? ""])),
    fault: cells.slice(header.cells.length).some((cell) => cell.trim()) ? { about: "cells" } : undefined,
  }));
}

/** With a `field`, the user has said that it is a table. @type {(source: Source, field?: string) => TableRecord[] | undefined} */
export const findRecords = (source, field) =>
  findJsonRecords(source, Boolean(field)) ?? findCsvRecords(source, field);
