// The disks of each peg as numbers, for a board whose disks are too thin to carry theirs.
/** @import { Position } from "../../puzzle/position.js" */
/** @import { Player } from "../player/player.js" */
import { create } from "../../runtime/elements.js";
import { find } from "../../runtime/widget.js";
import { MOST_NUMBERED } from "./disk-look.js";

/** From the top, as "1–3, 7, 9–64". @type {(position: Position, peg: number) => string} */
function listPile(position, peg) {
  const runs = position.flatMap((at, index) => {
    if (at !== peg || position[index - 1] === peg) return [];
    let last = index;
    while (position[last + 1] === peg) last++;
    return last > index ? `${index + 1}–${last + 1}` : `${index + 1}`;
  });
  return runs.join(", ");
}

/** @type {(list: HTMLElement, position: Position, pegs: number) => void} */
export function showPiles(list, position, pegs) {
  list.hidden = position.length <= MOST_NUMBERED;
  if (list.hidden) return;
  if (list.children.length !== pegs)
    list.replaceChildren(...Array.from({ length: pegs }, () => create("li")));
  for (const [peg, item] of [...list.children].entries()) item.textContent = listPile(position, peg) || "–";
}

/** @type {(root: HTMLElement, player: Player) => void} */
export function followPiles(root, player) {
  const list = find(root, ".player .piles");
  player.watch(() => showPiles(list, player.position, player.solution.pegs));
}
