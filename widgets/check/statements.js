// What a paste says about its puzzle, apart from its moves. The task outranks a plan, an example and small talk.
/** @import { Position } from "../../client/puzzle/position.js" */
/** @import { List } from "./parser/lists/list.js" */
/** @import { WrittenPosition } from "./parser/lists/positions.js" */
import { isTower } from "../../client/puzzle/position.js";
import { endOf } from "./parser/entries.js";
import { leadIn } from "./parser/lists/list.js";
import { GOAL_LABEL, START_LABEL } from "./parser/vocabulary.js";
import { sentencesAround } from "./sentences.js";
import { findEnds } from "./stated-ends.js";
import { chooseSize } from "./stated-sizes.js";

/**
 * @typedef {object} Statements
 * @property {Position} [start]
 * @property {Position} [goal]
 * @property {(moved: number) => number | undefined} size of the task, given the disks that the moves point to
 * @property {(disks: number) => import("./stated-ends.js").Ends | undefined} ends those of a tower of that size
 */

/** @type {(text: string, list: List, lists: List[], positions: WrittenPosition[]) => Pick<Statements, "start" | "goal">} */
function positionsStated(text, list, lists, positions) {
  const earlier = positions.filter((each) => endOf(each) <= list.span.at).slice(-1000);
  /** @param {RegExp} words */
  const labelled = (words) =>
    earlier.findLast((each, index) => {
      const label = leadIn(text, each.at, index ? endOf(earlier[index - 1]) : 0);
      return words.test(label.split("\n").slice(-2).join());
    });
  const goal = labelled(GOAL_LABEL);
  const [first, ...later] = earlier.filter((each) => each !== goal);
  // The first of several positions may already follow a move, unless it is a tower.
  const opens =
    first && (isTower(first.position) || !later.length) && lists.every(({ span }) => first.at < span.at);
  const start = list.source.isDerived
    ? earlier.at(-1)
    : (labelled(START_LABEL) ?? (opens ? first : undefined));
  const isGoal = goal && `${goal.position}` !== `${start?.position}`;
  return { start: start?.position, goal: isGoal ? goal.position : undefined };
}

/**
 * @param {import("./paste.js").Paste} paste
 * @param {List} list the chosen one
 * @param {string[]} pegNames
 * @returns {Statements}
 */
export function readStatements({ text, lists, positions }, list, pegNames) {
  const above = sentencesAround(text.slice(0, list.span.at), lists, positions);
  return {
    ...positionsStated(text, list, lists, positions),
    size: (moved) => chooseSize(above, moved),
    ends: (disks) => findEnds(above, pegNames, disks),
  };
}
