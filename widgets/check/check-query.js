// The address of a puzzle that is inferred from the list. It may still give the rules.
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
import { isClassic, NAMED_RULES } from "../../client/puzzle/puzzle.js";
import { namesPuzzle } from "../../client/runtime/puzzle-query.js";
import { toAscii } from "../../client/runtime/typed-input.js";

/** A list of allowed moves fits one number of pegs, while a name fits any. @param {string} rules */
const needsPegs = (rules) => Boolean(rules) && !(rules in NAMED_RULES);

/** @param {Setup} setup */
export function rulesQuery(setup) {
  const query = new URLSearchParams(isClassic(setup) ? {} : { rules: setup.rules });
  if (setup.pegs > 3 && needsPegs(setup.rules)) query.set("pegs", `${setup.pegs}`);
  return query;
}

/** @param {URLSearchParams} query */
export function leavesPuzzleOpen(query) {
  const rest = new URLSearchParams(query);
  rest.delete("rules");
  if (needsPegs(toAscii(query.get("rules") ?? "").toLowerCase())) rest.delete("pegs");
  return !namesPuzzle(rest);
}
