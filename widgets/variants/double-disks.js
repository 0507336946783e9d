import { pileLook } from "../../client/components/board/pile-look.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { PEGS } from "../../client/puzzle/position.js";
import { readWhole } from "../../client/runtime/typed-input.js";
import { field } from "../../client/runtime/widget.js";
import { listPairs, solvePairs } from "./pairs.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const [sizes, keepOrder] = [Number(root.dataset.sizes), field(root, "keep-order")];
  const pieces = listPairs(sizes);
  const look = pileLook({ name: "pairs", pieces, room: [] });
  look.name = () => `${sizes}-pairs${keepOrder.checked ? "-in-order" : ""}`;
  // Scripts read `data-position` here as they do beside any tower: the peg of each disk.
  look.toCode = (piles) =>
    Object.keys(pieces)
      .map((disk) => PEGS[piles.findIndex((pile) => pile.includes(disk))])
      .join("");
  const solution = () => solvePairs(sizes, keepOrder.checked);
  const player = mountPlayer(root, solution(), readWhole, look);
  keepOrder.onchange = () => player.load(solution());
}
