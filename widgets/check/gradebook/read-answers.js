// The answers in one file or paste, from its structure alone.
/** @import { Entry, Fault } from "./entry.js" */
/** @import { Source } from "./tables.js" */
import { expandLinks } from "./entry.js";
import { readLinkLines, readParts } from "./parts.js";
import { readRecords } from "./records.js";
import { proposeSplit } from "./split.js";
import { readStudyLog } from "./study-log.js";
import { findRecords } from "./tables.js";

/**
 * What the user has said of the structure.
 * @typedef {object} Structure
 * @property {string} [field] the column of the answers; "" if the text is one answer, though it looks like a table
 * @property {boolean} [isSplit] the proposed split is accepted
 */

/** There are no `entries` until one of the `columns` is named. @typedef {{ entries?: Entry[], columns?: string[], field?: string }} Answers */

/** @type {(source: Source, structure: Structure) => Answers} */
function findAnswers(source, { field, isSplit }) {
  const { text } = source;
  const trials = readStudyLog(text);
  if (trials?.length) return { entries: trials };
  const records = field === "" ? undefined : findRecords(source, field);
  if (records) return readRecords(records, field, !source.firstLine);
  if (field) return { entries: [{ place: "", fault: { about: "not-table", value: field } }] };
  const parts = readParts(text) ?? readLinkLines(text) ?? (isSplit ? proposeSplit(text) : undefined);
  return { entries: parts ?? [{ place: "", text }] };
}

/**
 * @param {Source & { fault?: Fault }} source with a fault if the file could not be read
 * @param {Structure} structure
 * @returns {Answers}
 */
export function readAnswers(source, structure) {
  if (source.fault) return { entries: [{ place: "", fault: source.fault }] };
  // As in a text box, so that a place in the text is the same place there.
  const found = findAnswers({ ...source, text: source.text.replace(/\r\n?/g, "\n") }, structure);
  return { ...found, entries: found.entries?.flatMap(expandLinks) };
}
