// Moves what earlier releases stored to today's keys, before anything else reads it.

import { gameSlot } from "../../client/components/game/saved-game.js";
import { storageKey } from "../../client/runtime/storage-key.js";
import { nameOf } from "./slots.js";

/** Releases 1.0 and 1.1 did not say which site a save was of, so each site takes a copy and leaves the original. */
function copySharedSaves() {
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      const name = /^hanoi-site:((?:game|study)\b.*)/.exec(key)?.[1];
      if (name && localStorage.getItem(storageKey(name)) === null)
        localStorage.setItem(storageKey(name), text);
    }
  } catch {
    // Blocked or full. The originals stay for another visit.
  }
}

/** Release 1.0 kept only the last game. */
function giveLastGameItsOwnSlot() {
  const last = gameSlot("game").load();
  const slot = last && gameSlot(nameOf(last));
  if (slot && !slot.load()) slot.save(last);
}

/** Oldest first. Each runs at every visit, so it must leave alone what has moved already. */
const STEPS = [copySharedSaves, giveLastGameItsOwnSlot];

export function migrateSaves() {
  for (const step of STEPS) step();
}
