// Position editors that stay out of the way until they are wanted.
import { toAscii } from "../../runtime/typed-input.js";
import { find } from "../../runtime/widget.js";

/** Whether it has a position, valid or not. @param {URLSearchParams} query */
const namesPosition = (query) => ["pos", "goal"].some((name) => query.getAll(name).some(toAscii));

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} query the editors begin open if this has a position
 */
export function connectFolding(root, query) {
  const button = root.querySelector("[data-action=editors]");
  if (!button) return;
  const toggle = () => {
    const isFolded = find(root, ".editors").classList.toggle("folded");
    button.setAttribute("aria-expanded", `${!isFolded}`);
  };
  button.addEventListener("click", toggle);
  if (namesPosition(query)) toggle();
}
