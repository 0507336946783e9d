// Offers the other games and trials that were left unfinished.
/** @import { Game } from "../../client/components/game/game.js" */
import { nameRules } from "../../client/components/board/rules-text.js";
import { briefCode } from "../../client/puzzle/brief-code.js";
import { isClassic } from "../../client/puzzle/puzzle.js";
import { addSaying, create } from "../../client/runtime/elements.js";
import { _, ngettext } from "../../client/runtime/messages.js";
import { find } from "../../client/runtime/widget.js";
import { Trial } from "./study/trial.js";

const MOST_OFFERED = 6;

/**
 * @param {HTMLElement} section
 * @param {Game[]} games
 * @param {(game: Game) => void} resume
 */
export function offerUnfinished(section, games, resume) {
  section.hidden = !games.length;
  const buttons = games.slice(0, MOST_OFFERED).map((game) => {
    const { pegs, start, goal } = game.puzzle;
    const button = create("button", { type: "button", onclick: () => resume(game) });
    addSaying(button, "b", ngettext("{count} disk", "{count} disks", start.length));
    if (pegs > 3) addSaying(button, "span", ngettext("{count} peg", "{count} pegs", pegs));
    if (!isClassic(game.puzzle)) addSaying(button, "span", nameRules(game.puzzle));
    addSaying(button, "span", `${briefCode(start)} → ${briefCode(goal)}`).dir = "ltr";
    addSaying(button, "small", ngettext("{count} move made", "{count} moves made", game.step));
    if (game instanceof Trial) addSaying(button, "small", _("Study mode"));
    return button;
  });
  find(section, "div").replaceChildren(...buttons);
}
