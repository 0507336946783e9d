// The count above the solver's board, how good it is, and the outline of the solution below.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Player } from "../../client/components/player/player.js" */
/** @import { Answer } from "../../client/components/solving/solving.js" */

import { showArrows } from "../../client/components/board/arrows.js";
import { Board } from "../../client/components/board/board.js";
import { isLong } from "../../client/components/player/player-view.js";
import { isTower, PEGS, toCode } from "../../client/puzzle/position.js";
import { isStandard } from "../../client/puzzle/puzzle.js";
import { addSaying, create } from "../../client/runtime/elements.js";
import { _, formatNumber, ngettext, say } from "../../client/runtime/messages.js";
import { field, find } from "../../client/runtime/widget.js";

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountAnswer(root, player) {
  const [split, formula, quality, outline] = [
    ".split",
    ".answer .formula",
    ".answer small",
    ".outline ol",
  ].map((selector) => find(root, selector));
  const counts = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-count]")]);

  const showPrintedEnds = printedEnds(find(root, ".printed-ends"));

  player.watch(() => {
    const { showSplit } = /** @type {Answer} */ (player.solution);
    split.hidden = !showSplit;
    showSplit?.(split, player.step - 1n);
  });

  /** @param {[bigint, string]} stage */
  function stageItem([step, text]) {
    const item = create("li");
    const button = addSaying(item, "button", text);
    button.onclick = () => {
      player.seek(step);
      find(root, ".stage").scrollIntoView({ block: "nearest" });
    };
    return item;
  }

  return {
    /** @type {(puzzle: Puzzle, answer: Answer) => void} */
    show(puzzle, answer) {
      const { start, goal } = puzzle;
      for (const count of counts) say(count, ngettext("{count} move", "{count} moves", answer.length));
      // A count that is wider than a phone breaks between its groups of digits.
      for (const count of isLong(answer) ? counts : [])
        count.innerHTML = count.innerHTML.replace(/(?<=\d[,.'’\s])(?=\d{3})/g, "<wbr>");
      root.classList.remove("waiting");
      root.dataset.optimal = answer.proven ? "proven" : "unproven";
      field(root, "step").inputMode = isLong(answer) ? "text" : "numeric";
      find(root, ".answer").classList.toggle("long", isLong(answer));
      formula.hidden = !(isStandard(puzzle) && isTower(start) && isTower(goal) && answer.length);
      find(formula, "mn + mn").textContent = `${start.length}`;
      find(formula, "span").textContent = formatNumber(answer.length);
      say(quality, answer.quality ?? _("Proven shortest."));
      find(root, ".unproven").hidden = answer.proven;
      find(root, ".search-again").hidden = !answer.provisional;
      showPrintedEnds(puzzle);
      outline.replaceChildren(...stages(answer).map(stageItem));
    },

    clear() {
      root.classList.add("waiting");
      for (const count of counts) say(count, "…");
      formula.hidden = true;
      for (const selector of [".unproven", ".search-again"]) find(root, selector).hidden = true;
      say(quality, "\u00a0");
      outline.replaceChildren();
    },
  };
}

/** On paper, nothing else says which puzzle the moves solve. @type {(holder: HTMLElement) => (puzzle: Puzzle) => void} */
function printedEnds(holder) {
  const boards = [...holder.children].map((figure) => new Board(figure));
  return (puzzle) => {
    const { pegs, start, goal } = puzzle;
    holder.hidden = isTower(start) && isTower(goal) && !start[0] && goal[0] === pegs - 1;
    for (const [index, position] of holder.hidden ? [] : [start, goal].entries()) {
      boards[index].show(position, pegs);
      showArrows(boards[index].svg, puzzle);
      find(holder.children[index], "code").textContent = toCode(position);
    }
  };
}

/**
 * The moves of the largest disk and the smaller solutions around them, each with its last step.
 * @param {Answer} answer
 * @returns {[bigint, string][]}
 */
function stages({ crossings = [], length, moveAt }) {
  if (!length) return [[0n, _("The start is already the goal.")]];
  /** @type {[bigint, string][]} */
  const found = [];
  let made = 0n;
  for (const step of crossings) {
    const { disk, from, to } = moveAt(step - 1n);
    const count = step - made - 1n;
    const peg = PEGS[3 - from - to];
    const gather = ngettext(
      "{count} move gathers the smaller disks on peg {peg}.",
      "{count} moves gather the smaller disks on peg {peg}.",
      count,
      { peg },
    );
    if (count) found.push([step - 1n, gather]);
    const values = { step, disk, from: PEGS[from], to: PEGS[to] };
    found.push([step, _("At move {step}, disk {disk} crosses from {from} to {to}.", values)]);
    made = step;
  }
  const finish = ngettext(
    "{count} move takes the smaller disks to their goal.",
    "{count} moves take the smaller disks to their goal.",
    length - made,
  );
  if (made && made < length) found.push([length, finish]);
  return found;
}
