import { Board } from "../../client/components/board/board.js";
import { describeStack } from "../../client/components/board/move-text.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { readWhole } from "../../client/runtime/typed-input.js";
import { field } from "../../client/runtime/widget.js";
import { pilesOf, solvePairs } from "./pairs.js";

class PairedBoard extends Board {
  /** @type {Board["bottomFirst"]} */
  bottomFirst(position) {
    return pilesOf(position).flatMap((pile) => pile.map((disk) => disk - 1));
  }

  /** @type {Board["show"]} */
  show(position, pegs, milliseconds) {
    super.show(position, pegs, milliseconds);
    // The upper disk of each pair takes the shape and colour of the lower.
    for (let index = 0; index < position.length; index += 2)
      this.disks[index].children[0].replaceWith(this.disks[index + 1].children[0].cloneNode());
    const pegLabels = pilesOf(position).map((pile, peg) => describeStack(pile.toReversed(), peg));
    this.svg.setAttribute("aria-label", pegLabels.join(" "));
  }
}

/** @param {HTMLElement} root */
export function mount(root) {
  const keepOrder = field(root, "keep-order");
  const solution = () => solvePairs(Number(root.dataset.sizes), keepOrder.checked);
  const player = mountPlayer(root, solution(), readWhole, new PairedBoard(root));
  keepOrder.onchange = () => player.load(solution());
}
