// The two ways in which a list is found, proved or guessed, in the one shape that a report is made from.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Question } from "./attempt.js" */
/** @import { Entry } from "./parser/entries.js" */
/** @import { Choice, Reading, Span } from "./parser/reading.js" */
/** @import { Answer } from "./prover/answer.js" */
/** @import { Proof } from "./prover/prove.js" */
/** @import { Settled } from "./settle-puzzle.js" */
/** @import { Verdict } from "./verdict.js" */
import { attempt } from "./attempt.js";
import { Entries, endOf } from "./parser/entries.js";
import { entriesIn } from "./parser/read.js";
import { readPaste } from "./paste.js";
import { judge } from "./verdict.js";

/** @typedef {Omit<Question, "paste">} Known */

/**
 * Every span is of the text as it was written.
 * @typedef {object} Finding
 * @property {Verdict} verdict
 * @property {Reading} reading
 * @property {Entries} entries the list's moves and broken moves, in the order of the text
 * @property {Span} [fault]
 * @property {{ at: number, span: Span, moves: number, isChosen: boolean }[]} lists `at` picks one in a Choice
 * @property {Settled["sizeFrom"]} [sizeFrom] absent if the puzzle was given
 */

/** @type {(list: NonNullable<Proof["list"]>, puzzle: Puzzle, known: Known) => Finding} */
export function findProved({ starts, ends, columns, moves, roles, pegNames }, puzzle, { given, distances }) {
  const entries = new Entries();
  for (const [index, at] of starts.entries())
    entries.add({
      at,
      length: ends[index] - at,
      disk: moves.disks[index],
      from: moves.from[index],
      to: moves.to[index],
      step: NaN,
    });
  const verdict = judge(puzzle, moves, distances.oracle(puzzle));
  const { at, length } = entries.get(0);
  return {
    verdict,
    reading: {
      style: { roles, pegNames, diskNumbers: "from-1" },
      moves,
      broken: [],
      claimed: moves.count,
      example: { at, length, values: columns.map(([first]) => first) },
      reason: "only",
    },
    entries,
    fault: verdict.foul && entries.get(verdict.codes.length),
    lists: [{ at, span: { at, length: ends[ends.length - 1] - at }, moves: moves.count, isChosen: true }],
    sizeFrom: given ? undefined : "moves",
  };
}

/** @type {(answer: Answer, hints: Known["hints"]) => Question["paste"]} */
function readAnswer({ text, span, mark, isTagged }, hints) {
  if (!mark) return readPaste(text, hints);
  const within = isTagged ? span : mark;
  const paste = readPaste(text, hints, { at: within.at, length: within.end - within.at });
  // A program's `moves = []` may be followed by its output.
  return paste.lists.length || isTagged ? paste : readPaste(text, hints);
}

/** The reader's best guess, or nothing if it sees no list. @type {(answer: Answer, known: Known, choice: Choice) => Finding | undefined} */
export function findGuessed(answer, known, choice) {
  const paste = readAnswer(answer, known.hints);
  if (!paste.lists.length) return;
  const { list, reason, settled, verdict, reading } = attempt({ ...known, paste }, choice);
  const { places, ...rest } = reading;
  const entries = entriesIn(list, reading.style);
  const stopped = verdict.kind === "unreadable" ? reading.broken[0] : undefined;
  const afterGap = reading.gap && !choice.readOn ? entries.get(reading.gap.after) : undefined;
  const fault = verdict.foul ? entries.get(places[verdict.codes.length]) : (stopped ?? afterGap);

  // The reader lays columns one under another, which moves their places.
  /** @type {<Place extends Span>(span: Place) => Place} */
  const placed = (span) => ({ ...span, at: paste.placeOf(span.at) });
  /** @type {(span: Span) => Span} */
  function extentOf(span) {
    const ends = [span.at, endOf(span) - 1].map(paste.placeOf);
    return { at: Math.min(...ends), length: Math.abs(ends[1] - ends[0]) + 1 };
  }
  const inTextOrder = () => Entries.from(Array.from(entries, placed).sort((one, other) => one.at - other.at));
  return {
    verdict,
    reading: { ...rest, reason, example: rest.example && placed(rest.example) },
    entries: paste.text === answer.text ? entries : inTextOrder(),
    fault: fault && placed(fault),
    lists: paste.lists.map((each) => ({
      at: each.span.at,
      span: extentOf(each.span),
      moves: each.moves,
      isChosen: each === list,
    })),
    sizeFrom: settled?.sizeFrom,
  };
}
