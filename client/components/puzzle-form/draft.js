// A form's one value, faulty or not, and the steps from one draft to the next. No step changes its draft.
/** @import { Puzzle } from "../../puzzle/position.js" */
import { isTower, PEGS, toCode } from "../../puzzle/position.js";
import { MOST_DISKS, readPeg } from "../../runtime/puzzle-query.js";
import { toAscii } from "../../runtime/typed-input.js";

/** @typedef {"start" | "goal"} Side */

/**
 * @typedef {object} Code
 * @property {string} text as it stands in its field. An empty one is the usual tower.
 * @property {string} entered as it was last set. Another number of disks is made from this, so going back restores it.
 * @property {boolean} isOwn otherwise it is a plain tower, which takes its height from the other side
 */

/**
 * @typedef {object} Draft
 * @property {string} disks as it stands in its field. If it is empty, the codes say.
 * @property {number} pegs
 * @property {string} rules as the reader has them, solvable or not
 * @property {Code} start
 * @property {Code} goal
 * @property {number} height the disks before the typing began, which an emptied code goes back to
 */

/** @typedef {<Item>(items: Item[], disks: number) => Item[]} Resize */

/** @type {Side[]} */
export const SIDES = ["start", "goal"];
/** Stands in a position for a disk whose letter is no peg. */
export const NOWHERE = -1;

/** Added disks go under the largest, so a tower stays a tower. @type {Resize} */
const growAtBottom = (items, disks) =>
  Array.from({ length: disks }, (_item, index) => items[Math.min(index, items.length - 1)]);

/** @param {string} typed */
export const splitCode = (typed) => [...toAscii(typed).replace(/[\s,;、،]/g, "")];

/** @type {(text: string, isOwn?: boolean) => Code} */
export const toField = (text, isOwn = false) => ({ text, entered: text, isOwn });

/** @type {(typed: string) => number} */
const countOf = (typed) =>
  /^\d+$/.test(toAscii(typed)) && Number(toAscii(typed)) <= MOST_DISKS ? Number(toAscii(typed)) : 0;

/** One for each disk. @type {(draft: Draft, side: Side) => string[]} */
export function lettersOf(draft, side) {
  const letters = splitCode(draft[side].text);
  const usual = PEGS[side === "start" ? 0 : draft.pegs - 1];
  return letters.length ? letters : Array(countOf(draft.disks) || draft.height).fill(usual);
}

/** @type {(draft: Draft, side: Side) => number[]} */
export const positionOf = (draft, side) =>
  lettersOf(draft, side).map((letter) => {
    try {
      return readPeg("", letter, draft.pegs);
    } catch {
      return NOWHERE;
    }
  });

/** @type {(draft: Draft) => number} */
export const sizeOf = (draft) =>
  countOf(draft.disks) || Math.min(lettersOf(draft, "start").length, MOST_DISKS);

/** @type {(puzzle: Puzzle) => Draft} */
export const draftOf = ({ pegs, rules, start, goal }) => ({
  disks: `${start.length}`,
  pegs,
  rules,
  start: toField(toCode(start), !isTower(start)),
  goal: toField(toCode(goal), !isTower(goal)),
  height: start.length,
});

/** @type {(code: Code, disks: number, resize?: Resize) => Code} */
function resizeCode(code, disks, resize = growAtBottom) {
  const letters = splitCode(code.entered);
  if (!letters.length || letters.length === disks) return { ...code, text: code.entered };
  return { ...code, text: resize(letters, disks).join("") };
}

/** @type {(draft: Draft, disks: string, resize?: Resize) => Draft} */
export function setDisks(draft, disks, resize) {
  const count = countOf(disks) || draft.height;
  return {
    ...draft,
    disks,
    start: resizeCode(draft.start, count, resize),
    goal: resizeCode(draft.goal, count, resize),
  };
}

/** @type {(draft: Draft, side: Side, text: string) => Draft} */
export function setCode(draft, side, text) {
  const otherSide = side === "start" ? "goal" : "start";
  const [length, other] = [splitCode(text).length, draft[otherSide]];
  const next = { ...draft, [side]: toField(text, length > 0) };
  const disks = Math.min(length || draft.height, MOST_DISKS);
  if (!other.isOwn) return { ...next, disks: `${disks}`, [otherSide]: resizeCode(other, disks) };
  // Against a position of the reader's own, the number of disks changes only once the two agree.
  const agrees = !length || splitCode(other.text).length === length;
  return agrees ? { ...next, disks: `${Math.min(splitCode(other.text).length, MOST_DISKS)}` } : next;
}

/** The other letters stay as they were typed. @type {(draft: Draft, side: Side, disk: number, peg: number) => Draft} */
export const putDisk = (draft, side, disk, peg) =>
  setCode(
    draft,
    side,
    lettersOf(draft, side)
      .with(disk - 1, PEGS[peg])
      .join(""),
  );

/** @type {(draft: Draft, side: Side, peg: number) => Draft} */
export function setTower(draft, side, peg) {
  const other = draft[side === "start" ? "goal" : "start"];
  const disks = other.isOwn ? Math.min(splitCode(other.text).length, MOST_DISKS) : sizeOf(draft);
  return { ...draft, disks: `${disks}`, [side]: toField(PEGS[peg].repeat(disks)) };
}

/** A goal that is simply the last peg stays the last. @type {(draft: Draft, pegs: number) => Draft} */
export function setPegs(draft, pegs) {
  const { text, isOwn } = draft.goal;
  if (isOwn || text[0] !== PEGS[draft.pegs - 1]) return { ...draft, pegs };
  return { ...draft, pegs, goal: toField(PEGS[pegs - 1].repeat(text.length)) };
}

/** Once the typing is over, what is sound is written the usual way, and an empty field is filled. @type {(draft: Draft) => Draft} */
export function tidy(draft) {
  const [start, goal] = SIDES.map((side) => {
    const [code, position] = [draft[side], positionOf(draft, side)];
    if (position.includes(NOWHERE) || toCode(position) === code.text) return code;
    return toField(toCode(position), code.isOwn);
  });
  const height = sizeOf(draft);
  const isFaulty = toAscii(draft.disks) && !countOf(draft.disks);
  return { ...draft, start, goal, height, disks: isFaulty ? draft.disks : `${height}` };
}
