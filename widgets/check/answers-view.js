// The table of verdicts for a paste of many answers.
/** @import { Choice } from "./parser/reading.js" */
/** @import { Report } from "./worker.js" */

import { addSaying, create } from "../../client/runtime/elements.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { find } from "../../client/runtime/widget.js";
import { describeUnsure, VERDICT_NAMES } from "./verdict-text.js";

/**
 * @param {HTMLElement} root
 * @param {Report} report
 * @param {Choice} choice
 * @param {(answer: number) => void} onOpen
 */
export function showAnswers(root, { answers = [] }, choice, onOpen) {
  root.hidden = !answers.length;
  if (!root.children.length)
    root.innerHTML = '<h2></h2><p class="tally"></p><div class="rows"><table><tbody></table></div>';
  say(find(root, "h2"), ngettext("{count} answer", "{count} answers", answers.length));
  say(find(root, "p"), _("Each was checked by itself. Choose one to see why."));
  const rows = new DocumentFragment();
  for (const [index, { name, line, kind, isSure, read, firstIllegal }] of answers.entries()) {
    const row = rows.appendChild(create("tr"));
    Object.assign(row.dataset, { kind, certainty: isSure ? "sure" : "unsure" });
    const button = create("button", { type: "button", dir: "auto", onclick: () => onOpen(index) });
    button.ariaPressed = `${index === choice.answer}`;
    if (name) button.textContent = name;
    else say(button, _("Line {line}", { line }));
    row.appendChild(create("th", { scope: "row" })).append(button);
    const verdict = addSaying(row, "td", VERDICT_NAMES[kind]());
    if (!isSure) addSaying(verdict, "small", describeUnsure());
    if (firstIllegal) addSaying(verdict, "small", _("Move {step}", { step: firstIllegal }));
    addSaying(row, "td", ngettext("{count} move", "{count} moves", read));
  }
  find(root, "tbody").replaceChildren(rows);
}
