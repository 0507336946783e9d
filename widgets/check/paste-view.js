// The paste with its line numbers: the list that was checked, the other lists, and the fault.
/** @import { ShownLine } from "./excerpt.js" */
/** @import { Choice, Reason } from "./parser/reading.js" */
/** @import { Marked as Report } from "./gradebook/mark.js" */

import { addSaying, create } from "../../client/runtime/elements.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { find } from "../../client/runtime/widget.js";
import { describeLines } from "./verdict-text.js";

/** @type {(text: ShownLine["text"]) => (string | HTMLElement)[]} */
export const marked = ([before, fault, after]) =>
  fault ? [before, create("mark", { textContent: fault }), after] : [before];

/** @type {Record<Reason, () => string>} */
const REASONS = {
  only: () => "",
  announced: () => _("The text holds several lists, and presents this one as its answer."),
  last: () => _("The text holds several lists, and this is the last."),
  longest: () => _("The text holds several lists. Those after this one are only parts or examples."),
  picked: () => _("You chose this list."),
};

export class PasteView {
  /**
   * @param {HTMLElement} root
   * @param {(change: Choice) => void} onChoice
   */
  constructor(root, onChoice) {
    this.root = root;
    this.onChoice = onChoice;
    this.lines = find(root, ".paste");
  }

  /** @type {(report: Report, choice: Choice) => void} */
  show({ reading, candidates, excerpt }, { leftOut = [] }) {
    const focused =
      this.root.contains(document.activeElement) && document.activeElement?.getAttribute("value");
    say(find(this.root, ".why-chosen"), REASONS[reading?.reason ?? "only"]());
    const lists = find(this.root, ".candidates");
    lists.hidden = candidates.length < 2;
    lists.replaceChildren();
    for (const { at, moves, isChosen, ...lines } of candidates) {
      const button = lists.appendChild(create("button", { type: "button", value: `list ${at}` }));
      addSaying(button, "b", ngettext("{count} move", "{count} moves", moves));
      addSaying(button, "small", describeLines(lines));
      button.setAttribute("aria-pressed", `${isChosen}`);
      button.onclick = () => this.onChoice({ list: at, style: undefined });
    }
    const { scrollTop } = this.lines;
    this.lines.replaceChildren(
      ...excerpt.lines.map((each, index) => this.#item(each, excerpt.lines[index - 1], leftOut)),
    );
    const again = /** @type {HTMLElement | null} */ (this.root.querySelector(`button[value="${focused}"]`));
    again?.focus({ preventScroll: true });
    if (again && this.lines.contains(again)) this.lines.scrollTop = scrollTop;
    else this.#scrollToFault();
  }

  /** Brings the fault into view. */
  reveal() {
    this.#scrollToFault();
    this.lines.scrollIntoView({ block: "center" });
    const button = /** @type {HTMLElement | null} */ (this.lines.querySelector("li:has(mark) button"));
    (button ?? this.lines).focus({ preventScroll: true });
  }

  #scrollToFault() {
    const item = /** @type {HTMLElement | null} */ (
      this.lines.querySelector("mark") ?? this.lines.querySelector("[data-kind=move]")
    );
    this.lines.scrollTop = (item?.offsetTop ?? 0) - this.lines.clientHeight / 3;
  }

  /** @type {(shown: ShownLine, before: ShownLine | undefined, leftOut: number[]) => HTMLElement} */
  #item({ line, text, kind }, before, leftOut) {
    const item = create("li", { value: line });
    item.dataset.kind = kind;
    item.classList.toggle("after-gap", line > (before?.line ?? 0) + 1);
    const words = create("span", { dir: "auto" });
    words.append(...marked(text));
    item.append(create("small", { textContent: `${line}` }), words);
    if (!kind) return item;
    const isOut = kind === "left-out";
    const title = isOut ? _("Put line {line} back", { line }) : _("Leave out line {line}", { line });
    const toggle = create("button", {
      type: "button",
      value: `line ${line}`,
      ariaLabel: title,
    });
    say(toggle, isOut ? title : _("Leave out"));
    toggle.onclick = () =>
      this.onChoice({ leftOut: isOut ? leftOut.filter((other) => other !== line) : [...leftOut, line] });
    item.append(toggle);
    return item;
  }
}
