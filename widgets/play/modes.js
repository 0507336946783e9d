// Which kind of game an address asks for.
import { _ } from "../../client/runtime/messages.js";
import { readChoice } from "../../client/runtime/typed-choice.js";
import { parameter, shorten, toAscii } from "../../client/runtime/typed-input.js";
import { Refusal } from "../../client/runtime/widget.js";

/** @type {(query: URLSearchParams, name: string) => string} */
const firstValue = (query, name) => query.getAll(name).map(toAscii).find(Boolean) ?? "";

/** Even a mistyped value gives nothing away. @param {URLSearchParams} query */
export const withholdsHelp = (query) => Boolean(firstValue(query, "help"));

/** @param {URLSearchParams} query */
export function asksForStudy(query) {
  const mode = firstValue(query, "mode");
  return mode ? mode.toLowerCase() === "study" : Boolean(firstValue(query, "trials"));
}

/** @param {URLSearchParams} query */
export const asksForHomework = (query) => withholdsHelp(query) && !asksForStudy(query);

/** Throws a Refusal if `help` or `mode` is mistyped. @param {URLSearchParams} query */
export function checkModes(query) {
  const [help, mode] = ["help", "mode"].map((name) => parameter(query, name));
  if (help) readChoice("help", help, ["none"]);
  if (mode && !asksForStudy(query))
    throw new Refusal(_("“mode” has “{value}”. It can only be “study”.", { value: shorten(mode) }));
}
