// A draft in the address. A sound one is its puzzle's usual query; any other has each field as it was typed.
/** @import { Puzzle } from "../../puzzle/position.js" */
/** @import { Draft } from "./draft.js" */
import { PEGS, toCode } from "../../puzzle/position.js";
import { CLASSIC } from "../../puzzle/puzzle.js";
import { MOST_DISKS, puzzleQuery, readPuzzleFrom } from "../../runtime/puzzle-query.js";
import { draftOf, setDisks, sizeOf, splitCode, toField } from "./draft.js";

/** An empty value is an absent one, so rules with no move need a name. */
const NO_MOVES = "none";
const LISTED_RULES = /^(?:none|[A-H]{2}(?:,[A-H]{2})*)$/;

/** @type {(draft: Draft, puzzle?: Puzzle) => URLSearchParams} */
export function writeDraft({ disks, pegs, rules, start, goal }, puzzle) {
  const isPlain =
    puzzle &&
    disks === `${puzzle.start.length}` &&
    start.text === toCode(puzzle.start) &&
    goal.text === toCode(puzzle.goal);
  if (isPlain) return puzzleQuery(puzzle);
  const query = new URLSearchParams({ disks });
  if (pegs > 3) query.set("pegs", `${pegs}`);
  if (rules !== CLASSIC) query.set("rules", puzzle?.rules ?? (rules || NO_MOVES));
  query.set("pos", start.text);
  query.set("goal", goal.text);
  return query;
}

/** What no field can show, such as 99 pegs, is left at its default. @type {(query: URLSearchParams) => Draft} */
export function readDraftQuery(query) {
  /** @type {Record<string, string>} */
  const sound = {};
  const read = () => readPuzzleFrom((name) => sound[name] ?? "");
  for (const name of ["pegs", "rules", "from", "to"]) {
    sound[name] = query.get(name) ?? "";
    try {
      read();
    } catch {
      delete sound[name];
    }
  }
  const rules = sound.rules === undefined && LISTED_RULES.exec(`${query.get("rules")}`)?.[0];
  const [pos, goal] = ["pos", "goal"].map((name) => query.get(name));
  const [posLength, goalLength] = [pos, goal].map((text) => splitCode(text ?? "").length);
  const usual = draftOf(read());
  const height = Math.min(posLength || goalLength, MOST_DISKS) || usual.height;
  const towers = setDisks({ ...usual, height }, query.get("disks") ?? `${height}`);
  const size = sizeOf(towers);
  /** A plain tower of the right height was not the reader's own. @param {string} text */
  const toOwnField = (text) =>
    toField(text, Boolean(splitCode(text).length) && ![...PEGS].some((peg) => text === peg.repeat(size)));
  return {
    ...towers,
    rules: rules || towers.rules,
    start: pos === null ? towers.start : toOwnField(pos),
    goal: goal === null ? towers.goal : toOwnField(goal),
    height: size,
  };
}
