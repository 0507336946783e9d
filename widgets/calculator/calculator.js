/** @import { Task } from "./move-count.js" */
import { connectCopying } from "../../client/components/export/copy.js";
import { PEGS } from "../../client/puzzle/position.js";
import { isClassic } from "../../client/puzzle/puzzle.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { _, formatNumber, ngettext, say } from "../../client/runtime/messages.js";
import { MOST_DISKS } from "../../client/runtime/puzzle-query.js";
import { attempt, find, pageLink, setStatus } from "../../client/runtime/widget.js";
import { CalculatorForm, rulesQuery } from "./calculator-form.js";
import { showDuration } from "./duration.js";
import { movesFor, tallestFor, towerTiers } from "./move-count.js";
import { formula, SLOT, sayRounded, showDigits } from "./powers.js";

/** As many as 64 disks need: what fits one line of a phone. */
const HEADLINE_DIGITS = 20;
const LARGE_TYPE_DIGITS = 8;

/** @param {HTMLElement} root */
export function mount(root) {
  const form = new CalculatorForm(root, () => calculate() && setQuery(form.query(), root));
  connectCopying(root, () => root.dataset.total ?? "");

  if (attempt(root, () => form.load(currentQuery(root)))) calculate();
  else withdraw(find(root, "form"));

  function calculate() {
    root.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    for (const result of root.querySelectorAll(".result")) result.classList.remove("withdrawn");
    const accepted = attempt(root, () => {
      try {
        showResults();
      } catch (error) {
        // Before the alert is shown, since showing it scrolls to it.
        form.lastRead.ariaInvalid = "true";
        withdraw(/** @type {HTMLElement} */ (form.lastRead.form));
        throw error;
      }
    });
    if (accepted) setStatus(root, "ready");
    return accepted;
  }

  /**
   * Each result depends on the fields above it, so a fault takes away only what follows.
   * @param {HTMLElement} fields
   */
  function withdraw(fields) {
    fields.after(find(root, "[role=alert]"));
    for (const result of root.querySelectorAll(".result")) {
      const follows = fields.compareDocumentPosition(result) & Node.DOCUMENT_POSITION_FOLLOWING;
      result.classList.toggle("withdrawn", follows > 0);
    }
    if (root.querySelector(".count.withdrawn")) clearHooks(root);
  }

  function showResults() {
    const task = form.task();
    const total = movesFor(task);
    showCount(task, total);

    const pace = form.pace();
    showDuration(find(root, ".duration strong"), { top: total * pace.bottom, bottom: pace.top });

    const time = form.time();
    const moves = (time.top * pace.top) / (time.bottom * pace.bottom);
    form.inflectUnits();
    const tallest = tallestFor(task, moves);
    say(
      find(root, ".reach strong"),
      tallest === undefined
        ? _("The start is already the goal.")
        : ngettext("{count} disk", "{count} disks", tallest),
    );
    say(
      find(root, ".reach small"),
      ngettext("There is time for {count} move.", "There is time for {count} moves.", moves),
    );
  }

  /**
   * @param {Task} task
   * @param {bigint} total
   */
  function showCount(task, total) {
    const { disks, pegs } = task;
    const digits = `${total}`.length;
    const rounded = digits > HEADLINE_DIGITS;
    const [headline, exact] = [find(root, ".count strong"), find(root, ".digits")];
    Object.assign(root.dataset, { total, optimal: pegs <= 4 ? "proven" : "unproven" });

    // A rounded count takes the plural of a round number.
    if (rounded)
      sayRounded(headline, ngettext("{count} move", "{count} moves", 1000000, { count: SLOT }), total);
    else say(headline, ngettext("{count} move", "{count} moves", total));
    find(root, ".answer").classList.toggle("long", digits > LARGE_TYPE_DIGITS);
    find(root, ".sum").replaceChildren(formula(sumOf(task)));
    say(find(root, ".length"), ngettext("{count} digit", "{count} digits", digits));
    exact.hidden = !rounded;
    if (rounded) showDigits(exact, total);

    const link = pageLink(root, ".actions a");
    link.hidden = disks > MOST_DISKS || pegs > PEGS.length;
    link.search = link.hidden
      ? ""
      : `${new URLSearchParams([["disks", `${disks}`], ["pegs", `${pegs}`], ...rulesQuery(task)])}`;
  }
}

/** Most other rules have a recurrence and no short formula. @type {(task: Task) => string} */
function sumOf(task) {
  const { disks, pegs, rules, from, to } = task;
  if (rules === "adjacent" && from !== to) return from + to === 2 ? `3^${disks} − 1` : `(3^${disks} − 1) / 2`;
  if (!isClassic(task)) return "";
  if (pegs === 3) return `2^${disks} − 1`;
  const terms = towerTiers(disks, pegs).map((tier) => `${formatNumber(tier.disks)}×2^${tier.power}`);
  if (terms.length > 5) terms.splice(2, terms.length - 4, "…");
  return terms.join(" + ");
}
