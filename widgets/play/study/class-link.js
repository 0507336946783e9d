// The teacher's form that makes a link to a list of trials.
/** @import { Puzzle } from "../../../client/puzzle/position.js" */
import { copy } from "../../../client/components/export/copy.js";
import { create } from "../../../client/runtime/elements.js";
import { _, say } from "../../../client/runtime/messages.js";
import { puzzleQuery } from "../../../client/runtime/puzzle-query.js";
import { control, enable, field, find, onAction, Refusal } from "../../../client/runtime/widget.js";
import { readSeries, seriesQuery, trialCode } from "./series.js";

const MARKUP = `<summary></summary><p></p>
<label><span></span><input type="text" name="trials" dir="ltr" placeholder="AAA-CCC,BCA-CCC" autocomplete="off" autocapitalize="characters" spellcheck="false"></label>
<div class="actions"><button type="button" data-action="add-trial"></button><button type="button" data-action="copy-study"></button></div>
<p role="status"></p><a href="?" dir="ltr" hidden></a>`;

export class ClassLink {
  element = create("details", { className: "class-link study", innerHTML: MARKUP });

  /** @param {() => Puzzle} chosen the puzzle in the form, whose pegs and rules all the trials take */
  constructor(chosen) {
    const { element } = this;
    const [list, status] = [field(element, "trials"), find(element, "[role=status]")];
    const link = /** @type {HTMLAnchorElement} */ (find(element, "a"));
    say(find(element, "summary"), _("Make a link for a class"));
    say(
      find(element, "p"),
      _("Set up a puzzle and add it, or type each start and goal. All take the pegs and rules chosen above."),
    );
    say(find(element, "label span"), _("Trials, in order"));
    say(control(element, "add-trial"), _("Add this puzzle"));
    say(control(element, "copy-study"), _("Copy the link"));

    function update() {
      let [address, fault] = ["", ""];
      try {
        const series = readSeries(list.value, puzzleQuery(chosen()));
        if (series.length)
          address = new URL(`?${seriesQuery(series)}`.replaceAll("%2C", ","), location.href).href;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fault = error.text;
      }
      Object.assign(link, { href: address, textContent: address, hidden: !address });
      enable(control(element, "copy-study"), Boolean(address));
      say(status, fault);
    }
    list.oninput = element.ontoggle = update;
    addEventListener("change", () => element.open && update());
    onAction(element, "add-trial", () => {
      list.value = [list.value.replace(/[\s,]+$/, ""), trialCode(chosen())].filter(Boolean).join();
      update();
    });
    onAction(element, "copy-study", () => copy(status, link.href));
  }
}
