// The name that a pupil hands in under: one for all the homework of a site, so it is typed once.
import { SaveSlot } from "../game/save-slot.js";
import { insist } from "../game/saved-game.js";

/** @type {(saved: { name: string }) => string} */
function unpackName({ name }) {
  insist(typeof name === "string");
  return name;
}

const slot = new SaveSlot("pupil", (/** @type {string} */ name) => ({ name }), unpackName);
/** Storage tells only other tabs of a change, and may be blocked. @type {((name: string) => void)[]} */
const watchers = [];

/** @param {(name: string) => void} onName called now, and at each change in this tab or another */
export function watchName(onName) {
  watchers.push(onName);
  slot.watch(onName);
  onName(slot.load() ?? "");
}

/** @param {string} name */
export function changeName(name) {
  slot.save(name);
  for (const onName of watchers) onName(name);
}
