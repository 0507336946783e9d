// Fills the move table: every row of a short solution, or a page of rows of a long one.
/** @import { Move } from "../../puzzle/position.js" */
/** @import { Player } from "../player/player.js" */
import { PEGS } from "../../puzzle/position.js";
import { _, say } from "../../runtime/messages.js";
import { control, enable, field, find, onAction } from "../../runtime/widget.js";
import { followTable } from "./move-table.js";

/** The moves of 12 disks. */
const MOST_IN_FULL = 4095n;
const PAGE = 20n;
/** From here the first column needs more room than the others. */
const LONG_STEP = 10n ** 7n;
/** About three sheets of paper. */
const PRINTED = 1023n;
/** Pages that flash past cannot be read, and would be a third of each frame's work. */
const SCRUB_PAUSE_MS = 150;

/**
 * @param {HTMLElement} root
 * @param {Player<any, any>} player
 * @param {(step: bigint) => boolean} [isMarked]
 * @param {bigint} [mostInFull] a longer solution is paged
 */
export function mountMoveTable(root, player, isMarked, mostInFull = MOST_IN_FULL) {
  const pager = find(root, ".pager");
  const body = find(root, "[data-moves] tbody");
  const isPaged = () => player.solution.length > mostInFull;
  let first = 0n;
  /** @type {unknown} */
  let drawn;
  /** A timer, while the scrubber moves. */
  let scrubbing = 0;

  /** @param {bigint} index */
  function draw(index, rows = PAGE) {
    const { solution } = player;
    const end = isPaged() && index + rows < solution.length ? index + rows : solution.length;
    [first, drawn] = [index, solution];
    // A new page reuses the rows, since styling fresh ones would be most of a scrub's time.
    const count = Number(end - first);
    if (body.children.length !== count || !isPaged())
      body.innerHTML = "<tr><td>-<td>-<td>-<td>-".repeat(count);
    const moves = solution.movesFrom(first);
    let step = first;
    for (const row of body.children) {
      const { disk, from, to } = /** @type {Move} */ (moves.next().value);
      [`${++step}`, `${disk}`, PEGS[from], PEGS[to]].forEach((text, cell) => {
        const node = /** @type {Text} */ (row.children[cell].firstChild);
        if (node.data !== text) node.data = text;
      });
      row.classList.toggle("marked", Boolean(isMarked?.(step)));
    }
    body.parentElement?.classList.toggle("long-steps", end >= LONG_STEP);
    pager.hidden = end - first === solution.length;
    // During a replay the pages turn in silence.
    find(pager, "span").ariaLive = pager.contains(document.activeElement) ? "polite" : "off";
    say(find(pager, "span"), _("Moves {first} to {last}", { first: first + 1n, last: end }));
    say(
      find(pager, ".printed-part"),
      _("Only these moves are printed, of {total}. Download the rest as a file.", { total: solution.length }),
    );
    enable(control(pager, "earlier"), first > 0n);
    enable(control(pager, "later"), end < solution.length);
  }

  function turnToStep() {
    const wanted = isPaged() ? ((player.step - 1n) / PAGE) * PAGE : 0n;
    if (drawn !== player.solution || (wanted !== first && !scrubbing)) draw(wanted);
  }

  player.watch((change) => change !== "play" && turnToStep());
  const mark = followTable(root, player);
  const awaitPause = () => {
    clearTimeout(scrubbing);
    scrubbing = setTimeout(() => {
      scrubbing = 0;
      turnToStep();
      mark();
    }, SCRUB_PAUSE_MS);
  };
  field(root, "scrubber").addEventListener("input", awaitPause, true);
  addEventListener("beforeprint", () => isPaged() && draw(first, PRINTED));
  addEventListener("afterprint", () => {
    draw(first);
    mark();
  });
  for (const [name, offset] of Object.entries({ earlier: -PAGE, later: PAGE })) {
    onAction(pager, name, () => {
      player.pause();
      draw(first + offset);
      mark();
    });
  }
}
