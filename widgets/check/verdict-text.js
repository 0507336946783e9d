// A verdict in words. The Python library says them too, so nothing here touches a page.
/** @import { Names } from "../../client/components/board/foul-text.js" */
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Marked } from "./gradebook/mark.js" */
/** @import { Gap } from "./parser/reading.js" */
/** @import { Verdict } from "./verdict.js" */

import { describeFoul } from "../../client/components/board/foul-text.js";
import { nameRules } from "../../client/components/board/rules-text.js";
import { describeDistance, describeExcess } from "../../client/components/review/distance-text.js";
import { isTower, toCode } from "../../client/puzzle/position.js";
import { isClassic } from "../../client/puzzle/puzzle.js";
import { _, ngettext, pgettext } from "../../client/runtime/messages.js";
import { describeFault } from "./gradebook/fault-text.js";
import { ownNames } from "./own-names.js";

/** @type {Record<Verdict["kind"], () => string>} */
export const VERDICT_NAMES = {
  optimal: () => pgettext("verdict", "Optimal"),
  solved: () => pgettext("verdict", "Solved"),
  unfinished: () => pgettext("verdict", "Unfinished"),
  illegal: () => pgettext("verdict", "Illegal"),
  unreadable: () => pgettext("verdict", "Unreadable"),
};

/** What stands beside a verdict that is not sure. */
export const describeUnsure = () => pgettext("beside a verdict", "to be confirmed");

/** @param {{ firstLine: number, lastLine: number }} lines */
export const describeLines = ({ firstLine: first, lastLine: last }) =>
  first === last ? _("Line {line}", { line: first }) : _("Lines {first} to {last}", { first, last });

/** @param {Verdict} verdict of a list that reaches the goal */
function describeLength({ codes, fewest }) {
  if (!fewest) return _("This puzzle is too large for the site to find its fewest moves.");
  const extra = BigInt(codes.length) - fewest.length;
  if (fewest.proven) return describeExcess(extra);
  if (extra <= 0n) return _("This site finds no shorter solution, but cannot prove that there is none.");
  return ngettext(
    "That is at least {count} move too many. The exact minimum is not known here.",
    "That is at least {count} moves too many. The exact minimum is not known here.",
    extra,
  );
}

/** @param {Verdict} verdict of an unfinished list */
function describeLeft({ left }) {
  if (!left) return _("This puzzle is too large for the site to find its fewest moves.");
  const count = left.length;
  if (left.proven) return describeDistance(count);
  return ngettext(
    "The goal is at most {count} move away. The exact distance is not known here.",
    "The goal is at most {count} moves away. The exact distance is not known here.",
    count,
  );
}

/** @param {Gap} gap */
function describeGap({ after, count }) {
  if (!count) return _("The list leaves out some moves after move {step}.", { step: after });
  return count === 1
    ? _("Move {step} is missing.", { step: after + 1 })
    : _("Moves {first} to {last} are missing.", { first: after + 1, last: after + count });
}

/** Of a list whose moves are all legal. @type {(verdict: Verdict) => string[]} */
export const explainLegal = (verdict) =>
  verdict.kind === "unfinished"
    ? [_("Every move is legal."), describeLeft(verdict)]
    : [
        ngettext(
          "The list reaches the goal in {count} move.",
          "The list reaches the goal in {count} moves.",
          verdict.codes.length,
        ),
        describeLength(verdict),
      ];

/**
 * @param {Marked} report
 * @param {boolean} readOn
 * @returns {string[]}
 */
export function explain(report, readOn) {
  const { verdict, reading, excerpt } = report;
  const { kind, foul, codes } = verdict;
  const line = excerpt.fault?.line ?? 1;
  if (report.fault) return [describeFault(report.fault)];
  if (foul && report.isGame) return [describeFoul(foul)];
  if (foul)
    return [
      _("Move {step}, on line {line}, breaks a rule.", { step: codes.length + 1, line }),
      describeFoul(foul, ownNames(report)),
    ];
  if (kind === "unreadable")
    return [
      excerpt.fault
        ? _("Line {line} looks like a move, but cannot be read as one.", { line })
        : _("No moves were found."),
    ];
  if (reading?.gap && !readOn) return [describeGap(reading.gap), _("Every move before that is legal.")];
  return explainLegal(verdict);
}

/** @type {(puzzle: Puzzle, names: Names) => string} */
export function describePuzzle(puzzle, names) {
  const parts = [describeEnds(puzzle, names)];
  if (puzzle.pegs > 3) parts.push(ngettext("{count} peg", "{count} pegs", puzzle.pegs));
  if (!isClassic(puzzle)) parts.push(nameRules(puzzle));
  return parts.join(" · ");
}

/** @type {(puzzle: Puzzle, names: Names) => string} */
function describeEnds({ start, goal }, names) {
  const values = { from: names.peg(start[0]), to: names.peg(goal[0]) };
  return isTower(start) && isTower(goal)
    ? ngettext("{count} disk from {from} to {to}", "{count} disks from {from} to {to}", start.length, values)
    : _("Start: {from}. Goal: {to}.", { from: toCode(start), to: toCode(goal) });
}
