// One answer and what is known of the puzzle in, the finished verdict out. docs/checking.md describes it.
// It uses only the language itself, so that it runs outside a browser too.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { Excerpt } from "./excerpt.js" */
/** @import { Finding, Known } from "./findings.js" */
/** @import { Choice, Reading } from "./parser/reading.js" */
/** @import { Answer, Span } from "./prover/answer.js" */
/** @import { Doubt, Proof } from "./prover/prove.js" */
/** @import { Verdict } from "./verdict.js" */
import { toCode, tower } from "../../client/puzzle/position.js";
import { STANDARD } from "../../client/puzzle/puzzle.js";
import { Distances } from "./distances.js";
import { excerptOf, LineIndex } from "./excerpt.js";
import { findGuessed, findProved } from "./findings.js";
import { proposeFirstMoves } from "./first-moves.js";
import { blanked, endOf } from "./parser/entries.js";
import { findAnswer } from "./prover/answer.js";
import { prove, provesEmpty } from "./prover/prove.js";
import { judge } from "./verdict.js";

/** @typedef {{ at: number, firstLine: number, lastLine: number, moves: number, isChosen: boolean }} Candidate */

/**
 * @typedef {object} Report
 * @property {Verdict} verdict
 * @property {boolean} isSure
 * @property {Doubt[]} doubts the proofs that failed, unless the reader has confirmed the reading
 * @property {Omit<Reading, "moves">} [reading] absent if there are no moves
 * @property {{ text: string, disk: number, from: number, to: number }} [firstMove] as written and as read
 * @property {number} read how many moves were read, legal or not
 * @property {Finding["sizeFrom"]} [sizeFrom]
 * @property {Candidate[]} candidates
 * @property {Excerpt} excerpt
 */

const MOST_CANDIDATES = 12;
const LONGEST_QUOTE = 120;
const NO_MOVES = { count: 0, disks: new Uint16Array(), from: new Uint8Array(), to: new Uint8Array() };

/** The first proposal that is proved, or else the one that got furthest. @type {(answer: Answer, firsts: Iterable<Span>, puzzle: Puzzle, isGiven: boolean) => Proof} */
function proveAny(answer, firsts, puzzle, isGiven) {
  /** @type {Proof} */
  let best = { doubt: "values", reach: 0 };
  for (const first of firsts) {
    const proof = prove(answer, { first, puzzle, isGiven });
    if (proof.list) return proof;
    if (proof.reach > best.reach) best = proof;
  }
  return best;
}

/** @type {(answer: Answer, known: Known, choice: Choice) => { finding?: Finding, doubts: Doubt[] }} */
function examine(answer, known, choice) {
  const { given } = known;
  const isAsWritten = !choice.style && choice.list === undefined;
  // A marked or bare answer to a given puzzle needs no guessing.
  if (given && isAsWritten) {
    const { list } = proveAny(answer, proposeFirstMoves(answer.text, answer.span), given, true);
    if (list) return { finding: findProved(list, given, known), doubts: [] };
  }

  const finding = findGuessed(answer, known, choice);
  if (!finding) return { doubts: provesEmpty(answer) ? [] : ["lines"] };
  const { puzzle } = finding.verdict;
  const first = finding.entries.get(0);
  const line = Math.max(answer.text.lastIndexOf("\n", first.at) + 1, Math.min(answer.span.at, first.at));
  const firsts = proposeFirstMoves(answer.text, { at: line, end: endOf(first) });
  const proof = proveAny(answer, firsts, puzzle, Boolean(given));
  if (proof.list && isAsWritten) return { finding: findProved(proof.list, puzzle, known), doubts: [] };
  const about = proof.doubt ?? (choice.style ? "values" : "lines");
  // Text that is not explained may state another puzzle, too.
  return { finding, doubts: given || about === "puzzle" ? [about] : [about, "puzzle"] };
}

/** The longest few, and the chosen one. @type {(finding: Finding, lines: LineIndex) => Candidate[]} */
const candidatesOf = ({ lists }, lines) =>
  lists
    .toSorted((one, other) => Number(other.isChosen) - Number(one.isChosen) || other.moves - one.moves)
    .slice(0, MOST_CANDIDATES)
    .sort((one, other) => one.at - other.at)
    .map(({ span, ...list }) => ({
      ...list,
      firstLine: lines.lineAt(span.at),
      lastLine: lines.lineAt(endOf(span) - 1),
    }));

/**
 * @param {string} paste
 * @param {Puzzle} [given] settled from the paste if absent
 * @param {Choice} [choice]
 * @param {Setup} [setup] the rules, for a puzzle that is not given
 * @param {Distances} [distances] may be shared by checks of one puzzle, which is quicker
 * @returns {Report}
 */
export function checkText(paste, given, choice = {}, setup = STANDARD, distances = new Distances()) {
  const written = paste.replace(/\r\n?/g, "\n");
  const known = { given, setup, distances, hints: given ? { ...given, disks: given.start.length } : {} };
  const lines = new LineIndex(written);
  const leftOut = (choice.leftOut ?? []).toSorted((one, other) => one - other);
  const answer = findAnswer(
    blanked(
      written,
      leftOut.map((line) => lines.spanOf(line)),
    ),
  );
  const { finding, doubts: failed } = examine(answer, known, choice);
  const doubts = choice.isConfirmed ? [] : failed;
  const common = { isSure: !doubts.length, doubts, excerpt: excerptOf(lines, { leftOut, ...finding }) };
  if (!finding) {
    const puzzle = given ?? { ...STANDARD, start: tower(1, 0), goal: tower(1, 2) };
    // Where the start is the goal, a mark with nothing in it is the solution.
    const isBlankMark = answer.mark && !answer.text.slice(answer.span.at, answer.span.end).trim();
    const isSolution = isBlankMark && toCode(puzzle.start) === toCode(puzzle.goal);
    const verdict = distances.finished(
      judge(puzzle, NO_MOVES, distances.oracle(puzzle), isSolution ? undefined : "unreadable"),
    );
    return { ...common, verdict, read: 0, candidates: [] };
  }
  const { moves, ...reading } = finding.reading;
  const { example } = reading;
  const text = example ? written.slice(example.at, example.at + Math.min(example.length, LONGEST_QUOTE)) : "";
  return {
    ...common,
    verdict: distances.finished(finding.verdict),
    reading,
    firstMove: moves.count ? { text, disk: moves.disks[0], from: moves.from[0], to: moves.to[0] } : undefined,
    read: moves.count,
    sizeFrom: finding.sizeFrom,
    candidates: candidatesOf(finding, lines),
  };
}
