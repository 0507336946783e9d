/** @import { Move, Position } from "../position.js" */
/** @import { Setup } from "../puzzle.js" */
import { bothWays, MOST_NEIGHBOURS } from "./graph.js";

/** The exact distance from every position to one goal, at six bytes a position while it is built. */
export class DistanceTable {
  #found = new Int32Array(MOST_NEIGHBOURS);

  /**
   * @param {Setup} setup of 4 pegs or more
   * @param {Position} goal
   */
  constructor(setup, goal) {
    const [graph, backwards] = bothWays(setup, goal.length);
    const found = this.#found;
    // One more than the distance, so that 0 can mean unseen.
    const depths = new Uint16Array(graph.size);
    const queue = new Int32Array(graph.size);
    queue[0] = graph.encode(goal);
    depths[queue[0]] = 1;
    for (let head = 0, tail = 1; tail < graph.size; head++) {
      const depth = depths[queue[head]] + 1;
      for (let i = 0, count = backwards.neighbours(queue[head], found); i < count; i++) {
        if (depths[found[i]]) continue;
        depths[found[i]] = depth;
        queue[tail++] = found[i];
      }
    }
    this.graph = graph;
    this.depths = depths;
  }

  /** @param {Position} position */
  distance(position) {
    return this.depths[this.graph.encode(position)] - 1;
  }

  /**
   * A shortest path to the goal. Where there is a choice, the smaller disk and then the leftmost peg win.
   * @param {Position} position
   * @returns {Generator<Move, void>}
   */
  *movesToGoal(position) {
    const { graph, depths } = this;
    for (let state = graph.encode(position); depths[state] > 1; ) {
      const near = this.#found.subarray(0, graph.neighbours(state, this.#found));
      const [next] = near.filter((other) => depths[other] < depths[state]);
      yield graph.moveBetween(state, next);
      state = next;
    }
  }
}
