/** @import { Family, Piles } from "../../client/puzzle/piles/piles.js" */
import { PileSearch } from "../../client/puzzle/piles/search.js";

/**
 * Every start and goal that are so many moves apart. It searches from each position, so a family must be tiny.
 * @type {(family: Family, anyPosition: Piles, length: number) => [start: Piles, goal: Piles][]}
 */
export const listProblems = (family, anyPosition, length) =>
  new PileSearch(family, anyPosition).listPositions().flatMap(([goal]) =>
    new PileSearch(family, goal)
      .listPositions()
      .filter(([, distance]) => distance === length)
      .map(([start]) => /** @type {[Piles, Piles]} */ ([start, goal])),
  );
