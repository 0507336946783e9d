// Stage 1: finds every run of moves that could be the answer.
/** @import { List, Source } from "./lists/list.js" */
/** @import { WrittenPosition } from "./lists/positions.js" */
/** @import { Hints } from "./reading.js" */
import { blanked, endOf, isBroken } from "./entries.js";
import { findLabels } from "./labels.js";
import { findArrays } from "./lists/arrays.js";
import { dotsAfter, listOf } from "./lists/list.js";
import { sourceOfPlan } from "./lists/planner.js";
import { sourceOfPositions } from "./lists/positions.js";
import { cutIntoLists } from "./lists/runs.js";
import { extraColumns } from "./lists/tables.js";
import { commonestSource } from "./style/scan.js";

const MOST_STYLES = 4;
const MOST_READ_AGAIN = 40;
/** The last so many are read. An answer comes at the end. */
const MOST_ARRAYS = 200;
/** A style with so many moves is the paste, and no other is looked for. */
const DOMINANT = 50_000;

/**
 * What is sure of its shape is read first. Each kind is then blanked out, so no later one can misread it.
 * @param {string} paste
 * @param {WrittenPosition[]} positions
 * @param {Hints} hints
 * @returns {List[]} in the order of their ends
 */
export function findLists(paste, positions, hints) {
  /** @type {List[]} */
  const lists = [];
  let text = blanked(
    blanked(blanked(paste, extraColumns(paste)), findLabels(paste)),
    // Without brackets, "A: 3 2" could be a move.
    positions.filter((each) => !each.pegNames.length || /[[(]/.test(paste.slice(each.at, endOf(each)))),
  );

  /** @param {Source} source */
  function listsOf(source) {
    const entries = source.read(source.style);
    return entries.count ? cutIntoLists(paste, source, entries) : [];
  }

  /** @param {List[]} found */
  function take(found) {
    lists.push(...found);
    const isDominant = found.some(({ moves }) => moves > DOMINANT);
    text = isDominant
      ? ""
      : blanked(
          text,
          // A style that fits few of its pieces leaves the others to a later one.
          found.flatMap(({ entries, moves }) =>
            [...entries].filter((entry) => moves * 2 > entries.count || !isBroken(entry)),
          ),
        );
  }

  /** Two lists can look alike and still differ in names or words, so each is read again by itself. @param {List[]} found */
  function takeEach(found) {
    for (let place = found.length - 1; place >= 0; place--) {
      const start = place ? endOf(found[place - 1].span) : 0;
      const source = commonestSource(text.slice(start, found[place + 1]?.span.at), start, hints);
      take(source ? listsOf(source) : []);
    }
  }

  const plan = sourceOfPlan(text, hints);
  if (plan) take(listsOf(plan));

  const arrays = findArrays(text)
    .slice(-MOST_ARRAYS)
    .filter((array) => {
      const comments = array.comments.map(({ at, length }) => ({ at: at - array.at - 1, length }));
      const inside = blanked(text.slice(array.at + 1, endOf(array)), comments);
      const source = commonestSource(inside, array.at + 1, hints);
      const entries = source?.read(source.style);
      const list = source && entries?.count && listOf(source, entries);
      if (!list || list.moves * 2 < array.groups) return false;
      return lists.push(list);
    });
  text = blanked(text, arrays);

  for (let round = 0; round < MOST_STYLES; round++) {
    const source = commonestSource(text, 0, hints);
    // Beside a real list, a weak pattern is more likely to be chance.
    if (!source || (lists.length && source.layout.cut.isLastResort && !source.layout.isWorded)) break;
    const found = listsOf(source);
    if (found.length > 1 && found.length <= MOST_READ_AGAIN) takeEach(found);
    else take(found);
  }

  if (positions.length > 1) {
    const source = sourceOfPositions(positions);
    const entries = source.read(source.style);
    if ([...entries].some((entry) => !isBroken(entry))) lists.push(listOf(source, entries));
  }
  for (const list of lists) {
    // With all the moves of the size asked for, a list has nothing left to leave out.
    if (list.moves >= 2 ** (hints.disks ?? Infinity) - 1) continue;
    list.dots = dotsAfter(paste, list.entries.get(list.entries.count - 1));
  }
  return lists.filter((list) => list.moves).sort((one, other) => endOf(one.span) - endOf(other.span));
}
