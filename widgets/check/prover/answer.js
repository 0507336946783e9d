// Which part of a text is the answer: never a model's thinking, and only the marked part if there is one.

/** @typedef {{ at: number, end: number }} Span */

/**
 * @typedef {object} Answer
 * @property {string} text with spaces for the thinking, so that every place in it stays where it was
 * @property {Span} span what the mark holds, or else the whole text
 * @property {Span} [mark] the same with the mark itself
 * @property {boolean} [isTagged] the mark is <answer>, which no program has for another purpose
 * @property {boolean} [isUnclear] a mark may only be spoken of, or the text goes on to open or change one
 */

const THOUGHT = /<(think|thinking)>.*?(?:<\/\1>|$)/gis;
/** Some servers write the opening tag into the prompt, so the answer has only the closing one. */
const THOUGHT_END = /<\/think(?:ing)?>/gi;
const TAG = /<\/?answer>/gi;
const ASSIGNMENT = /(?<![\w.])moves\s*=\s*\[/gi;
/** As in `moves = [...] + rest` and `moves = [...][::-1]`. */
const GOES_ON = /^\s*(?:[+\]]|,?\s*\[|\* *\d)/;
/** As in `moves += rest`, `moves.reverse()` and `final_moves = [`. */
const CHANGES_MOVES = /moves *(?:[+*]=|\[|\.\w+\()|moves\W{0,3}= *\[/;
const THOUGHT_TAG = /<\/?think(?:ing)?>/gi;

/** @param {string} text */
const blank = (text) => text.replace(/.+/g, (line) => " ".repeat(line.length));

/** @param {string} text */
export function withoutThinking(text) {
  const rest = text.replace(THOUGHT, blank);
  const last = [...rest.matchAll(THOUGHT_END)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  return blank(rest.slice(0, end)) + rest.slice(end);
}

/** A last tag that opens within a sentence, as in "I will use no <think> tags", may open no thought. @param {string} text */
function speaksOfThinking(text) {
  const last = [...text.matchAll(THOUGHT_TAG)].at(-1);
  if (!last || last[0][1] === "/") return false;
  return text.slice(text.lastIndexOf("\n", last.index) + 1, last.index).trim() !== "";
}

/** Full-width letters as plain ones, and a plain space for other spaces and marks of direction. @param {string} text */
const simplify = (text) =>
  text
    .replace(/[！-～]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0xfee0))
    .replace(/[\u00a0\u202f\u3000\ufeff\u200e\u200f\u2066-\u2069]/g, " ");

/** @type {(text: string) => Omit<Answer, "text"> | undefined} */
function findTagged(text) {
  const tags = [...text.matchAll(TAG)];
  const close = tags.findLast(([tag]) => tag[1] === "/");
  const open = close && tags.findLast((tag) => tag[0][1] !== "/" && tag.index < close.index);
  if (!open) return;
  const mark = { at: open.index, end: close.index + close[0].length };
  const isUnclear = [...tags, ...text.matchAll(ASSIGNMENT)].some(({ index }) => index >= mark.end);
  return { span: { at: mark.at + open[0].length, end: close.index }, mark, isTagged: true, isUnclear };
}

/** @type {(text: string) => Omit<Answer, "text"> | undefined} */
function findAssigned(text) {
  const open = [...text.matchAll(ASSIGNMENT)].at(-1);
  if (!open) return;
  const at = open.index + open[0].length;
  let end = at;
  for (let depth = 1; end < text.length; end++) {
    if (text[end] === "[") depth++;
    if (text[end] === "]" && --depth === 0) break;
  }
  const rest = text.slice(end + 1);
  // "The first two moves = [" is a remark.
  const endsPhrase = /\p{L} $/u.test(text.slice(Math.max(open.index - 2, 0), open.index));
  const isUnclear = endsPhrase || GOES_ON.test(rest) || CHANGES_MOVES.test(rest) || rest.search(TAG) >= 0;
  return { span: { at, end }, mark: { at: open.index, end: end + 1 }, isUnclear };
}

/** @type {(written: string) => Answer} */
export function findAnswer(written) {
  const text = withoutThinking(simplify(written));
  const found = findTagged(text) ?? findAssigned(text) ?? { span: { at: 0, end: text.length } };
  return { text, ...found, isUnclear: found.isUnclear || speaksOfThinking(written) };
}
