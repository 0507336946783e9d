import { currentQuery } from "../../client/runtime/address.js";
import { isInMain } from "../../client/runtime/widget.js";
import { mountFreePlay } from "./free-play.js";
import { mountHomework } from "./homework.js";
import { asksForHomework } from "./modes.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const isHomework = root.dataset.help === "none" || asksForHomework(currentQuery(root));
  if (isHomework) mountHomework(root);
  else mountFreePlay(root);
  // The peg keys work only with the focus in the game, so it begins there, unless a lesson comes first.
  if (isInMain(root) && root.matches("h1 + *, h1 + * + *, h1 + * + * + *") && !location.hash)
    root.focus({ preventScroll: true });
}
