// How a list was read, with the controls that change it.
/** @import { Choice, Role, Style } from "./parser/reading.js" */
/** @import { Marked as Report } from "./gradebook/mark.js" */

import { _, ngettext, say } from "../../client/runtime/messages.js";
import { attempt, field, find, Refusal } from "../../client/runtime/widget.js";

/** @type {(root: HTMLElement, name: string) => HTMLElement} */
const copyOf = (root, name) =>
  /** @type {HTMLElement} */ (
    /** @type {HTMLTemplateElement} */ (find(root, `template.${name}`)).content.children[0].cloneNode(true)
  );

export class ReadingView {
  /** @type {Role[]} */
  #roles = [];

  /**
   * @param {HTMLElement} root the checker
   * @param {(choice: Choice) => void} onChoice
   */
  constructor(root, onChoice) {
    this.panel = find(root, ".reading");
    this.form = find(this.panel, "form");
    this.values = find(this.form, ".values");
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.onchange = ({ target }) => attempt(root, () => onChoice(this.#choose(target)));
  }

  /**
   * @param {EventTarget | null} changed
   * @returns {Choice}
   */
  #choose(changed) {
    if (changed === field(this.form, "skipBroken")) return { readOn: field(this.form, "skipBroken").checked };
    const menus = [...this.values.querySelectorAll("select")];
    const at = menus.indexOf(/** @type {HTMLSelectElement} */ (changed));
    // A role that is taken is swapped, so one change turns From and To round.
    const holder = menus.find((menu) => menu !== changed && menu.value === menus[at]?.value);
    if (holder && holder.value !== "other") holder.value = this.#roles[at];
    const roles = menus.map((menu) => /** @type {Role} */ (menu.value));
    this.#roles = roles;
    if (!roles.includes("from") || !roles.includes("to"))
      throw new Refusal(_("Choose which value is the peg that a disk leaves, and which it lands on."));
    const typed = field(this.form, "pegNames").value;
    const pegNames = typed
      .split(/[,，、،]/.test(typed) ? /[,，、،]/ : /\s+/)
      .map((name) => name.trim())
      .filter(Boolean);
    if (pegNames.length < 2 || new Set(pegNames).size < pegNames.length)
      throw new Refusal(_("Give each peg a different name, with commas between them."));
    const diskNumbers = /** @type {Style["diskNumbers"]} */ (field(this.form, "diskNumbers").value);
    return { style: { roles, pegNames, diskNumbers } };
  }

  /** @type {(report: Report, choice: Choice) => void} */
  show(report, { readOn = false }) {
    const { reading, read } = report;
    const { panel, form, values } = this;
    say(find(panel, ".tally"), ngettext("{count} move was read.", "{count} moves were read.", read));
    form.hidden = !reading?.style.roles.length;
    if (!reading) return;
    const { style, example, broken, gap } = reading;
    this.#roles = style.roles;
    // Menus are kept where they can be, as one of them may have the focus.
    if (values.children.length !== style.roles.length)
      values.replaceChildren(...style.roles.map(() => copyOf(panel, "value")));
    for (const [index, role] of style.roles.entries()) {
      find(values.children[index], "code").textContent = example?.values[index] ?? "?";
      field(values.children[index], "role").value = role;
    }
    field(form, "pegNames").value = style.pegNames.join(", ");
    field(form, "diskNumbers").value = style.diskNumbers;
    find(form, ".disk-numbers").hidden = !style.roles.includes("disk");
    field(form, "skipBroken").checked = readOn;
    find(form, ".choice").hidden = !(broken.length || gap || readOn);
  }
}
