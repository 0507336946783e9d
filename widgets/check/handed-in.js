// A handed-in link leads to this page. Its address is then the text to check.
import { currentAddress, currentQuery, setQuery } from "../../client/runtime/address.js";
import { isInMain } from "../../client/runtime/widget.js";

/** @param {HTMLElement} root */
export const isHandedIn = (root) => isInMain(root) && currentQuery(root).has("handin");

/** Another link to the same puzzle changes only the hash, and loads no page. @type {(root: HTMLElement, open: () => void) => void} */
export function onAnotherLink(root, open) {
  addEventListener("hashchange", () => isHandedIn(root) && !document.querySelector(":target") && open());
}

/** Once the text or the puzzle is changed, the address must not go on naming a pupil. @param {HTMLElement} root */
export function leaveHandedIn(root) {
  if (!isHandedIn(root)) return;
  history.replaceState(history.state, "", currentAddress().split("#")[0]);
  setQuery(new URLSearchParams(), root);
}
