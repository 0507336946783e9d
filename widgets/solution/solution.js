// A precomputed solution: replays the moves that the page carries, with no solver.

import { listMoves } from "../../client/components/board/move-text.js";
import { connectCopying } from "../../client/components/export/copy.js";
import { connectEmbedding } from "../../client/components/export/embed.js";
import { connectFollowing } from "../../client/components/follow/follow-button.js";
import { followTable } from "../../client/components/move-table/move-table.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { shareStep } from "../../client/components/player/shared-step.js";
import { linkToSolver } from "../../client/components/player/solve-from-here.js";
import { listedSolution } from "../../client/puzzle/listed-solution.js";
import { fromCode } from "../../client/puzzle/position.js";
import { onOptionalAction } from "../../client/runtime/widget.js";
import { unpack } from "./packed.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const start = fromCode(root.dataset.position ?? "");
  const solution = listedSolution(3, start, unpack(root.dataset.packed ?? "", start));
  const player = mountPlayer(root, solution);
  shareStep(root, player);
  followTable(root, player);
  linkToSolver(root, player);
  connectCopying(root, () => listMoves(solution));
  connectEmbedding(root, () => `disks=${start.length}`);
  connectFollowing(root, player);
  onOptionalAction(root, "print", () => print());
}
