// Tells a move from a damaged move and from everything else, one piece at a time.
/** @import { Layout } from "./layout.js" */
/** @import { Phrase } from "./phrase.js" */
/** @import { Style } from "../reading.js" */
/** @import { Row } from "./row.js" */
import { anyOf } from "../vocabulary.js";
import { isDamagedMove, STEP_LABEL } from "./damage.js";
import { strangeWords } from "./layout.js";
import { pegsByName } from "./peg-names.js";
import { phraseOf } from "./phrase.js";
import { bodyOf } from "./pieces.js";
import { bareRow, wordedRow } from "./row.js";

/**
 * A move has its disk counted from 1, or -1, and `from` is -1 if the list names only where disks go.
 * A "number" stands alone, so it is a count or a cut-off move, depending on where it is.
 * @typedef {{ kind: "skipped" | "broken" | "number" } | { kind: "move", disk: number, from: number, to: number, step: number, values: string[] }} Finding
 */

/**
 * All that a piece is compared with.
 * @typedef {object} Form
 * @property {Layout} layout
 * @property {Style} style
 * @property {Map<string, number>} pegs by name
 * @property {boolean} fitsModel the style has a role for each value of the layout
 * @property {boolean} isWorded words or arrows say which value is which
 * @property {boolean} isNumbered
 */

/** @type {Finding[]} */
const [SKIPPED, BROKEN, NUMBER] = [{ kind: "skipped" }, { kind: "broken" }, { kind: "number" }];
/** "Move 2 disk". */
const COUNTED = new RegExp(String.raw`\p{L} \d+ ${anyOf("disk", "looseDisk")}(?!\p{L})`, "iu");

/**
 * @param {Form} form
 * @param {string[]} values
 * @param {string} [left] the peg left, where the list need not say it
 * @returns {Finding}
 */
function moveOf({ style: { roles, diskNumbers }, pegs }, values, left) {
  const origin = roles.includes("from") ? values[roles.indexOf("from")] : left;
  const from = origin === undefined ? -1 : pegs.get(origin.toLowerCase());
  const to = pegs.get(values[roles.indexOf("to")]?.toLowerCase());
  const written = Number(values[roles.indexOf("disk")] || -1);
  if (from === undefined || to === undefined || !(written < 100) || (from < 0 && written < 0)) return BROKEN;
  const disk = written >= 0 && diskNumbers === "from-0" ? written + 1 : written;
  if (disk === 0) return BROKEN;
  return { kind: "move", disk, from, to, step: Number(values[roles.indexOf("step")] || NaN), values };
}

/** Whether a move with a few words of its own still reads as one. @type {(row: Row, strange: number) => boolean} */
function isReworded({ phrase, slots, words }, strange) {
  if (strange > 2) return false;
  const endsThere = !/\w\(/.test(phrase.text) && words.length === phrase.words.length && !phrase.isTotal;
  return slots.includes("disk") || words.length - strange >= 2 || endsThere || /^\w+:/.test(phrase.text);
}

/** Whether it has the list's own wording, and so is no remark that mentions a move. @type {(form: Form, row: Row) => boolean} */
function belongs({ layout: { model, words, leeway }, isNumbered }, row) {
  const { text } = row.phrase;
  const hasDisk = row.slots.includes("disk");
  // "Move 2 disk from A to B" is a plan, in a list that puts a disk's number behind the word.
  if (model.slots.includes("disk") && !hasDisk && COUNTED.test(text)) return false;
  const strange = strangeWords(row, words);
  if (strange <= leeway) return true;
  if (text.endsWith(":") && !hasDisk) return false;
  if (isNumbered) return STEP_LABEL.test(text) || (hasDisk && strange <= 1);
  if (row.shape === model.shape && row.slots.length > 2) return strange <= 4;
  return isReworded(row, strange);
}

/** @type {(form: Form, phrase: Phrase) => Finding | undefined} */
function classifyWorded(form, phrase) {
  const { model, rows, bySize } = form.layout;
  const row = wordedRow(phrase, bySize);
  if (!row) return undefined;
  if (!belongs(form, row)) return row.slots.includes("from") ? SKIPPED : undefined;
  if (row.more) return row.more + 1 >= Math.max(3, rows.length) ? SKIPPED : BROKEN;
  const written = (/** @type {string} */ slot) => row.values[row.slots.indexOf(slot)]?.text;
  // Without its size, a move would hide where that disk has gone.
  if (bySize && !written("disk")) return BROKEN;
  const values = model.slots.map((slot) => written(slot) ?? "");
  return moveOf(form, values, model.slots.includes("from") ? undefined : written("from"));
}

/** @type {(form: Form, phrase: Phrase) => Finding | undefined} */
function classifyBare(form, phrase) {
  const { model, words, leeway, bySize } = form.layout;
  const [row, worded] = [bareRow(phrase), wordedRow(phrase, bySize)];
  const isAlike = strangeWords(row, words) <= leeway && !(worded && !model.phrase.hasDirection);
  const values = row.values.map(({ text }) => text);
  if (values.length === form.style.roles.length && (isAlike || !form.fitsModel)) return moveOf(form, values);
  return worded?.slots.includes("from") && !phrase.words.length && !worded.more ? BROKEN : undefined;
}

/** @type {(form: Form, piece: string) => Finding} */
function classify(form, piece) {
  const { cut, model, isWorded } = form.layout;
  const body = bodyOf(piece, cut);
  if (!/[\p{L}\p{N}]/u.test(body)) return SKIPPED;
  const phrase = phraseOf(body);
  const finding = form.isWorded ? classifyWorded(form, phrase) : classifyBare(form, phrase);
  if (finding) return finding;
  if (/^\d+$/.test(phrase.text)) return isWorded && !/^\d/.test(model.phrase.text) ? SKIPPED : NUMBER;
  return isDamagedMove(form, phrase) ? BROKEN : SKIPPED;
}

/** @param {Layout} layout @param {Style} style @returns {(piece: string) => Finding} */
export function classifierFor(layout, style) {
  const fitsModel = style.roles.length === layout.model.slots.length;
  const form = {
    layout,
    style,
    pegs: pegsByName(style.pegNames),
    fitsModel,
    isWorded: layout.isWorded && fitsModel,
    isNumbered: STEP_LABEL.test(layout.model.phrase.text),
  };
  return (piece) => classify(form, piece);
}
