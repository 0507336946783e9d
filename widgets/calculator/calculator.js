/** @import { Typing } from "../../client/components/typed-form/typed-form.js" */
/** @import { Draft, Fault, Reading } from "./draft.js" */
/** @import { Task } from "./move-count.js" */
import { connectCopying } from "../../client/components/export/copy.js";
import { isUnfinished, showRefusal } from "../../client/components/typed-form/typed-form.js";
import { PEGS } from "../../client/puzzle/position.js";
import { isClassic } from "../../client/puzzle/puzzle.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { _, formatNumber, ngettext, say } from "../../client/runtime/messages.js";
import { MOST_DISKS } from "../../client/runtime/puzzle-query.js";
import { field, find, labelOf, pageLink } from "../../client/runtime/widget.js";
import { CalculatorForm } from "./calculator-form.js";
import { readDraft, readValue } from "./draft.js";
import { readDraftQuery, writeDraft } from "./draft-query.js";
import { showDuration } from "./duration.js";
import { movesFor, tallestFor, towerTiers } from "./move-count.js";
import { formula, SLOT, sayRounded, showDigits } from "./powers.js";

/** As many as 64 disks need: what fits one line of a phone. */
const HEADLINE_DIGITS = 20;
const LARGE_TYPE_DIGITS = 8;

/** @param {HTMLElement} root */
export function mount(root) {
  const loaded = readDraftQuery(currentQuery(root));
  let { draft } = loaded;
  let exactCount = "";
  const form = new CalculatorForm(root, edit);
  connectCopying(root, () => exactCount);
  form.show(draft);
  const first = read();
  // A parameter that no field can show, such as `per=week`, leaves no result until the first edit.
  if (loaded.fault) show({ ...(loaded.fault.name === first.fault?.name && first), fault: loaded.fault });
  else show(first);

  function read() {
    return readDraft(draft, (name) => labelOf(field(root, name)));
  }

  /** @param {Draft} change @param {Typing} [typing] */
  function edit(change, typing) {
    draft = { ...draft, ...change };
    setQuery(writeDraft(draft), root);
    form.show(draft);
    const reading = read();
    const isHalfway =
      typing &&
      typing.name === reading.fault?.name &&
      isUnfinished(typing, draft[typing.name], (text) => readValue(typing.name, text));
    show(isHalfway ? { ...reading, fault: undefined } : reading);
  }

  /** @param {Reading} reading */
  function show(reading) {
    const { task, pace, time, fault } = reading;
    for (const [selector, part] of Object.entries({ ".count": task, ".duration": pace, ".reach": time }))
      find(root, selector).classList.toggle("withdrawn", !part);
    if (task) showResults(task, reading);
    else clearHooks(root);
    // A script that reads the hook must not take a refused address for an answered one.
    if (fault) delete root.dataset.total;
    showFault(fault);
  }

  /** @param {Fault} [fault] */
  function showFault(fault) {
    root.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    if (fault) {
      const [input, alert] = [field(root, fault.name), find(root, "[role=alert]")];
      input.ariaInvalid = "true";
      if (input.form?.nextElementSibling !== alert) input.form?.after(alert);
    }
    showRefusal(root, fault?.refusal);
  }

  /** @param {Task} task @param {Reading} reading */
  function showResults(task, { pace, time }) {
    const total = movesFor(task);
    showCount(task, total);

    if (!pace) return;
    showDuration(find(root, ".duration strong"), { top: total * pace.bottom, bottom: pace.top });

    if (!time) return;
    const moves = (time.top * pace.top) / (time.bottom * pace.bottom);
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
    exactCount = `${total}`;
    const digits = exactCount.length;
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

/** @type {(task: Task) => string[][]} */
const rulesQuery = (task) =>
  isClassic(task) ? [] : Object.entries({ rules: task.rules, from: PEGS[task.from], to: PEGS[task.to] });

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
