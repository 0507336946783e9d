// The guesses on which an unsure verdict rests, each with a way to change it.
/** @import { Report } from "./check-text.js" */
/** @import { Doubt } from "./prover/prove.js" */

import { addSaying, create } from "../../client/runtime/elements.js";
import { pgettext, say } from "../../client/runtime/messages.js";
import { find } from "../../client/runtime/widget.js";
import { askAbout } from "./doubt-text.js";

/**
 * @param {HTMLElement} panel the `.doubts` of widgets/check/check.html
 * @param {Report} report
 * @param {(doubt: Doubt) => void} onChange
 */
export function showDoubts(panel, report, onChange) {
  panel.hidden = !report.doubts.length;
  const items = report.doubts.map((doubt) => {
    const { question, guess } = askAbout(doubt, report);
    const [item, words] = [create("li"), create("p")];
    addSaying(words, "span", question);
    addSaying(words.appendChild(create("b")), "bdi", guess);
    const change = create("button", { type: "button", value: doubt, onclick: () => onChange(doubt) });
    say(change, pgettext("a guess of the checker", "Change"));
    item.append(words, change);
    return item;
  });
  find(panel, "ul").replaceChildren(...items);
}
