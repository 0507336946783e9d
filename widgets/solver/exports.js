// Copying, printing and downloading a solution of any length.
/** @import { Answer } from "../../client/components/solving/solving.js" */
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Player } from "../../client/components/player/player.js" */
/** @import { TaskRunner } from "../../client/components/task-runner/task-runner.js" */

import { listMoves } from "../../client/components/board/move-text.js";
import { connectCopying } from "../../client/components/export/copy.js";
import { connectEmbedding } from "../../client/components/export/embed.js";
import { briefCode } from "../../client/puzzle/brief-code.js";
import { PEGS } from "../../client/puzzle/position.js";
import { isClassic } from "../../client/puzzle/puzzle.js";
import { currentAddress } from "../../client/runtime/address.js";
import { _ } from "../../client/runtime/messages.js";
import { fetched } from "../../client/runtime/on-demand.js";
import { readLarge } from "../../client/runtime/powers.js";
import { puzzleQuery } from "../../client/runtime/puzzle-query.js";
import {
  attempt,
  field,
  find,
  labelOf,
  onAction,
  onOptionalAction,
  Refusal,
  setStatus,
  showError,
} from "../../client/runtime/widget.js";

const MOST_IN_FILE = 2n ** 24n - 1n;
const MOST_COPIED = 2n ** 17n - 1n;
const FIRST_OFFER = 1000n;

/** Two puzzles never share a name. The plain tower keeps the short one. @param {Puzzle} puzzle */
function fileName(puzzle) {
  const { pegs, start, goal } = puzzle;
  const rules = isClassic(puzzle) ? "" : `-${puzzle.rules.replaceAll(",", "-")}`;
  const [from, to] = [start, goal].map(briefCode);
  const ends = from === "A" && to === PEGS[pegs - 1] ? "" : `-${from}-to-${to}`;
  return `hanoi-${start.length}-disks${pegs > 3 ? `-${pegs}-pegs` : ""}${rules}${ends}`;
}

/**
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {TaskRunner} tasks
 * @param {() => Puzzle} puzzle
 */
export function mountExports(root, player, tasks, puzzle) {
  const chooser = find(root, ".range");
  const [first, last] = ["first", "last"].map((name) => field(chooser, name));
  /** Until the reader types a range for this puzzle, it starts at the move on show. */
  let isTyped = false;
  chooser.oninput = () => {
    isTyped = true;
  };
  player.watch((change) => {
    if (change === "load") tasks.cancel();
    isTyped &&= change !== "load";
    if (isTyped) return;
    const { length } = player.solution;
    chooser.hidden = length <= MOST_IN_FILE;
    first.value = `${player.step || 1n}`;
    last.value = `${player.step + FIRST_OFFER < length ? player.step + FIRST_OFFER : length}`;
  });

  /**
   * @param {bigint} most
   * @param {() => string} tooMany
   * @returns {[bigint, bigint] | undefined}
   */
  function range(most, tooMany) {
    const { length } = player.solution;
    /** @type {(input: HTMLInputElement, least: bigint) => bigint} */
    const read = (input, least) => readLarge(labelOf(input), input.value, least, length);
    let [from, to] = [1n, length];
    const accepted = attempt(root, () => {
      if (!chooser.hidden) {
        from = read(first, 1n);
        to = read(last, from);
      }
      if (to - from >= most) throw new Refusal(tooMany());
      if (root.dataset.status === "error") setStatus(root, "ready");
    });
    return accepted ? [from, to] : undefined;
  }

  connectCopying(
    root,
    () => {
      const chosen = range(MOST_COPIED, () =>
        _("That is too many moves to copy: the limit is {most}. Download them instead.", {
          most: MOST_COPIED,
        }),
      );
      return chosen && listMoves(player.solution, ...chosen);
    },
    link,
  );

  connectEmbedding(root, () => `${puzzleQuery(puzzle())}`);
  onOptionalAction(root, "print", () => print());

  /** Whoever opens the link gets the full search, in which this step would be another board. @returns {[string, string?]} */
  function link() {
    if (!(/** @type {Answer} */ (player.solution).provisional)) return [currentAddress()];
    const address = new URL(currentAddress());
    address.searchParams.delete("step");
    return [address.href, _("Copied. The link opens at the start, because this search did not finish.")];
  }

  for (const format of ["txt", "csv"]) {
    onAction(root, format, async () => {
      const chosen = range(MOST_IN_FILE, () =>
        _("That is too many moves for one file: the limit is {most}.", { most: MOST_IN_FILE }),
      );
      if (!chosen) return;
      const name = `${fileName(puzzle())}${chooser.hidden ? "" : `-${chosen.join("-")}`}`;
      const { solution } = player;
      await tasks
        .run(_("Writing the file…"), async (signal, onProgress) => {
          const { movesFile, save } = await fetched(import("../../client/components/export/download.js"));
          const file = await movesFile(format, solution, chosen, signal, onProgress);
          if (file) save(`${name}.${format}`, file);
        })
        .catch((error) => showError(root, error));
    });
  }
}
