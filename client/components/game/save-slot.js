import { storageKey } from "../../runtime/storage-key.js";

const SAVE_VERSION = 1;
const PREFIX = storageKey("");
const DAMAGED = ":damaged";

/** The names of the slots that hold something. @param {string} start */
export function slotNames(start) {
  try {
    const keys = Object.keys(localStorage).filter(
      (key) => key.startsWith(PREFIX + start) && !key.endsWith(DAMAGED),
    );
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return []; // blocked
  }
}

/** @param {string | null} text */
function isNewer(text) {
  try {
    return JSON.parse(text ?? "").version > SAVE_VERSION;
  } catch {
    return false;
  }
}

/**
 * One key of localStorage, which may be blocked, full, damaged or written by a later release.
 * @template Value
 */
export class SaveSlot {
  /** Text that could not be read. It is set aside before it is overwritten. */
  #damaged = "";

  /**
   * @param {string} name
   * @param {(value: Value) => object} pack
   * @param {(saved: never) => Value} unpack throws if the data is not valid
   */
  constructor(name, pack, unpack) {
    this.key = PREFIX + name;
    this.pack = pack;
    this.unpack = unpack;
  }

  /** @returns {Value | undefined} */
  load() {
    let text = "";
    try {
      text = localStorage.getItem(this.key) ?? "";
      if (!text || isNewer(text)) return;
      const saved = JSON.parse(text);
      if (saved.version === SAVE_VERSION) return this.unpack(/** @type {never} */ (saved));
    } catch {
      // Blocked or damaged: either way, play begins afresh.
    }
    this.#damaged = text;
  }

  /** @param {(value: Value) => void} onChange called with what another tab has saved */
  watch(onChange) {
    const takeIn = () => {
      const value = this.load();
      if (value !== undefined) onChange(value);
    };
    addEventListener("storage", ({ key }) => key === this.key && takeIn());
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && takeIn());
  }

  /**
   * @param {Value} value
   * @returns {boolean} whether it was saved
   */
  save(value) {
    try {
      if (isNewer(localStorage.getItem(this.key))) return false;
      if (this.#damaged) localStorage.setItem(this.key + DAMAGED, this.#damaged);
      this.#damaged = "";
      localStorage.setItem(this.key, JSON.stringify({ version: SAVE_VERSION, ...this.pack(value) }));
      return true;
    } catch {
      return false;
    }
  }
}
