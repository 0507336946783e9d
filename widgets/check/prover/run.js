// The moves that follow one another in one wording. Only their values, spaces and capitals may differ.
/** @import { Answer } from "./answer.js" */
/** @import { Wording } from "./wording.js" */

/**
 * @typedef {object} Run
 * @property {number[]} starts where each move begins
 * @property {number[]} ends
 * @property {string[][]} columns what the moves have for each value of the wording
 */

const GAP = String.raw`[.。]?\s*(?:[,;、]\s*)?`;

/** @param {string} text */
const literal = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** @type {(wording: Wording) => string} */
function patternOf({ tokens, names }) {
  const name = `(${names.flat().map(literal).join("|")})(?![a-z])`;
  /** @type {Record<string, string>} */
  const values = { number: String.raw`(\d{1,9})(?!\d)`, letter: "([a-h])", places: name, parts: name };
  return tokens.map(({ role, sense, text }) => (role ? values[sense] : literal(text))).join("[ \\t]*");
}

/** Its comma or semicolon, or else whether it is a space, a new line or an empty line. @param {string} gap */
const kindOf = (gap) => /[,;、]/.exec(gap)?.[0] ?? (gap && `${Math.min(gap.split("\n").length, 3)}`);

/**
 * In "1 3 1 2 3 2", nothing says where one move ends.
 * @type {(move: string, gap: string, wording: Wording) => boolean}
 */
function runsTogether(move, gap, { tokens }) {
  if (!tokens[0].role || !tokens[tokens.length - 1].role)
    return !gap && Boolean(tokens[tokens.length - 1].role);
  const isBare = tokens.every(({ role, sense }) => role || sense === "mark");
  const inner = /[^a-z\d]*(?=[a-z\d]+$)/i.exec(move)?.[0] ?? "";
  return !gap || (isBare && !gap.includes("\n") && kindOf(inner) === kindOf(gap));
}

/**
 * The run ends where the wording does, or where the moves are parted in a new way: a second list may begin there.
 * @type {(answer: Answer, wording: Wording, at: number) => Run | undefined}
 */
export function readRun({ text, span }, wording, at) {
  const pattern = new RegExp(`(${GAP})${patternOf(wording)}`, "iy");
  /** @type {Run} */
  const run = { starts: [], ends: [], columns: wording.tokens.filter(({ role }) => role).map(() => []) };
  let usualGap;
  pattern.lastIndex = at;
  for (let found = pattern.exec(text); found && pattern.lastIndex <= span.end; found = pattern.exec(text)) {
    const gap = found[1];
    if (run.starts.length && gap !== usualGap) {
      if (runsTogether(found[0].slice(gap.length), gap, wording)) break;
      if (kindOf(gap) !== kindOf(usualGap ?? gap)) break;
      usualGap = gap;
    }
    run.starts.push(found.index + gap.length);
    run.ends.push(pattern.lastIndex);
    for (let column = 0; column < run.columns.length; column++) run.columns[column].push(found[column + 2]);
  }
  return run.starts.length ? run : undefined;
}
