// The fields and editors of client/components/puzzle-form/puzzle-form.html. Each event is a step from one
// draft to the next, and all that shows is drawn from the draft.
/** @import { Puzzle } from "../../puzzle/position.js" */
/** @import { Draft, Resize, Side } from "./draft.js" */
/** @import { Fault, Field } from "./read-draft.js" */

import { isTower, PEGS, tower } from "../../puzzle/position.js";
import { STANDARD } from "../../puzzle/puzzle.js";
import { pgettext } from "../../runtime/messages.js";
import { MOST_DISKS, readPuzzle } from "../../runtime/puzzle-query.js";
import { enable, field, find, labelOf, onOptionalAction, Refusal, setStatus } from "../../runtime/widget.js";
import {
  draftOf,
  NOWHERE,
  positionOf,
  SIDES,
  setCode,
  setDisks,
  setPegs,
  setTower,
  sizeOf,
  tidy,
} from "./draft.js";
import { readDraftQuery, writeDraft } from "./draft-query.js";
import { PositionEditor } from "./position-editor.js";
import { readDraft } from "./read-draft.js";
import { RulesField } from "./rules-field.js";

/**
 * How a draft came about.
 * @typedef {object} Cause
 * @property {Field} [field]
 * @property {boolean} [isTyping] more keys may follow
 * @property {boolean} [isComposing] an input method has not finished its letter
 * @property {boolean} [isUndo]
 * @property {Element} [anchor] what is under the finger, and must stay there
 */

/** @type {Puzzle} */
const USUAL = { ...STANDARD, start: tower(5, 0), goal: tower(5, 2) };
const NAMES = { start: ["pos", "from"], goal: ["goal", "to"] };

export class PuzzleForm {
  draft = draftOf(USUAL);
  /** That of the latest sound draft. */
  puzzle = USUAL;
  isSound = true;
  /** @type {Draft[]} */
  #earlier = [];
  #isTyping = false;

  /**
   * @param {HTMLElement} root
   * @param {(puzzle: Puzzle | undefined, cause: Cause) => void} onChange gets no puzzle while the draft is faulty, and may throw a Refusal
   * @param {{ mostDisks?: number, resize?: Resize }} limits
   */
  constructor(root, onChange, { mostDisks = MOST_DISKS, resize } = {}) {
    this.root = root;
    this.onChange = onChange;
    this.mostDisks = mostDisks;
    this.inputs = { disks: field(root, "disks"), start: field(root, "pos"), goal: field(root, "goal") };
    this.rules = new RulesField(root, (rules) => this.step({ ...this.draft, rules }, { field: "rules" }));
    this.editors = [...root.querySelectorAll("[data-editor]")].map(
      (editor) => new PositionEditor(/** @type {HTMLElement} */ (editor), this),
    );

    this.#onTyping("disks", (text) => setDisks(this.draft, text, resize));
    for (const side of SIDES) {
      this.#onTyping(side, (text) => setCode(this.draft, side, text));
      this.#onChoice(NAMES[side][1], (peg) => setTower(this.draft, side, PEGS.indexOf(peg)));
    }
    this.#onChoice("pegs", (pegs) => setPegs(this.draft, Number(pegs)));
    onOptionalAction(root, "fewer", () => this.step(setDisks(this.draft, `${sizeOf(this.draft) - 1}`)));
    onOptionalAction(root, "more", () => this.step(setDisks(this.draft, `${sizeOf(this.draft) + 1}`)));
    onOptionalAction(root, "undo-change", () =>
      this.#change(this.#earlier.pop() ?? this.draft, { isUndo: true }),
    );
    for (const form of root.querySelectorAll("form.puzzle"))
      form.addEventListener("submit", (event) => event.preventDefault());
    this.show(USUAL);
  }

  /** The draft, for the address. */
  get query() {
    return writeDraft(this.draft, this.isSound ? this.puzzle : undefined);
  }

  /** Replaces all that the fields hold, and tells nobody. @param {Puzzle} puzzle */
  show(puzzle) {
    this.#draw(draftOf(puzzle), {});
  }

  /** The same from an address. Throws a Refusal that names the parameter at fault. @param {URLSearchParams} query */
  open(query) {
    this.#draw(readDraftQuery(query), {});
    readPuzzle(query);
  }

  /** @param {Draft} next @param {Cause} cause */
  step(next, cause = {}) {
    const draft = cause.isTyping ? next : tidy(next);
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) this.#earlier.push(this.draft);
    this.#change(draft, cause);
  }

  /** @type {(name: Side | "disks", edit: (text: string) => Draft) => void} */
  #onTyping(name, edit) {
    const input = this.inputs[name];
    const cause = { field: name, anchor: input };
    /** @param {Event} event */
    const type = (event) => {
      const { isComposing } = /** @type {InputEvent} */ (event);
      this.step(edit(input.value), { ...cause, isTyping: input.type === "text", isComposing });
    };
    // The end of the typing is no step of its own.
    const finish = () => this.#change(tidy(this.draft), cause);
    input.addEventListener("input", type);
    input.addEventListener("compositionend", type);
    input.onblur = () => this.#isTyping && finish();
    input.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && finish());
  }

  /** The map has no such menus. @type {(name: string, edit: (value: string) => Draft) => void} */
  #onChoice(name, edit) {
    const menu = this.#menu(name);
    menu?.addEventListener("change", () => this.step(edit(menu.value)));
  }

  /** @param {string} name @returns {HTMLSelectElement | null} */
  #menu(name) {
    return this.root.querySelector(`.puzzle select[name=${name}]`);
  }

  /** @type {(draft: Draft, cause: Cause) => void} */
  #change(draft, cause) {
    const { anchor, field = "disks" } = cause;
    const place = anchor?.getBoundingClientRect().top;
    const faults = this.#draw(draft, cause);
    try {
      this.onChange(this.isSound ? this.puzzle : undefined, cause);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push({ field, text: error.text, isHalfway: false });
      for (const editor of this.editors) editor.showFault(faults);
    }
    // An editor in use shows the fault itself, so the page's alert only speaks it.
    const isEchoed =
      faults.some((fault) => this.editors.some(({ side }) => side === fault.field)) &&
      anchor?.closest(".editor");
    find(this.root, "[role=alert]").classList.toggle("echoed", Boolean(isEchoed));
    if (faults.length || !this.isSound)
      setStatus(this.root, faults.length ? "error" : "ready", faults[0]?.text);
    if (anchor && place !== undefined)
      requestAnimationFrame(() =>
        scrollBy({ top: anchor.getBoundingClientRect().top - place, behavior: "instant" }),
      );
  }

  /** @type {(draft: Draft, cause: Cause) => Fault[]} those that are shown */
  #draw(draft, { isTyping = false, isComposing, field }) {
    const { inputs, root } = this;
    const labels = { disks: labelOf(inputs.disks), start: labelOf(inputs.start), goal: labelOf(inputs.goal) };
    const { puzzle, faults: all } = readDraft(draft, labels, this.mostDisks);
    const faults = all.filter(
      (fault) => !(isTyping && fault.isHalfway) && !(isComposing && fault.field === field),
    );
    [this.draft, this.puzzle, this.isSound, this.#isTyping] = [
      draft,
      puzzle ?? this.puzzle,
      Boolean(puzzle),
      isTyping,
    ];
    find(root, "[role=alert]").classList.remove("echoed");
    for (const name of /** @type {const} */ (["disks", ...SIDES])) {
      const text = name === "disks" ? draft.disks : draft[name].text;
      // Writing even the same text would move the caret, and end an input method's letter.
      if (inputs[name].value !== text) inputs[name].value = text;
      inputs[name].ariaInvalid = `${faults.some((fault) => fault.field === name)}`;
    }
    const applies = {
      fewer: sizeOf(draft) > 1,
      more: sizeOf(draft) < MOST_DISKS,
      "undo-change": this.#earlier.length > 0,
    };
    for (const [action, isOn] of Object.entries(applies))
      for (const button of root.querySelectorAll(`[data-action=${action}]`))
        enable(/** @type {HTMLElement} */ (button), isOn);
    const pegsMenu = this.#menu("pegs");
    if (pegsMenu) pegsMenu.value = `${draft.pegs}`;
    for (const side of SIDES) showPeg(this.#menu(NAMES[side][1]), positionOf(draft, side), draft.pegs);
    this.rules.show(draft);
    for (const editor of this.editors) editor.show(draft, faults);
    return faults;
  }
}

/** @type {(menu: HTMLSelectElement | null, position: number[], pegs: number) => void} */
function showPeg(menu, position, pegs) {
  if (!menu) return;
  // Translators: stands in a narrow menu of pegs when the disks are spread over several.
  const mixed = isTower(position) ? "" : pgettext("position", "Mixed");
  const other = position.includes(NOWHERE) ? "–" : mixed;
  if (menu.textContent !== PEGS.slice(0, pegs) + other) {
    menu.replaceChildren(...Array.from(PEGS.slice(0, pegs), (letter) => new Option(letter)));
    if (other) menu.append(Object.assign(new Option(other, ""), { disabled: true }));
  }
  menu.value = other ? "" : PEGS[position[0]];
}
