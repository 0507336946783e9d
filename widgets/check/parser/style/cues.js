// How words and arrows give a cue, such as "from" or "disk", to the values beside them.
/** @import { Sense } from "../vocabulary.js" */
/** @import { Draft, Value } from "./phrase.js" */
/** @import { Token } from "./tokens.js" */
import { anyOf, wordsOf } from "../vocabulary.js";

const OF = new Set(wordsOf("of"));
const NUMBER_PREFIX = new RegExp(`${anyOf("numberPrefix")} ?$`);
/** A cue reaches over so many words. */
const REACH = 3;

/** Whether it may still turn out to be either peg of the move. @param {Value} value */
const isOpen = ({ cue }) => cue === "" || cue === "peg";

/** @type {(draft: Draft, cue: string) => void} */
function setCue(draft, cue) {
  draft.cue = cue;
  draft.cuedAt = draft.phrase.words.length;
}

/** The last value, if a word behind it can still reach it. @param {Draft} draft */
function nearValue({ phrase: { values, words } }) {
  const last = values.at(-1);
  return last && words.length - last.words <= REACH + 1 ? last : undefined;
}

/** In "A to C" and "C <- A", the cue of the second peg tells that of the first. @type {(draft: Draft, last: Value, between: string) => void} */
function cueOtherPeg({ cue, phrase }, last, between) {
  if (cue === "to" && isOpen(last)) {
    const directed = phrase.values.findLast((other) => other.cue === "from" || other.cue === "to");
    if (directed?.cue !== "from" && !/^[.:)]/.test(between)) last.cue = "from";
  }
  if (cue === "from" && !last.cue && /[<←⇐⟵⬅]/.test(between)) last.cue = "to";
}

/** @type {(draft: Draft, text: string, kind: Value["kind"], place: { at: number, end: number }) => void} */
export function addValue(draft, text, kind, { at, end }) {
  const { values, words } = draft.phrase;
  const last = values.at(-1);
  if (words.length - draft.cuedAt > REACH || (kind !== "number" && draft.cue === "disk")) draft.cue = "";
  const between = last ? draft.phrase.text.slice(last.end, at) : "";
  // "source peg A" and "A (source)" are one peg each.
  if (last?.kind === "name" && kind === "letter" && /^(?: \w+)? ?\(?$/.test(between) && draft.cue !== "to") {
    draft.cue = values.pop()?.cue ?? "";
  } else if (kind === "name" && between === " (") return;
  if (last?.kind === kind) cueOtherPeg(draft, last, between);
  values.push({ text, kind, cue: draft.cue, at, end, words: words.length });
  draft.cue = "";
  draft.isOrdinal = false;
}

/** @type {(draft: Draft, cue: "from" | "to") => void} */
function cueBehind(draft, cue) {
  const last = nearValue(draft);
  if (last && isOpen(last)) last.cue = cue;
  draft.phrase.hasDirection = true;
}

/** @type {(draft: Draft, cue: string) => void} */
export function cueDirection(draft, cue) {
  setCue(draft, cue);
  draft.phrase.hasDirection = true;
}

/** What a word of each sense does. @type {Partial<Record<Sense, (draft: Draft, token: Token) => void>>} */
const EFFECTS = {
  // The "de" of "vers la tige de droite" says nothing.
  from: (draft, { word }) => cueDirection(draft, draft.cue === "to" && OF.has(word) ? "to" : "from"),
  to: (draft) => cueDirection(draft, "to"),
  "from-after": (draft) => cueBehind(draft, "from"),
  "to-after": (draft) => cueBehind(draft, "to"),
  disk(draft, { rest }) {
    const last = nearValue(draft);
    if (last && draft.isOrdinal && !/^ ?\d/.test(rest)) last.cue = "disk";
    else setCue(draft, "disk");
  },
  peg(draft, { at, rest }) {
    const last = draft.phrase.values.at(-1);
    const isBehind = last && (draft.isOrdinal || last.end === at) && !/^[\dA-Z]/.test(rest);
    if (isBehind) last.cue ||= "peg";
    setCue(draft, isBehind || draft.cue === "from" || draft.cue === "to" ? draft.cue : "peg");
  },
  ordinal(draft) {
    draft.isOrdinal = draft.phrase.values.at(-1)?.kind === "number";
  },
  task(draft, { at }) {
    const { phrase } = draft;
    const last = phrase.values.at(-1);
    if (last && NUMBER_PREFIX.test(phrase.text.slice(0, last.at))) draft.isOrdinal = true;
    else if (last?.text !== "1") phrase.taskAt = Math.min(phrase.taskAt, at);
  },
  total(draft) {
    draft.phrase.isTotal = true;
  },
};

/** @type {(draft: Draft, token: Token, sense: Sense | undefined) => void} */
export function addWord(draft, token, sense) {
  draft.phrase.words.push(token.word);
  const effect = sense && EFFECTS[sense];
  if (effect) effect(draft, token);
  else if (sense !== "filler" && (draft.cue === "disk" || draft.cue === "peg")) draft.cue = "";
}

/** Where words give one peg of a move its cue, the other peg has the other. @param {Value[]} values */
export function completeCues(values) {
  // In "… at C, from A", the word before C may be one that is not known.
  const [before, source] = values.slice(-2);
  const endsOnSource = source?.cue === "from" && !values.some(({ cue }) => cue === "to");
  if (endsOnSource && before.kind === "letter" && isOpen(before)) before.cue = "to";
  // In "the disk of peg A goes to C", the only other peg is the one that it leaves.
  const pegs = values.filter(({ cue }) => ["peg", "from", "to"].includes(cue));
  if (`${pegs.map(({ cue }) => cue)}` === "peg,to" && pegs[0].kind === pegs[1].kind) pegs[0].cue = "from";
}
