/** @import { Player } from "../player/player.js" */
import { find } from "../../runtime/widget.js";

const ROWS_A_FRAME = 64;

/**
 * Laying out a thousand rows at once would hold a phone for half a second, so those out of sight
 * follow frame by frame.
 * @param {HTMLTableSectionElement} body
 * @returns {HTMLElement[]} the rows that are still to show; the list empties as they do
 */
function unfold(body) {
  const later = [...body.rows].slice(ROWS_A_FRAME);
  for (const row of later) row.classList.add("later");
  (function reveal() {
    if (!later[0]?.isConnected) return;
    requestAnimationFrame(() => {
      for (const row of later.splice(0, ROWS_A_FRAME)) row.classList.remove("later");
      reveal();
    });
  })();
  return later;
}

/**
 * Marks the current row, scrolling the table and never the page. Choosing a row moves the board.
 * @param {HTMLElement} root
 * @param {Player<any, any>} player
 * @returns {() => void} marks the row again, for when the rows have been replaced
 */
export function followTable(root, player) {
  const box = find(root, ".move-rows");
  const body = /** @type {HTMLTableSectionElement} */ (find(box, "tbody"));
  /** @type {(row: Element | null) => bigint} */
  const stepOf = (row) => BigInt(row?.firstElementChild?.textContent ?? 0);
  /** @type {HTMLElement | undefined} */
  let current;
  body.onclick = (event) => {
    const row = /** @type {Element} */ (event.target).closest("tr");
    if (!row) return;
    player.seek(stepOf(row));
    find(root, ".stage").scrollIntoView({ block: "nearest" });
  };
  // Sliding a marker behind the table costs far less than painting its rows again.
  const marker = document.createElement("div");
  marker.className = "marker";
  box.prepend(marker);
  let frame = 0;
  /** @type {HTMLElement[]} */
  let folded = [];
  function scroll() {
    if (current && folded.includes(current))
      for (const row of folded.splice(0)) row.classList.remove("later");
    const { offsetTop: top = 0, offsetHeight: height = 0 } = current ?? {};
    // The next few moves stay in view, and so does the row under the sticky heading.
    box.scrollTop = Math.min(Math.max(box.scrollTop, top + 4 * height - box.clientHeight), top - 2 * height);
    Object.assign(marker.style, { height: `${height}px`, transform: `translateY(${top}px)` });
  }
  new ResizeObserver(scroll).observe(box);
  function mark() {
    current?.removeAttribute("aria-current");
    current = body.rows[Number(player.step - stepOf(body.firstElementChild))];
    current?.setAttribute("aria-current", "step");
    // Measuring now would lay the page out once more than the frame does.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(scroll);
  }
  player.watch((change) => {
    if (change === "load") folded = unfold(body);
    if (change !== "play") mark();
  });
  return mark;
}
