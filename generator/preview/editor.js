// The small editor that opens where a message stands.
/** @import { Language, Message } from "./translate.js" */
/** @import { Step } from "./type-ahead.js" */
import { TypeAhead } from "./type-ahead.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const add = (parent, tag, properties) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));

/** What is typed and not saved outlives closing the editor, and a reload. @typedef {{ forms: string[], seen: string[], keepEarlier: boolean }} Draft */

/** @type {(id: string, draft: Draft) => Promise<{ fault?: string, theirs?: string[] }>} */
const send = (id, draft) =>
  fetch(new URL("save", import.meta.url), { method: "POST", body: JSON.stringify({ id, ...draft }) })
    .then((answer) => answer.json())
    .catch(() => ({ fault: "The preview does not answer. Start it again, then save." }));

export class Editor {
  dialog = Object.assign(document.createElement("dialog"), {
    className: "translator translation",
    lang: "en",
    dir: "ltr",
    ariaLabel: "Translate",
  });

  #ahead = new TypeAhead();
  /** Saves the message that is open. @type {(goesOn: boolean) => unknown} */
  #save = () => {};
  /** The field that typing goes to. @type {HTMLTextAreaElement | undefined} */
  #field;

  /** @param {Language} language @param {(message: Message) => boolean} onNext says whether there is one */
  constructor(language, onNext) {
    this.language = language;
    this.onNext = onNext;
    Object.assign(this.#ahead.field, { lang: language.tag, dir: language.direction });
    this.dialog.onkeydown = (event) => {
      event.stopPropagation(); // the page's own keys
      // Enter and Escape also end a word in an input method, which Safari tells only by this key code.
      if (event.isComposing || event.keyCode === 229) return;
      const saves = event.key === "Enter" && !event.shiftKey && event.target instanceof HTMLTextAreaElement;
      if (saves || event.key === "Escape") event.preventDefault();
      if (saves) this.#askToSave(event.ctrlKey || event.metaKey);
      else if (event.key === "Escape") this.whenFree(() => this.dialog.close());
    };
  }

  /** Acts now, or in its turn after the save that is under way. @param {() => unknown} act */
  whenFree(act) {
    if (this.#ahead.isActive) this.#ahead.record(act);
    else act();
  }

  /** @param {boolean} goesOn */
  #askToSave(goesOn) {
    // A double click or a held key must not save the next message unseen.
    if (this.#ahead.isActive && !this.#ahead.field.value) return;
    this.whenFree(() => this.#save(goesOn));
  }

  /** @param {Message} message @param {HTMLElement} [anchor] */
  open(message, anchor) {
    const { dialog, language } = this;
    const key = `draft ${language.tag} ${message.id}`;
    const forms = message.stored.some(Boolean) ? message.stored : message.shown;
    /** @type {Draft} */
    const draft = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? {
      forms: [...forms],
      seen: message.stored,
      keepEarlier: false,
    };
    dialog.replaceChildren();
    this.#showEnglish(message, anchor);
    const labels = message.english.length > 1 ? language.pluralLabels : ["Translation"];
    /** @type {HTMLTextAreaElement[]} */
    const fields = labels.map((textContent, index) => {
      const label = add(dialog, "label", { textContent });
      const rows = Math.min((labels.length > 3 ? 1 : 2) + Math.floor(message.english[0].length / 60), 8);
      return add(label, "textarea", {
        name: "translation",
        lang: language.tag,
        dir: language.direction,
        rows,
        value: draft.forms[index] ?? "",
        oninput: keep,
        onfocus: () => {
          this.#field = fields[index];
        },
      });
    });
    dialog.append(this.#ahead.field);
    const fault = add(dialog, "p", { role: "alert", hidden: true });
    function keep() {
      draft.forms = fields.map(({ value }) => value);
      sessionStorage.setItem(key, JSON.stringify(draft));
    }
    this.#save = async (goesOn) => {
      keep();
      for (const field of fields) field.readOnly = true;
      this.#ahead.start();
      const answer = await send(message.id, draft);
      if (!answer.fault) {
        sessionStorage.removeItem(key);
        Object.assign(message, { stored: draft.forms.map((form) => form.trim()), state: "done" });
        Object.assign(draft, { seen: message.stored, keepEarlier: false });
      }
      await this.#ahead.awaitWholeWord();
      const steps = this.#ahead.finish();
      for (const field of fields) field.readOnly = false;
      this.#field?.focus({ preventScroll: true });
      Object.assign(fault, { textContent: answer.fault, hidden: !answer.fault });
      if (answer.theirs) Object.assign(draft, { seen: answer.theirs, keepEarlier: true });
      if (answer.fault) {
        keep();
        this.#place(anchor);
        // The text is kept, but nothing is saved or closed before the translator has seen the fault.
        return this.#replay(steps.map(({ text }) => ({ text })));
      }
      if (!(goesOn && this.onNext(message))) dialog.close();
      this.#replay(steps);
    };
    const buttons = add(dialog, "div");
    add(buttons, "button", {
      textContent: "Save",
      className: "primary",
      onclick: () => this.#askToSave(false),
    }).dataset.action = "save";
    add(buttons, "button", { textContent: "Save and go on", onclick: () => this.#askToSave(true) });
    add(buttons, "button", { textContent: "Close", onclick: () => this.whenFree(() => dialog.close()) });
    // While another dialog is modal, nothing outside it can be used.
    const home = document.querySelector("dialog:modal") ?? document.body;
    if (dialog.parentElement !== home) home.append(dialog);
    dialog.show();
    this.#place(anchor);
    this.#field = fields[0];
    this.#field.focus({ preventScroll: true });
    dispatchEvent(new Event("preview-editing"));
  }

  /** Carries out what was typed and done during a save. @param {Step[]} steps */
  #replay(steps) {
    for (const [index, { text, act }] of steps.entries()) {
      if (this.#ahead.isActive) return this.#ahead.postpone(steps.slice(index));
      const field = this.#field;
      if (text && field) {
        if (!this.dialog.open) this.dialog.show();
        field.focus({ preventScroll: true });
        field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
        field.dispatchEvent(new Event("input"));
      }
      act?.();
    }
  }

  /** @param {Message} message @param {HTMLElement} [anchor] */
  #showEnglish({ english, notes, state, page, isHere }, anchor) {
    for (const text of english) add(this.dialog, "p", { className: "english", textContent: text });
    const values = Object.entries(JSON.parse(anchor?.dataset.values ?? "{}"));
    const here = values
      .filter(([name]) => english.join().includes(`{${name}}`))
      .map(([name, value]) => `{${name}} here is ${value}`);
    const list = add(this.dialog, "ul");
    const warning = state === "fuzzy" ? ["Fuzzy: check it against the English, then save."] : [];
    for (const textContent of [...warning, ...here, ...notes]) add(list, "li", { textContent });
    if (page && !isHere && !anchor)
      add(add(list, "li"), "a", { href: page, textContent: "See it on its page" });
  }

  /** Under its message or above it. The page makes room if neither has any. @param {HTMLElement} [anchor] */
  #place(anchor) {
    const { style, offsetWidth: width, offsetHeight: height } = this.dialog;
    const floor = document.querySelector(".translator-bar")?.getBoundingClientRect().top ?? innerHeight;
    const box = () => anchor?.getBoundingClientRect() ?? new DOMRect((innerWidth - width) / 2, 60);
    const lack = box().bottom + height + 12 - floor;
    if (lack > 0 && box().top < height + 6) scrollBy({ top: Math.min(lack, box().top), behavior: "instant" });
    const { left, top, bottom } = box();
    style.left = `${Math.max(0, Math.min(left, document.documentElement.clientWidth - width))}px`;
    style.top = `${Math.max(0, bottom + height + 6 < floor ? bottom + 6 : Math.min(top - 6, floor) - height)}px`;
  }
}
