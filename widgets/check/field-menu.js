// The menu of a table's columns, of which one holds the answers.
/** @import { Result } from "./worker.js" */
import { _ } from "../../client/runtime/messages.js";
import { shorten } from "../../client/runtime/typed-input.js";
import { field, find } from "../../client/runtime/widget.js";

/** A column always has a name, so neither of these is one. */
const [NOT_CHOSEN, NO_TABLE] = ["", " "];

export class FieldMenu {
  /**
   * @param {HTMLElement} root
   * @param {(field: string) => void} onChoice "" if the text is no table
   */
  constructor(root, onChoice) {
    this.label = find(root, ".field-menu");
    this.menu = field(this.label, "field");
    this.menu.onchange = () => onChoice(this.menu.value === NO_TABLE ? "" : this.menu.value);
  }

  /** @type {(result: Pick<Result, "columns" | "field" | "count">, chosen?: string) => void} */
  show({ columns, field, count }, chosen) {
    if (chosen === "") return;
    this.label.hidden = columns.length < 2 && (count > 0 || !columns.length);
    const prompt = Object.assign(new Option(_("Choose a column"), NOT_CHOSEN), { disabled: true });
    const options = columns.map((name) => new Option(shorten(name), name));
    this.menu.replaceChildren(prompt, ...options, new Option(_("None: it is all one answer"), NO_TABLE));
    this.menu.value = field || NOT_CHOSEN;
  }

  hide() {
    this.label.hidden = true;
  }
}
