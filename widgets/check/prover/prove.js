// The only place where a verdict becomes sure. Whoever calls it proposes where the first move stands and which
// puzzle is meant. It shares no guess with the reader: what it does not know, it does not accept.
/** @import { Puzzle } from "../../../client/puzzle/position.js" */
/** @import { Answer, Span } from "./answer.js" */
/** @import { Meaning } from "./meaning.js" */
/** @import { Run } from "./run.js" */
import { isTower } from "../../../client/puzzle/position.js";
import { opensWithTask, readMeaning, solves } from "./meaning.js";
import { readRun } from "./run.js";
import { areHarmless, couldHoldMove } from "./surroundings.js";
import { readWording } from "./wording.js";

/**
 * A proof that failed. "lines": there may be other moves. "values": the moves may mean something else.
 * "puzzle": another may be meant.
 * @typedef {"lines" | "values" | "puzzle"} Doubt
 */

/**
 * `reach` is how many moves were in the wording.
 * @typedef {{ doubt: Doubt, reach: number, list?: undefined } | { doubt?: undefined, list: Run & Meaning }} Proof
 */

/**
 * @param {Answer} answer
 * @param {{ first: Span, puzzle: Puzzle, isGiven: boolean }} proposal
 * @returns {Proof}
 */
export function prove(answer, { first, puzzle, isGiven }) {
  const { text, span, mark, isUnclear } = answer;
  if (first.at < span.at || first.end > span.end) return { doubt: "lines", reach: 0 };

  // This is what they say.
  const wording = readWording(text.slice(first.at, first.end));
  const run = wording && readRun(answer, wording, first.at);
  const meaning = wording && run && readMeaning(wording, run, puzzle);
  const reach = run?.starts.length ?? 0;
  if (!run || !meaning) return { doubt: "values", reach };

  // These are the moves, and there are no others.
  const facts = { puzzle, ...meaning };
  const [before, after] = [text.slice(span.at, first.at), text.slice(run.ends.at(-1), span.end)];
  if (isUnclear || !areHarmless(before, after, facts)) return { doubt: "lines", reach };
  if (!mark && opensWithTask(puzzle, meaning.moves)) return { doubt: "lines", reach };

  // This is the puzzle. A mark outranks other moves, but the task may be stated outside it.
  if (!isGiven) {
    const isWholeTower = isTower(puzzle.start) && isTower(puzzle.goal) && solves(puzzle, meaning.moves);
    const usesLastPeg = puzzle.pegs === 3 || meaning.moves.to.includes(puzzle.pegs - 1);
    const statesNoOther = !mark || areHarmless(text.slice(0, mark.at), text.slice(mark.end), facts);
    if (!isWholeTower || !usesLastPeg || !statesNoOther) return { doubt: "puzzle", reach };
  }
  return { list: { ...run, ...meaning } };
}

/** The proof that an answer has no moves at all. @type {(answer: Answer) => boolean} */
export function provesEmpty({ text, span, mark, isTagged, isUnclear }) {
  // Tags within a sentence, or after other tags, may only be spoken of.
  const outranks =
    isTagged && mark && /(?:^|\n)$/.test(text.slice(0, mark.at)) && !/<answer>/i.test(text.slice(0, mark.at));
  return (
    !isUnclear && !couldHoldMove(outranks ? text.slice(span.at, span.end) : text.replace(/<\/?answer>/gi, ""))
  );
}
