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
import { fetched } from "../../client/runtime/on-demand.js";
import { onOptionalAction, showError } from "../../client/runtime/widget.js";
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
  if (location.protocol === "file:") writeDownloads(root, solution);
}

/**
 * From a folder, some browsers open a neighbouring file where they are asked to save it.
 * @type {(root: HTMLElement, solution: import("../../client/puzzle/position.js").Solution) => void}
 */
function writeDownloads(root, solution) {
  for (const link of root.querySelectorAll("a")) {
    if (!link.download) continue;
    link.onclick = (event) => {
      event.preventDefault();
      fetched(import("../../client/components/export/download.js"))
        .then(async ({ movesFile, save }) => {
          const file = await movesFile(
            `${link.dataset.action}`,
            solution,
            [1n, solution.length],
            new AbortController().signal,
            () => {},
          );
          if (file) save(link.download, file);
        })
        .catch((error) => showError(root, error));
    };
  }
}
