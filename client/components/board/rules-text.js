/** @import { Setup } from "../../puzzle/puzzle.js" */
import { pgettext } from "../../runtime/messages.js";

/** A short name for rules that are not the classic ones. @param {Setup} setup */
export function nameRules({ rules }) {
  if (rules === "adjacent") return pgettext("rules", "Adjacent");
  return rules === "cyclic" ? pgettext("rules", "Cyclic") : rules.replaceAll(",", " ");
}
