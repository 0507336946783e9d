// A numbered list in several columns, laid out again as one.
import { firstPassing } from "./search.js";
import { english } from "./vocabulary.js";

/** @typedef {{ at: number, text: string, lead: string, step: number }} Cell `lead` is what stands before a step's number */

const FIRST_STEP = /^([\s|*(#-]*(?:\p{L}{2,12} ?#?)?)(\d{1,5})(?=[.):|,;\s*])/u;
const DIRECTION = new RegExp(`[>→]| ${english("to")} `);
const LONGEST = 1_000_000;

/**
 * The cells of a line, if each of these steps opens one.
 * @param {Cell} line @param {number} stride from one column's step to the next @returns {Cell[]}
 */
function cellsOf({ at, text, lead, step }, stride) {
  const word = lead.replace(/^[\s|*(#-]*/, "").replace("#", "#?");
  const mark = /^\**([.):]?)/.exec(text.slice(lead.length + `${step}`.length))?.[1];
  const cells = [];
  let [start, own] = [0, step];
  for (;;) {
    // Without a mark of its own, a number must stand well apart to be a step.
    const before = mark ? String.raw`[\s|,;]` : String.raw`(?:\s\s|\t|[|,;] *)`;
    const after = mark ? `\\${mark}` : String.raw`(?=[\s|,;])`;
    const next = new RegExp(String.raw`(?<=${before})[*(]*${word}${own + stride}\**${after}`, "g");
    next.lastIndex = start + (start ? 0 : lead.length) + `${own}`.length + 4;
    const end = next.exec(text)?.index;
    cells.push({
      at: at + start,
      text: text.slice(start, end),
      lead: start ? (/^\s*\|? ?/.exec(text)?.[0] ?? "") : "",
      step: own,
    });
    if (end === undefined) return cells;
    [start, own] = [end, own + stride];
  }
}

/** @param {Cell[]} rows whose first steps rise evenly @returns {Cell[] | undefined} in the order of their steps */
function unfolded(rows) {
  if (rows.length < 2) return;
  const isDown = rows[1].step - rows[0].step === 1;
  const lines = rows.map((row) => cellsOf(row, isDown ? rows.length : 1));
  const cells = lines.flat().sort((one, other) => one.step - other.step);
  const isWhole = cells.every(({ step }, index) => step === cells[0].step + index);
  const isWide = lines.slice(0, Math.max(2, rows.length >> 1)).every((line) => line.length > 1);
  // So few numbers may fall in line by chance, unless each leads a move.
  const areMoves = cells.length > rows.length && cells.every(({ text }) => DIRECTION.test(text));
  return isWhole && (areMoves || (isWide && cells.length > 4)) ? cells : undefined;
}

/**
 * @param {string} paste
 * @returns {{ text: string, placeOf: (at: number) => number }} `placeOf` leads from the text back to the paste
 */
export function withOneColumn(paste) {
  /** @type {Cell[]} */
  const pieces = [];
  /** @type {Cell[]} */
  let rows = [];
  let [at, isChanged] = [0, false];
  function closeRows() {
    const cells = unfolded(rows);
    isChanged ||= Boolean(cells);
    for (const piece of cells ?? rows.map((row) => ({ ...row, lead: "" }))) pieces.push(piece);
    rows = [];
  }
  for (const text of paste.length > LONGEST ? [] : paste.split("\n")) {
    const [, lead = "", step] = FIRST_STEP.exec(text) ?? [];
    const line = { at, text, lead, step: Number(step) };
    const rise = line.step - (rows.at(-1)?.step ?? NaN);
    if (!(rise > 0) || (rows.length > 1 && rise !== rows[1].step - rows[0].step)) closeRows();
    rows.push(line);
    at += text.length + 1;
  }
  closeRows();
  if (!isChanged) return { text: paste, placeOf: (place) => place };
  const starts = [0];
  for (const { lead, text } of pieces) starts.push(starts[starts.length - 1] + lead.length + text.length + 1);
  return {
    text: pieces.map(({ lead, text }) => lead + text).join("\n"),
    placeOf(place) {
      const index = firstPassing(pieces.length, (each) => starts[each] > place) - 1;
      return pieces[index].at + Math.max(place - starts[index] - pieces[index].lead.length, 0);
    },
  };
}
