// The log that study mode downloads, perhaps joined to others or saved again by a spreadsheet.
/** @import { Entry } from "./entry.js" */
import { Game } from "../../../client/components/game/game.js";
import { PEGS, toCode } from "../../../client/puzzle/position.js";
import { readPuzzleFrom } from "../../../client/runtime/puzzle-query.js";
import { Refusal } from "../../../client/runtime/widget.js";
import { DELIMITERS, readCsv, readFirstRows } from "./csv.js";
import { plainName, plainValue } from "./tables.js";

/** @typedef {Record<string, string> & { place: string }} Event */

const COLUMNS = ["trial", "event", "step", "from", "to", "pegs", "position", "goal"];

/** @param {string[]} cells */
const isHeader = (cells) => COLUMNS.every((name) => cells.map(plainName).includes(name));

/** Joined logs may differ in their last columns, so each row goes by the header above it. @type {(text: string, delimiter: string) => Event[][]} */
function readTrials(text, delimiter) {
  /** @type {Event[][]} */
  const trials = [];
  /** @type {string[]} */
  let header = [];
  for (const row of readCsv(text, delimiter)) {
    if (isHeader(row.cells)) header = row.cells.map(plainName);
    if (isHeader(row.cells) || !header.length) continue;
    const cells = Object.fromEntries(header.map((name, index) => [name, plainValue(row.cells[index])]));
    if (cells.event === "start" || !trials.length) trials.push([]);
    trials[trials.length - 1].push({ ...cells, place: `${row.line}` });
  }
  return trials;
}

/** The moves that stand at the end. Nothing unless every row follows from the one before. @type {(events: Event[]) => Entry["game"]} */
function replay(events) {
  const [{ event, position, pegs, goal, rules = "" }] = events;
  if (event !== "start" || !position || !goal) return;
  try {
    const game = new Game(readPuzzleFrom((name) => ({ pos: position, pegs, goal, rules })[name] ?? ""));
    for (const each of events) {
      if (each.event === "move" || each.event === "redo")
        game.move(PEGS.indexOf(each.from), PEGS.indexOf(each.to));
      if (each.event === "undo") game.undo();
      if (toCode(game.position) !== each.position || game.step !== Number(each.step)) return;
    }
    return { puzzle: game.puzzle, moves: game.line.slice(0, game.step) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @type {(events: Event[]) => Entry} */
function toEntry(events) {
  const [{ place, trial, clock, participant = "" }] = events;
  const count = (/** @type {string} */ kind) => events.filter(({ event }) => event === kind).length;
  const game = replay(events);
  return {
    place,
    // The log puts an apostrophe before a name that a spreadsheet would run.
    name: participant.replace(/^'(?=\s*[=+\-@＝＋－＠])/, "") || undefined,
    row: { trial: Number(trial), clock, undos: count("undo"), refused: count("refused") },
    ...(game ? { game } : { fault: { about: "log" } }),
  };
}

/** One for each trial, or nothing if it is no log. @type {(text: string) => Entry[] | undefined} */
export function readStudyLog(text) {
  const opening = text.slice(0, 1000);
  if (!opening.includes("event")) return;
  const delimiter = DELIMITERS.find((each) =>
    readFirstRows(opening, each, 5).some(({ cells }) => isHeader(cells)),
  );
  return delimiter ? readTrials(text, delimiter).map(toEntry) : undefined;
}
