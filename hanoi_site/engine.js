// What engine.py may ask of the site's own modules. Questions and answers are JSON.
/** @import { Puzzle } from "../client/puzzle/position.js" */
/** @import { Verdict } from "../widgets/check/verdict.js" */
import { describeFoul } from "../client/components/board/foul-text.js";
import { fromCode, PEGS, toCode } from "../client/puzzle/position.js";
import { STANDARD } from "../client/puzzle/puzzle.js";
import { bestSolution } from "../client/puzzle/solvers/best-solution.js";
import { checkEach } from "../widgets/check/check-text.js";
import { Distances } from "../widgets/check/distances.js";
import { askAbout } from "../widgets/check/doubt-text.js";
import { judge } from "../widgets/check/verdict.js";
import { explain, explainLegal } from "../widgets/check/verdict-text.js";

/** A class mostly answers one puzzle, so its table of distances is kept. */
const distances = new Distances();

/** The fields of `Verdict` in verdict.py. @type {(verdict: Verdict, read: number, sentences: string[]) => object} */
const fieldsOf = ({ kind, puzzle, fewest, foul, codes, progress }, read, sentences) => ({
  verdict: kind,
  sure: true,
  read,
  total: fewest ? `${fewest.length}` : null,
  first_illegal: foul ? codes.length + 1 : null,
  first_wasted: progress?.firstWasted || null,
  reason: sentences.join(" "),
  puzzle: { pegs: puzzle.pegs, rules: puzzle.rules, start: toCode(puzzle.start), goal: toCode(puzzle.goal) },
});

/** @param {Puzzle} puzzle */
function solve(puzzle) {
  const best = bestSolution(puzzle);
  if (!best) return null;
  return {
    proven: best.proven,
    moves: Array.from(best.movesFrom(0n), ({ disk, from, to }) => [disk, PEGS[from], PEGS[to]]),
  };
}

/** @param {Puzzle} puzzle @param {string} packed three characters a move */
function verify(puzzle, packed) {
  const count = packed.length / 3;
  /** @type {(offset: number, first: string) => Uint8Array} */
  const column = (offset, first) =>
    new Uint8Array(count).map((_zero, index) => packed.charCodeAt(3 * index + offset) - first.charCodeAt(0));
  const moves = { count, disks: new Uint16Array(column(0, "0")), from: column(1, "A"), to: column(2, "A") };
  const verdict = distances.finished(judge(puzzle, moves, distances.oracle(puzzle)));
  const { foul, codes } = verdict;
  return fieldsOf(
    verdict,
    count,
    foul ? [`Move ${codes.length + 1} breaks a rule.`, describeFoul(foul)] : explainLegal(verdict),
  );
}

/** @param {Puzzle | null} puzzle @param {string} text @param {Puzzle | null} setup */
function grade(puzzle, text, setup) {
  return checkEach(text, puzzle ?? undefined, {}, setup ?? STANDARD, distances).map(
    ({ name, line, report }) => {
      const asked = report.doubts.map((each) => askAbout(each, report));
      const questions = asked.map(({ question, guess }) => (guess ? `${question} (${guess})` : question));
      const doubt = report.isSure ? [] : ["Not sure:", ...questions];
      const fields = fieldsOf(report.verdict, report.read, [...explain(report, false), ...doubt]);
      const unknown =
        !puzzle && report.verdict.kind === "unreadable"
          ? { puzzle: null, total: null, first_wasted: null }
          : {};
      return [name || `${line}`, { ...fields, ...unknown, sure: report.isSure }];
    },
  );
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const TASKS = { solve, verify, grade };

/** @param {string} question a task's name, and then its arguments */
export function answer(question) {
  const [task, ...values] = JSON.parse(question, (key, value) =>
    key === "start" || key === "goal" ? fromCode(value) : value,
  );
  return JSON.stringify(TASKS[task](...values));
}
