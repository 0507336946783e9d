// The paste lives in the history entry, so it is still there after Back or a reload, and for nobody after that.
/** @import { Structure } from "./gradebook/read-answers.js" */
/** @import { ListInput } from "./list-input.js" */

/** Browsers throw or stall when the history is rewritten many times a second. */
const PAUSE_MS = 500;
const MOST_CHARACTERS = 2_000_000;

/**
 * @param {ListInput} input
 * @param {() => Structure | undefined} checkedAs nothing while it is not checked
 * @param {(structure?: Structure) => void} check
 * @returns {() => void} keeps it now
 */
export function keepPaste(input, checkedAs, check) {
  const name = input.box.id;
  let timer = 0;
  function remember() {
    const { source } = input;
    const text = typeof source === "string" && source.length <= MOST_CHARACTERS ? source : "";
    history.replaceState({ ...history.state, [name]: { text, structure: checkedAs() } }, "");
  }
  input.box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(remember, PAUSE_MS);
  });
  addEventListener("beforeunload", remember);
  const kept = history.state?.[name];
  if (kept?.text) {
    input.restore(kept.text);
    if (kept.structure || !input.box.value) check(kept.structure);
  }
  return remember;
}
