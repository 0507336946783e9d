// What a draft amounts to: a puzzle, or the fault of each field.
/** @import { Puzzle } from "../../puzzle/position.js" */
/** @import { Draft, Side } from "./draft.js" */
import { NAMED_RULES } from "../../puzzle/puzzle.js";
import { agreedDisks, MOST_DISKS, readPosition } from "../../runtime/puzzle-query.js";
import { readWhole, toAscii } from "../../runtime/typed-input.js";
import { solvableRules } from "../../runtime/typed-rules.js";
import { Refusal } from "../../runtime/widget.js";
import { lettersOf, SIDES, sizeOf, splitCode } from "./draft.js";

/** @typedef {Side | "disks" | "rules"} Field */

/** `isHalfway`: more typing in that field would mend it. @typedef {{ field: Field, text: string, isHalfway: boolean }} Fault */

/**
 * @param {Draft} draft
 * @param {Record<Side | "disks", string>} labels
 * @returns {{ puzzle?: Puzzle, faults: Fault[] }}
 */
export function readDraft(draft, labels, mostDisks = MOST_DISKS) {
  const { pegs, rules } = draft;
  /** @type {Fault[]} */
  const faults = [];
  /** @template Value @param {Field} field @param {() => Value} read */
  function tryField(field, read, isHalfway = false) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push({ field, text: error.text, isHalfway });
    }
  }
  const [start, goal] = SIDES.map((side) => {
    const text = toAscii(draft[side].text) || lettersOf(draft, side).join("");
    return tryField(side, () => readPosition(labels[side], text, pegs, mostDisks), !splitCode(text).length);
  });
  if (toAscii(draft.disks))
    tryField(
      "disks",
      () => readWhole(labels.disks, draft.disks, 1, mostDisks),
      Number(toAscii(draft.disks)) === 0,
    );
  if (start && goal && !faults.length) {
    const odd = SIDES.find((side) => lettersOf(draft, side).length !== sizeOf(draft)) ?? "goal";
    const counts = {
      [labels.start]: start.length,
      [labels.goal]: goal.length,
      [labels.disks]: sizeOf(draft),
    };
    // A code that is longer than the other may be on its way to a new size for both.
    tryField(odd, () => agreedDisks(counts), true);
  }
  const plain = tryField("rules", () => (rules in NAMED_RULES ? rules : solvableRules(pegs, rules)));
  return {
    puzzle: start && goal && plain && !faults.length ? { pegs, rules: plain, start, goal } : undefined,
    faults,
  };
}
