// Stage 2: chooses the list that the text gives as its answer. Whether a list is legal has no say.
/** @import { List } from "./lists/list.js" */
/** @import { Hints, Reason } from "./reading.js" */
import { endOf, isSameMove } from "./entries.js";
import { couldOpen, disksFor, leadIn } from "./lists/list.js";
import { ANNOUNCES } from "./vocabulary.js";

/** @type {(part: List, whole: List) => boolean} */
function isBeginningOf({ entries }, whole) {
  for (let index = 0; index < entries.count; index++)
    if (index >= whole.entries.count || !isSameMove(entries.get(index), whole.entries.get(index)))
      return false;
  return true;
}

/**
 * @param {string} text
 * @param {List[]} all at least one, in order
 * @param {Hints} hints
 * @returns {{ list: List, reason: Reason }}
 */
export function chooseList(text, all, hints) {
  if (all.length === 1) return { list: all[0], reason: "only" };
  const intro = new Map(
    all.map((list) => {
      const before = all.findLast((other) => endOf(other.span) <= list.span.at);
      return [list, leadIn(text, list.span.at, before && endOf(before.span)).replace(/[[({\s]+$/, "")];
    }),
  );
  const longest = (/** @type {List[]} */ lists) => Math.max(...lists.map(({ moves }) => moves));

  // Positions mostly illustrate moves that are written out too.
  const written = longest(all.filter(({ source }) => !source.isDerived));
  let lists = all.filter(({ source, moves }) => !source.isDerived || moves > 2 * written);
  // A text may solve several sizes, and the address says which is meant.
  const isOtherSize = (/** @type {List} */ list) =>
    list.largest === disksFor(list.moves) && list.largest !== hints.disks;
  if (hints.disks && lists.some(({ largest }) => largest === hints.disks))
    lists = lists.filter((list) => !isOtherSize(list));
  const most = longest(lists);

  const isAnnounced = (/** @type {List} */ list) =>
    ANNOUNCES.test(`${intro.get(list)}`) &&
    (list.moves * 2 >= most || (list.moves > 1 && couldOpen(list.entries.get(0), list.source)));
  const isFragment = (/** @type {List} */ list) =>
    list.moves * 2 < most ||
    lists.some(
      (other) => other.moves > list.moves && other.span.at < list.span.at && isBeginningOf(list, other),
    );
  const announced = lists.findLast(isAnnounced);
  const last = /** @type {List} */ (lists.findLast((list) => !isFragment(list)));
  // What follows an announced answer only goes over it, unless that answer was far from whole.
  const isOutgrown = announced && last.span.at > announced.span.at && last.moves > 2 * announced.moves;
  const list = announced && !isOutgrown ? announced : last;
  const reason = list === announced ? "announced" : list === lists.at(-1) ? "last" : "longest";
  // Of two tellings of one list, the one that names its disks has more to check.
  const fuller = lists.find(
    (other) => other.largest && other.moves === list.moves && isBeginningOf(other, list),
  );
  return { list: list.largest ? list : (fuller ?? list), reason };
}
