// What each value of a move stands for, from the table's words beside it, or else from its place.
/** @import { Lexicon, Token } from "./tokens.js" */
import { splitWords } from "../languages.js";
import { lexiconsOf, tokenize } from "./tokens.js";

/** "number" is one with no word to say whether it is the step or the disk. @typedef {"step" | "disk" | "number" | "from" | "to"} Role */

/**
 * @typedef {object} Wording
 * @property {(Token & { role?: Role })[]} tokens those with a role are the values
 * @property {string} pegKind "letter", "number", "places" or "parts"
 * @property {string[][]} names for each peg, if they are places or parts
 */

/** @type {Record<string, Role | undefined>} */
const BEFORE = { from: "from", to: "to", disk: "disk", step: "step" };
/** @type {Record<string, Role | undefined>} */
const AFTER = { fromAfter: "from", toAfter: "to", diskAfter: "disk", stepAfter: "step" };
const VALUES = ["number", "letter", "places", "parts"];
const LEXICONS = lexiconsOf([
  .../** @type {const} */ (["from", "to", "disk", "step", "fromAfter", "toAfter", "diskAfter", "stepAfter"]),
  .../** @type {const} */ (["peg", "article", "filler", "places", "parts"]),
]);

/** Gives each value the role of the word beside it. @type {(tokens: Wording["tokens"]) => boolean} */
function labelByWords(tokens) {
  /** @type {Role | undefined} */
  let waiting;
  let last;
  for (const token of tokens) {
    const [before, after] = [BEFORE[token.sense], AFTER[token.sense]];
    // Only the disk of "Move disk from A to C" may go without a value.
    if ((before && waiting && waiting !== "disk") || (after && waiting)) return false;
    if (after && (!last || last.role)) return false;
    if (after && last) last.role = after;
    if (before) waiting = before;
    if (VALUES.includes(token.sense)) [token.role, last, waiting] = [waiting, token, undefined];
  }
  return !waiting;
}

/** "A to C" and "A C": the peg that is left comes first. @type {(tokens: Wording["tokens"], values: Wording["tokens"]) => boolean} */
function labelPegsByPlace(tokens, values) {
  if (values.some(({ role }) => role === "from")) return true;
  const to = values.find(({ role }) => role === "to") ?? values[values.length - 1];
  const from = values[values.indexOf(to) - 1];
  if (!from || from.role || (to.role && to.role !== "to")) return false;
  // "Move 1 to 3" and "1: 3" may be a disk and its new peg.
  if (values.length === 2 && from.sense === "number" && tokens.some(({ sense }) => sense === "filler"))
    return false;
  const between = tokens.slice(tokens.indexOf(from) + 1, tokens.indexOf(to));
  if (!to.role && !between.every(({ text }) => /^[-–,;|"']$/.test(text))) return false;
  [from.role, to.role] = ["from", "to"];
  return true;
}

/** Numbers before the pegs: the step, and then the disk. @type {(tokens: Wording["tokens"], values: Wording["tokens"]) => boolean} */
function labelNumbersByPlace(tokens, values) {
  const open = values.filter(({ role }) => !role);
  const firstPeg = values.findIndex(({ role }) => role === "from" || role === "to");
  const has = (/** @type {Role} */ role) => values.some((value) => value.role === role);
  for (const value of open) {
    const next = tokens[tokens.indexOf(value) + 1];
    if (values.indexOf(value) > firstPeg) return false;
    const isStep = !has("step") && (has("disk") || open.length > 1 || /^[.)]$/.test(next.text));
    // "Move 2 disk" counts disks.
    if (!isStep && ["disk", "filler", "peg"].includes(next.sense)) return false;
    value.role = isStep ? "step" : has("step") ? "disk" : "number";
  }
  return true;
}

/** A peg's word names a peg, unlike that of "Move the tower from A to C". Brackets hold one move. @type {(tokens: Wording["tokens"]) => boolean} */
function isOneMove(tokens) {
  const told = tokens.filter(({ sense }) => sense !== "mark" && sense !== "article");
  const isPeg = (/** @type {number} */ index) => told[index]?.role === "from" || told[index]?.role === "to";
  const opened = tokens.filter(({ text }) => text === "[");
  return (
    opened.length < 2 &&
    told.every(({ sense }, index) => sense !== "peg" || isPeg(index - 1) || isPeg(index + 1))
  );
}

/** @type {(move: string, lexicon: Lexicon) => Wording | undefined} */
function readInLanguage(move, lexicon) {
  /** @type {Wording["tokens"] | undefined} */
  const tokens = tokenize(move, lexicon)?.map((token) => ({ ...token }));
  if (!tokens || !labelByWords(tokens)) return;
  const values = tokens.filter(({ sense }) => VALUES.includes(sense));
  if (!values.length || !labelPegsByPlace(tokens, values) || !labelNumbersByPlace(tokens, values)) return;
  const [from, to] = ["from", "to"].map((role) => values.find((value) => value.role === role));
  const areDistinct = new Set(values.map(({ role }) => role)).size === values.length;
  const areNumbers = values.every((value) => value === from || value === to || value.sense === "number");
  if (!from || from.sense !== to?.sense || !areDistinct || !areNumbers || !isOneMove(tokens)) return;
  const { places = [], parts = [] } = lexicon.language;
  return { tokens, pegKind: from.sense, names: ({ places, parts }[from.sense] ?? []).map(splitWords) };
}

/** Nothing unless every word of the move is in the table, under one language. @type {(move: string) => Wording | undefined} */
export function readWording(move) {
  for (const lexicon of LEXICONS) {
    const wording = readInLanguage(move, lexicon);
    if (wording) return wording;
  }
}
