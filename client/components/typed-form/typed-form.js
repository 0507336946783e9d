// What the calculator and the worksheet share: they follow each key, but let a reader finish a value.
import { find, Refusal, setStatus } from "../../runtime/widget.js";

/** After so long a pause, half a value counts as a fault. */
const PAUSE_MS = 2000;
/** One of these completes the likes of "0.", "1,0", or the "1" of 12 pegs. */
const ENDINGS = ["1", "00", "000"];

/** The field in which the reader is still at work. @typedef {{ name: string, isComposing: boolean }} Typing */

/** @type {(read: () => unknown) => Refusal | undefined} */
export function catchRefusal(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/**
 * Reports each edit, and reports it again with no `typing` once the reader pauses, presses Enter or moves on.
 * @param {HTMLElement} root
 * @param {(field: HTMLInputElement, typing?: Typing) => void} onEdit
 */
export function watchEdits(root, onEdit) {
  let timer = 0;
  /** @type {HTMLInputElement | undefined} */
  let typedIn;

  function finish() {
    clearTimeout(timer);
    if (typedIn) onEdit(typedIn);
    typedIn = undefined;
  }

  /** @param {Event} event */
  function report(event) {
    const { target, isComposing = false } = /** @type {InputEvent} */ (event);
    const field = /** @type {HTMLInputElement} */ (target);
    clearTimeout(timer);
    typedIn = field.type === "text" ? field : undefined;
    if (typedIn && !isComposing) timer = setTimeout(finish, PAUSE_MS);
    onEdit(field, typedIn && { name: field.name, isComposing });
  }

  root.addEventListener("input", report);
  root.addEventListener("compositionend", report);
  root.addEventListener("change", finish);
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    // With nothing typed, Enter accepts the fields as they stand after a refused address.
    typedIn ??= /** @type {HTMLInputElement | null} */ (root.querySelector("input:focus")) ?? undefined;
    finish();
  });
}

/**
 * Whether a refused text may be on its way to a value.
 * @type {(typing: Typing, text: string, read: (text: string) => unknown) => boolean}
 */
export const isUnfinished = ({ isComposing }, text, read) =>
  isComposing || ENDINGS.some((ending) => !catchRefusal(() => read(text + ending)));

/** One that is on show already is not spoken or scrolled to again. @param {HTMLElement} root @param {Refusal} [refusal] */
export function showRefusal(root, refusal) {
  if (!refusal) setStatus(root, "ready");
  else if (find(root, "[role=alert]").textContent !== `${refusal.text}`)
    setStatus(root, "error", refusal.text);
}
