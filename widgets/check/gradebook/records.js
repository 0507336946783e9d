// The answers in a table's records. The user names their column; it is never guessed.
/** @import { Entry } from "./entry.js" */
/** @import { TableRecord } from "./tables.js" */
import { findLinks } from "../../../client/components/hand-in/link.js";
import { PUZZLE_PARAMETERS } from "../../../client/runtime/puzzle-query.js";
import { asText, isObject, plainName } from "./tables.js";

/** Each field with its name, a nested one as "a.b". @type {(value: Record<string, unknown>) => [string, unknown][]} */
export const flatten = (value) =>
  Object.entries(value).flatMap(([key, each]) =>
    isObject(each)
      ? flatten(each).map(([inner, leaf]) => /** @type {[string, unknown]} */ ([`${key}.${inner}`, leaf]))
      : [[key, each]],
  );

/**
 * A field by its name or its path, as in "choices.0.text", and the record without it.
 * @type {(record: any, field: string) => { taken: unknown, rest: any } | undefined}
 */
function takeField(record, field) {
  if (!isObject(record) && !Array.isArray(record)) return;
  const keys = Object.keys(record);
  const key =
    keys.find((each) => each === field) ?? keys.find((each) => plainName(each) === plainName(field));
  if (key !== undefined) {
    const { [key]: taken, ...rest } = /** @type {Record<string, unknown>} */ (record);
    return { taken, rest };
  }
  const outer = keys.find((each) => field.startsWith(`${each}.`));
  const inner = outer !== undefined && takeField(Object(record)[outer], field.slice(outer.length + 1));
  if (inner) return { taken: inner.taken, rest: { ...record, [outer]: inner.rest } };
}

/** Those that could hold an answer, and whether each holds a link. @type {(records: TableRecord[]) => Map<string, boolean>} */
function findTextColumns(records) {
  const columns = new Map();
  for (const { value } of records) {
    for (const [name, cell] of isObject(value) ? flatten(value) : []) {
      const isText = Array.isArray(cell) || (typeof cell === "string" && !/^\s*\d*\s*$/.test(cell));
      if (isText && !PUZZLE_PARAMETERS.includes(plainName(name)))
        columns.set(name, columns.get(name) || findLinks(asText(cell)).length > 0);
    }
  }
  return columns;
}

/** @type {(record: TableRecord, field: string) => Entry} */
function toEntry({ place, value, fault }, field) {
  const found = isObject(value) ? takeField(value, field) : { taken: value, rest: {} };
  const row = found?.rest ?? value;
  if (fault) return { place, row, fault };
  if (!found) return { place, row, fault: { about: "no-field", value: field } };
  const text = asText(found.taken);
  return text.trim() ? { place, row, text } : { place, row, fault: { about: "empty" } };
}

/**
 * @param {TableRecord[]} records
 * @param {string | undefined} named the column that the user chose
 * @param {boolean} isWhole false for some lines of a longer file, which may all lack it
 * @returns {{ columns: string[], field?: string, entries?: Entry[] }} no entries until a column is named that is there
 */
export function readRecords(records, named, isWhole) {
  const text = findTextColumns(records);
  const columns = [...text.keys()];
  // A handed-in link says itself that it is one.
  const linked = columns.filter((name) => text.get(name));
  const sole = linked.length === 1 ? linked : columns;
  const field = named || (sole.length === 1 ? sole[0] : "");
  const objects = records.filter(({ value }) => isObject(value));
  if (
    isWhole &&
    objects.length &&
    columns.length &&
    !objects.some(({ value }) => field && takeField(value, field))
  )
    return { columns };
  return { columns, field, entries: records.map((record) => toEntry(record, field)) };
}
