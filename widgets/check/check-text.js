// The whole check of a paste, stage by stage. docs/checking.md describes the stages.
/** @import { DistanceOracle } from "../../client/puzzle/distance-oracle.js" */
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { Excerpt } from "./excerpt.js" */
/** @import { List } from "./parser/lists/list.js" */
/** @import { Choice, Hints, Reading, Style } from "./parser/reading.js" */
/** @import { Settled } from "./settle-puzzle.js" */
/** @import { Verdict } from "./verdict.js" */
import { oracleFor } from "../../client/puzzle/distance-oracle.js";
import { tower } from "../../client/puzzle/position.js";
import { goalKey, isStandard, STANDARD } from "../../client/puzzle/puzzle.js";
import { excerptOf, LineIndex } from "./excerpt.js";
import { chooseList } from "./parser/choose-list.js";
import { blanked, endOf } from "./parser/entries.js";
import { findLists } from "./parser/find-lists.js";
import { findPositions } from "./parser/lists/positions.js";
import { entriesIn, readList } from "./parser/read.js";
import { settlePuzzle } from "./settle-puzzle.js";
import { readStatements } from "./statements.js";
import { judge } from "./verdict.js";

/**
 * @typedef {{ kind: Verdict["kind"], style?: Style, puzzle?: Puzzle }} Rival another reading, with another verdict
 * @typedef {{ at: number, firstLine: number, lastLine: number, moves: number, isChosen: boolean }} Candidate
 */

/**
 * @typedef {object} Report
 * @property {Verdict} verdict
 * @property {Omit<Reading, "moves">} [reading] absent if there are no moves
 * @property {number} read how many moves were read, legal or not
 * @property {Omit<Settled, "puzzle" | "others">} [settled] absent if the puzzle was given
 * @property {Rival[]} rivals
 * @property {Candidate[]} candidates
 * @property {Excerpt} excerpt
 */

const MOST_CANDIDATES = 12;
const NO_MOVES = { count: 0, disks: new Uint16Array(), from: new Uint8Array(), to: new Uint8Array() };

/** Readings mostly share a goal, and a table takes time to build. @type {Map<string, DistanceOracle | undefined>} */
const oracles = new Map();

/** @type {(puzzle: Puzzle, reading: Pick<Reading, "moves" | "broken" | "gap">, readOn?: boolean) => Verdict} */
function verdictOn(puzzle, { moves, broken, gap }, readOn) {
  if (!oracles.has(goalKey(puzzle))) oracles.set(goalKey(puzzle), oracleFor(puzzle));
  const breaksOff = gap ? "unfinished" : broken.length ? "unreadable" : undefined;
  return judge(
    puzzle,
    moves,
    oracles.get(goalKey(puzzle)),
    moves.count ? (readOn ? undefined : breaksOff) : "unreadable",
  );
}

/**
 * @param {string} paste with LF line ends
 * @param {Puzzle} [given] settled from the paste if absent
 * @param {Choice} [choice]
 * @param {Setup} [setup] the rules, for a puzzle that is not given
 * @returns {Report}
 */
export function checkText(paste, given, choice = {}, setup = STANDARD) {
  const lines = new LineIndex(paste);
  const leftOut = (choice.leftOut ?? []).toSorted((one, other) => one - other);
  const text = blanked(
    paste,
    leftOut.map((line) => lines.spanOf(line)),
  );
  /** @type {Hints} */
  const hints = given ? { ...given, disks: given.start.length } : {};

  const positions = findPositions(text);
  const lists = findLists(text, positions, hints);
  if (!lists.length) {
    const puzzle = given ?? { ...STANDARD, start: tower(1, 0), goal: tower(1, 2) };
    const verdict = verdictOn(puzzle, { moves: NO_MOVES, broken: [] });
    return { verdict, read: 0, rivals: [], candidates: [], excerpt: excerptOf(lines, { leftOut }) };
  }

  const { list: wanted = Infinity } = choice;
  // A list that was picked stays picked when its first line is left out.
  const picked =
    lists.find(({ span }) => span.at === wanted) ?? lists.find(({ span }) => endOf(span) > wanted);
  const { list, reason } = picked
    ? { list: picked, reason: /** @type {const} */ ("picked") }
    : chooseList(text, lists, hints);

  /** @param {Style} [style] */
  function attempt(style) {
    const said = readStatements(text, list, lists, positions, (style ?? list.source.styles[0]).pegNames);
    const reading = readList(text, list, { ...choice, style }, { start: said.start, ...hints });
    const settled = given ? undefined : settlePuzzle(reading.moves, reading.claimed, said, setup);
    return {
      reading,
      settled,
      verdict: verdictOn(given ?? /** @type {Settled} */ (settled).puzzle, reading, choice.readOn),
    };
  }
  const { reading, settled, verdict } = attempt(choice.style);

  /** @type {Rival[]} */
  const rivals = [
    ...reading.otherStyles.map((style) => ({ style, kind: attempt(style).verdict.kind })),
    ...(settled?.others ?? []).map((puzzle) => ({
      puzzle,
      kind: verdictOn(puzzle, reading, choice.readOn).kind,
    })),
    ...(settled ? bestUnderOtherRules(verdict, reading) : []),
  ];
  const { moves, places, ...rest } = reading;
  const entries = entriesIn(list, reading.style);
  const stopped = verdict.kind === "unreadable" ? reading.broken[0] : undefined;
  const afterGap = reading.gap && !choice.readOn ? entries.get(reading.gap.after) : undefined;
  const fault = verdict.foul ? entries.get(places[verdict.codes.length]) : (stopped ?? afterGap);
  return {
    verdict,
    reading: { ...rest, reason },
    read: moves.count,
    settled: settled && { sizeFrom: settled.sizeFrom, hasOwnEnds: settled.hasOwnEnds },
    rivals: rivals.filter(({ kind }) => kind !== verdict.kind),
    candidates: candidatesOf(lists, list, lines),
    excerpt: excerptOf(lines, { leftOut, entries, fault }),
  };
}

/** A long solution may be the shortest under rules that its reader did not choose. @type {(verdict: Verdict, reading: Omit<Reading, "reason">) => Rival[]} */
function bestUnderOtherRules({ kind, puzzle, codes }, reading) {
  if (kind !== "solved" || !isStandard(puzzle)) return [];
  return ["adjacent", "cyclic"]
    .map((rules) => ({ ...puzzle, rules }))
    .filter((other) => oracleFor(other)?.distance(other.start) === BigInt(codes.length))
    .map((other) => ({ puzzle: other, kind: verdictOn(other, reading).kind }))
    .filter((rival) => rival.kind === "optimal");
}

/** The chosen list and the longest others, in the order of the text. @type {(lists: List[], chosen: List, lines: LineIndex) => Candidate[]} */
function candidatesOf(lists, chosen, lines) {
  const others = lists.filter((list) => list !== chosen).sort((one, other) => other.moves - one.moves);
  return [chosen, ...others.slice(0, MOST_CANDIDATES - 1)]
    .sort((one, other) => one.span.at - other.span.at)
    .map((list) => ({
      at: list.span.at,
      firstLine: lines.lineAt(list.span.at),
      lastLine: lines.lineAt(endOf(list.span) - 1),
      moves: list.moves,
      isChosen: list === chosen,
    }));
}
