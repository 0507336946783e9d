// The address bar and the language links, kept in step with the page.
import { isInMain } from "./widget.js";

/** Safari throws once the history is rewritten 100 times in 30 seconds. These two allow 95. */
const PAUSE_MS = 500;
/** So many changes are written at once, so that a reload after a typed code opens its last letter. */
const BURST = 35;

export const languageLinks = [...document.links].filter((link) => link.hreflang);

let search = location.search;
let credit = BURST;

/** Only the first widget has the address. The others each keep a query here. @type {WeakMap<Element, string>} */
const ownQueries = new WeakMap();

/** @param {HTMLElement} [root] a widget; by default the first */
export const currentQuery = (root) =>
  new URLSearchParams(!root || isInMain(root) ? search : ownQueries.get(root));

/** The address as it is about to be. */
export const currentAddress = () => location.href.split(/[?#]/)[0] + search + location.hash;

export function updateLanguageLinks() {
  for (const link of languageLinks) Object.assign(link, { search, hash: location.hash });
}

function write() {
  if (!credit || search === location.search) return;
  history.replaceState(history.state, "", currentAddress());
  if (credit-- === BURST) setTimeout(earn, PAUSE_MS);
}

function earn() {
  if (++credit < BURST) setTimeout(earn, PAUSE_MS);
  write();
}

/**
 * @param {URLSearchParams} query
 * @param {HTMLElement} [root] a widget; by default the first
 */
export function setQuery(query, root) {
  if (root && !isInMain(root)) return void ownQueries.set(root, `${query}`);
  search = `${query}` && `?${query}`;
  updateLanguageLinks();
  write();
}

// A link within the page starts a history entry, and going back restores that entry's older query.
addEventListener("hashchange", () => setQuery(currentQuery()));

// A change that still waits its turn must be there after Back.
addEventListener("beforeunload", () => {
  credit ||= 1;
  write();
});
