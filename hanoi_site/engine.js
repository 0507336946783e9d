// What engine.py may ask of the site's own modules. Questions and answers are JSON.
/** @import { Puzzle } from "../client/puzzle/position.js" */
/** @import { Fields, Row } from "../widgets/check/gradebook/rows.js" */
import { describeFoul } from "../client/components/board/foul-text.js";
import { fromCode, PEGS, toCode } from "../client/puzzle/position.js";
import { STANDARD } from "../client/puzzle/puzzle.js";
import { bestSolution } from "../client/puzzle/solvers/best-solution.js";
import { DistanceTable } from "../client/puzzle/solvers/distance-table.js";
import { Distances } from "../widgets/check/distances.js";
import { writeGradebook } from "../widgets/check/gradebook/gradebook-file.js";
import { markEntry } from "../widgets/check/gradebook/mark.js";
import { readAnswers } from "../widgets/check/gradebook/read-answers.js";
import { toFields, toRow } from "../widgets/check/gradebook/rows.js";
import { judge } from "../widgets/check/verdict.js";
import { explainLegal } from "../widgets/check/verdict-text.js";

/** A puzzle as Python has it. @typedef {{ pegs: number, rules: string, start: string, goal: string }} Coded */

/** A class mostly answers one puzzle, so its table of distances is kept. */
const distances = new Distances();

/** @type {(coded: Coded) => Puzzle} */
const decode = (coded) => ({ ...coded, start: fromCode(coded.start), goal: fromCode(coded.goal) });

/** @param {Fields} fields */
function encode(fields) {
  const { puzzle } = fields;
  return {
    ...fields,
    puzzle: puzzle && {
      pegs: puzzle.pegs,
      rules: puzzle.rules,
      start: toCode(puzzle.start),
      goal: toCode(puzzle.goal),
    },
  };
}

/** @param {Coded} puzzle */
function solve(puzzle) {
  const best = bestSolution(decode(puzzle));
  if (!best) return null;
  return {
    proven: best.proven,
    moves: Array.from(best.movesFrom(0n), ({ disk, from, to }) => [disk, PEGS[from], PEGS[to]]),
  };
}

/** Nothing where no table of distances fits. @param {Coded} coded */
function distance(coded) {
  const puzzle = decode(coded);
  const oracle = distances.oracle(puzzle);
  return oracle ? Number(oracle.distance(puzzle.start)) : null;
}

/**
 * The first goal that has starts so far away, and one of them.
 * @param {Coded} setup @param {string[]} goals @param {number} length
 * @param {number} pick chooses among the starts, in the order of the table
 */
function pickAtDistance(setup, goals, length, pick) {
  let longest = 0;
  for (const goal of goals) {
    const { depths, graph } = new DistanceTable(setup, fromCode(goal));
    const starts = [];
    for (let state = 0; state < depths.length; state++) {
      longest = Math.max(longest, depths[state] - 1);
      if (depths[state] - 1 === length) starts.push(state);
    }
    if (starts.length) return { start: toCode(graph.decode(starts[pick % starts.length])), goal };
  }
  return { longest };
}

/** @param {Coded} coded @param {string} packed three characters a move */
function verify(coded, packed) {
  const puzzle = decode(coded);
  const count = packed.length / 3;
  /** @type {(offset: number, first: string) => Uint8Array} */
  const column = (offset, first) =>
    new Uint8Array(count).map((_zero, index) => packed.charCodeAt(3 * index + offset) - first.charCodeAt(0));
  const moves = { count, disks: new Uint16Array(column(0, "0")), from: column(1, "A"), to: column(2, "A") };
  const verdict = distances.finished(judge(puzzle, moves, distances.oracle(puzzle)));
  const { foul, codes } = verdict;
  const sentences = foul
    ? [`Move ${codes.length + 1} breaks a rule.`, describeFoul(foul)]
    : explainLegal(verdict);
  return encode(toFields(verdict, count, sentences));
}

/**
 * @param {Parameters<typeof readAnswers>[0]} source
 * @param {string | null} field
 * @param {Coded | null} given
 * @param {Coded | null} setup
 * @returns {{ columns?: string[], rows?: object[] }} no rows until one of the columns is named
 */
function grade(source, field, given, setup) {
  const { entries, columns } = readAnswers(source, { field: field ?? undefined });
  const task = { given: given ? decode(given) : undefined, setup: setup ?? STANDARD, distances };
  const rows = entries?.map((entry) => ({
    ...encode(toRow(source.name, entry, markEntry(entry, task))),
    row: entry.row ?? {},
  }));
  return { columns, rows };
}

/** @param {(Omit<Row, "puzzle"> & { puzzle: Coded | null })[]} rows as `grade` gave them */
const gradebook = (rows) =>
  writeGradebook(rows.map((row) => ({ ...row, puzzle: row.puzzle && decode(row.puzzle) })));

/** @type {Record<string, (...values: any[]) => unknown>} */
const TASKS = { solve, distance, pickAtDistance, verify, grade, gradebook };

/** @param {string} question a task's name, and then its arguments */
export function answer(question) {
  const [task, ...values] = JSON.parse(question);
  return JSON.stringify(TASKS[task](...values));
}
