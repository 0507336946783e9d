/** @import { Role } from "../reading.js" */

import { LETTER_SENSES, NAMES_BY_PART, SENSES, wordsOf } from "../vocabulary.js";
import { plain } from "./plain.js";

const FROM_HEADINGS = new Set([...wordsOf("fromHeading"), ...NAMES_BY_PART[0]]);
const TO_HEADINGS = new Set([...wordsOf("toHeading"), ...NAMES_BY_PART[2]]);
const STEP_HEADINGS = new Set(wordsOf("stepHeading"));

/** @param {string} cell @returns {Role} */
function roleOf(cell) {
  for (const word of [cell, ...cell.split(/[ _]/), cell.slice(0, 2)]) {
    const sense = SENSES.get(word) ?? LETTER_SENSES.get(cell);
    if (sense === "from" || sense === "to" || sense === "disk" || sense === "step") return sense;
    if (FROM_HEADINGS.has(word)) return "from";
    if (TO_HEADINGS.has(word)) return "to";
  }
  return STEP_HEADINGS.has(cell) ? "step" : "other";
}

/**
 * @param {string} line
 * @returns {Role[] | undefined} the role of each column, if the line heads a table of moves
 */
export function headerOf(line) {
  if (line.length > 200) return undefined;
  const text = plain(line).toLowerCase().replaceAll('"', "");
  if (/\d|>|→/.test(text)) return undefined;
  const cells = text.split(/[,;|\t]| {2}/.test(text) ? /[,;|\t]| {2}/ : " ").map((cell) => cell.trim());
  const roles = cells.filter(Boolean).map(roleOf);
  const once = (/** @type {Role} */ role) => roles.filter((other) => other === role).length === 1;
  const isNamed = cells.some((cell) => SENSES.get(cell) !== "name" && cell.length > 1) || roles.length === 2;
  return once("from") && once("to") && isNamed ? roles : undefined;
}
