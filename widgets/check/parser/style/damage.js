// Tells whether a piece that is no move was meant as one.
/** @import { Form } from "./classify.js" */
/** @import { Phrase } from "./phrase.js" */
import { english, NAMES_BY_PART } from "../vocabulary.js";
import { headerOf } from "./header.js";
import { stateAt } from "./row.js";

/** @typedef {(form: Form, phrase: Phrase) => boolean} Test */
/** How many words of a piece the list's moves have too, and how many not. @typedef {{ shared: number, strange: number }} Likeness */

export const STEP_LABEL = /^\W*\d+[.):]/;
const CALL = /\p{L}\d? ?\(.*,.*\)/u;
/** "is now on". */
const STANDS_ON = new RegExp(String.raw`\b${english("stands")}(?: \w+)? ${english("looseTo")}\b`);

/** @type {(text: string) => string[]} */
const cellsOf = (text) => text.split(/[,;|\t]/).map((cell) => cell.trim());

/** @type {(phrase: Phrase, ...cues: string[]) => boolean} */
const hasCue = ({ values }, ...cues) => values.some(({ cue }) => cues.includes(cue));

/** A table's row with anything at all in one cell, such as NaN or #REF!. @type {Test} */
function isSpoiltRow({ layout, style: { roles }, pegs, isWorded }, { text }) {
  const cells = cellsOf(text);
  if (isWorded || cells.length < 3 || cells.length !== cellsOf(layout.model.phrase.text).length) return false;
  const plainValues = cells.filter((cell) => /^\d+$/.test(cell) || pegs.has(cell.toLowerCase()));
  return plainValues.length >= Math.max(2, roles.length - 1) && plainValues.length < roles.length;
}

/** The call that sets the task, as in move(3, left, right, middle), has a peg too many for a move. @type {Test} */
function isTaskCall({ layout, style, pegs }, { text, values, hasDirection }) {
  if (hasDirection || !CALL.test(text)) return false;
  if (CALL.test(layout.model.phrase.text) && values.length <= style.roles.length) return false;
  const named = values.slice(-3).map((value) => pegs.get(value.text.toLowerCase()));
  return values.length > 3 && new Set(named).size === 3 && !named.includes(undefined);
}

/** Row 0 of a list that counts from 1 shows the start. @type {Test} */
function isStartRow({ layout, style }, phrase) {
  const [first, ...others] = phrase.values.filter(({ at }) => at < stateAt(phrase));
  const isZero = first?.text === "0" && others.every(({ text }) => NAMES_BY_PART[0].includes(text));
  return isZero && style.roles[0] === "step" && layout.rows[0].values[0].text === "1";
}

/** A total, a position, the task or a table's heading. @param {Phrase} phrase */
function isAboutTheList(phrase) {
  if (!hasCue(phrase, "from", "to") && (phrase.isTotal || stateAt(phrase) < Infinity)) return true;
  const isHeading = phrase.words.length > 0 && phrase.hasDirection && Boolean(headerOf(phrase.text));
  return isHeading || phrase.taskAt < Infinity;
}

/** @type {(form: Form, phrase: Phrase, likeness: Likeness) => boolean} */
function resemblesBareMove({ layout: { model, words }, style }, { text, values }, { shared, strange }) {
  if (!values.length) return false;
  if (!strange) return (shared > 0 || !words.size) && !headerOf(text);
  return strange === 1 && values.length >= style.roles.length - 1 && values[0].words <= model.values[0].words;
}

/** A label, or the same moves again as a table or an array. @type {(form: Form, phrase: Phrase, likeness: Likeness) => boolean} */
function isOtherForm({ layout: { cut, model }, style, isNumbered }, phrase, { shared }) {
  const { text, values } = phrase;
  if (!phrase.hasDirection && !shared) {
    const mark = /[[({|,]/.exec(text)?.[0];
    if (mark && !model.phrase.text.includes(mark)) return true;
    if (cut.isRun && values[0]?.kind !== "letter") return true;
  }
  return !isNumbered && text.endsWith(":") && !hasCue(phrase, "from", "to") && !style.roles.includes("step");
}

/** It opens as the list's moves do, and names a peg or a disk. @type {(form: Form, phrase: Phrase, likeness: Likeness) => boolean} */
function opensLikeMove({ layout, isNumbered }, phrase, { strange }) {
  const isAlike = isNumbered ? STEP_LABEL.test(phrase.text) : phrase.words[0] === layout.model.words[0];
  const movesDisk = hasCue(phrase, "disk") && (strange <= 2 || /[>→←]/.test(phrase.text));
  return isAlike && (hasCue(phrase, "from", "to") || movesDisk);
}

/** @type {(form: Form, phrase: Phrase, likeness: Likeness) => boolean} */
function resemblesWordedMove(form, phrase, likeness) {
  const { text, values } = phrase;
  const { shared, strange } = likeness;
  const { words, leeway } = form.layout;
  if (isOtherForm(form, phrase, likeness)) return false;
  if (!strange) return values.length > 0 || shared > 0;
  // "Disk 3 is now on C" tells a position.
  if (STANDS_ON.test(text) && !hasCue(phrase, "from")) return false;
  if (opensLikeMove(form, phrase, likeness)) return true;
  const isLike = shared >= 2 || (!words.size && values[0]?.words === 0) || /^\w+ ?(?:-+>|→)/.test(text);
  return isLike && phrase.hasDirection && values.length > 0 && strange <= 1 + leeway;
}

/** @type {Test} */
export function isDamagedMove(form, phrase) {
  if (isTaskCall(form, phrase) || isStartRow(form, phrase)) return false;
  if (isSpoiltRow(form, phrase)) return true;
  if (isAboutTheList(phrase)) return false;
  // A word that is cut off still counts.
  const known = [...form.layout.words];
  const shared = phrase.words.filter((word) => known.some((each) => each.startsWith(word))).length;
  const likeness = { shared, strange: phrase.words.length - shared };
  return (form.isWorded ? resemblesWordedMove : resemblesBareMove)(form, phrase, likeness);
}
