/** @import { Fault } from "./entry.js" */
import { _ } from "../../../client/runtime/messages.js";
import { shorten } from "../../../client/runtime/typed-input.js";

/** @type {Record<Fault["about"], (values: { value: string }) => string>} */
const TEXTS = {
  empty: () => _("This answer is empty."),
  "no-field": (values) => _("This record has no field “{value}”.", values),
  "not-json": () => _("This line is not JSON."),
  "not-table": (values) => _("This is not a table with a column “{value}”.", values),
  cells: () =>
    _("This row has more cells than the header. An answer with commas needs quotation marks around it."),
  puzzle: (values) => _("The puzzle of this row cannot be used: {value}", values),
  "other-puzzle": () => _("This game is not of the puzzle that was set."),
  damaged: () => _("This link was cut off or changed, so its game cannot be marked. Ask for it again."),
  newer: () => _("This link is from a later release of the site. Open it where it was made."),
  log: () => _("Rows of this trial are missing, changed or out of order."),
  encoding: () => _("This file is not UTF-8 text. Choose the encoding that it was saved in."),
  file: ({ value }) => value,
};

/** @param {Fault} fault */
export const describeFault = ({ about, value = "" }) =>
  TEXTS[about]({ value: about === "file" ? value : shorten(value) });
