// Keeps what a translator types and does during a save, since its outcome decides where that belongs.

/** @typedef {{ text: string, act?: () => unknown }} Step text to insert, and what was done after typing it */

export class TypeAhead {
  field = Object.assign(document.createElement("textarea"), {
    className: "type-ahead",
    placeholder: "Saving…",
    ariaLabel: "Saving",
    rows: 1,
    hidden: true,
  });
  /** @type {Step[]} */
  #steps = [];
  #composed = Promise.resolve();

  constructor() {
    this.field.addEventListener("compositionstart", () => {
      this.#composed = new Promise((resolve) => {
        // A timer, because some browsers put the word into the field only after these events.
        for (const type of ["compositionend", "blur"])
          this.field.addEventListener(type, () => setTimeout(resolve), { once: true });
      });
    });
  }

  get isActive() {
    return !this.field.hidden;
  }

  start() {
    this.field.hidden = false;
    this.field.focus({ preventScroll: true });
  }

  /** @param {() => unknown} [act] */
  record(act) {
    if (act || this.field.value) this.#steps.push({ text: this.field.value, act });
    this.field.value = "";
  }

  /** Moving the focus would cut an input method's word short. */
  async awaitWholeWord() {
    for (let awaited; awaited !== this.#composed; await awaited) awaited = this.#composed;
  }

  /** @returns {Step[]} */
  finish() {
    this.record();
    this.field.hidden = true;
    return this.#steps.splice(0);
  }

  /** Puts back the steps that must wait for one more save. @param {Step[]} steps */
  postpone(steps) {
    this.#steps.push(...steps);
  }
}
