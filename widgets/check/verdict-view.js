// The card that shows a verdict.
/** @import { Choice } from "./parser/reading.js" */
/** @import { Marked as Report } from "./gradebook/mark.js" */

import { addSaying } from "../../client/runtime/elements.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { control, find } from "../../client/runtime/widget.js";
import { drawFoul } from "./foul-picture.js";
import { ownNames } from "./own-names.js";
import { marked } from "./paste-view.js";
import { strayTower } from "./verdict.js";
import { describePuzzle, describeUnsure, explain, VERDICT_NAMES } from "./verdict-text.js";

/** Whether only the moves say that the goal is not the last peg. @param {Report} report */
const isOwnGoal = ({ sizeFrom, verdict: { kind, puzzle } }) =>
  sizeFrom === "moves" && ["optimal", "solved"].includes(kind) && puzzle.goal[0] !== puzzle.pegs - 1;

/** @type {(root: HTMLElement, report: Report) => void} */
function showPuzzle(root, report) {
  const { verdict, sizeFrom, doubts } = report;
  const names = ownNames(report);
  const isPlayed = report.isGame || report.fault?.about === "other-puzzle";
  const [assumed, ownEnds] = [find(root, ".assumed"), find(root, ".own-ends")];
  assumed.hidden = !(sizeFrom || isPlayed) || doubts.includes("puzzle");
  find(assumed, "span").hidden = !sizeFrom;
  say(
    find(assumed, "span"),
    sizeFrom === "text" ? _("The puzzle, as the text gives it:") : _("The puzzle, as the moves suggest it:"),
  );
  say(find(assumed, "b"), describePuzzle(verdict.puzzle, names));
  ownEnds.hidden = assumed.hidden || !isOwnGoal(report);
  say(
    ownEnds,
    _("This list ends on {to}. The text names no goal, so that is taken as the goal.", {
      to: names.peg(verdict.puzzle.goal[0]),
    }),
  );
}

/**
 * @param {HTMLElement} root the `.judgement` of widgets/check/check.html
 * @param {Report} report
 * @param {Choice} choice
 */
export function showVerdict(root, report, { readOn = false, leftOut = [] }) {
  const { verdict, reading, excerpt } = report;
  const { kind } = verdict;
  const names = ownNames(report);
  Object.assign(find(root, ".pupil"), { textContent: report.name ?? "", hidden: !report.name });
  const heading = find(root, "h2");
  say(heading, VERDICT_NAMES[kind]());
  if (report.doubts.length) addSaying(heading, "small", describeUnsure()).before(" ");
  const reasons = find(root, ".reasons");
  reasons.replaceChildren();
  for (const sentence of explain(report, readOn)) addSaying(reasons, "span", sentence).after(" ");
  showPuzzle(root, report);

  find(root, ":scope > .culprit").replaceChildren(...(excerpt.fault ? marked(excerpt.fault.text) : []));
  control(root, "locate").hidden = !excerpt.fault;
  drawFoul(find(root, ".foul"), verdict, names);
  find(root, ".what-works").hidden = kind !== "unreadable" || Boolean(report.fault);
  const breaksOff = Boolean(reading?.gap || reading?.broken.length);
  control(root, "skip").hidden = readOn || !breaksOff || kind === "illegal";
  find(root, ".left-out").hidden = !(leftOut.length || (readOn && breaksOff));

  const split = control(root, "split");
  split.hidden = !report.parts;
  // Translators: to mark is to grade. The button parts one text into several answers.
  say(split, ngettext("Mark it as {count} answer", "Mark it as {count} answers", report.parts ?? 0));

  const peg = strayTower(verdict);
  const retarget = control(root, "retarget");
  retarget.hidden = peg === undefined || Boolean(report.isGame || report.name) || Boolean(reading?.gap);
  say(retarget, _("Make peg {peg} the goal", { peg: names.peg(peg ?? 0) }));
}
