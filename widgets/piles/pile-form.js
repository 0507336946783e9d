// The fields under a puzzle of piles. Each edit gives the address's next query.
/** @import { Family } from "../../client/puzzle/piles/piles.js" */
/** @import { PilePuzzle } from "./read-puzzle.js" */
import { catchRefusal, watchEdits } from "../../client/components/typed-form/typed-form.js";
import { writePiles } from "../../client/puzzle/piles/piles.js";
import { field, find, onOptionalAction } from "../../client/runtime/widget.js";
import { listProblems } from "./random-problem.js";
import { readPuzzle } from "./read-puzzle.js";

/**
 * @param {HTMLElement} root
 * @param {Family} family
 * @param {() => URLSearchParams} current
 * @param {(query: URLSearchParams) => void} onChange
 */
export function connectForm(root, family, current, onChange) {
  watchEdits(find(root, "form:not(.go-to)"), ({ name, value }, typing) => {
    if (name === "length") return;
    const query = current();
    for (const other of name === "disks" ? ["pos", "goal"] : ["disks"]) query.delete(other);
    query.set(name, value);
    // Half a position is no fault yet.
    if (!typing || (value && !catchRefusal(() => readPuzzle(family, query)))) onChange(query);
  });
  onOptionalAction(root, "random", () => {
    const { start } = readPuzzle(family, new URLSearchParams());
    const problems = listProblems(family, start, Number(field(root, "length").value));
    const [pos, goal] = problems[Math.floor(Math.random() * problems.length)].map(writePiles);
    const query = current();
    query.set("pos", pos);
    query.set("goal", goal);
    onChange(query);
    find(root, ".answer").scrollIntoView({ block: "nearest" });
  });
}

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} query a refused value stays in its field as it was written
 * @param {PilePuzzle} [puzzle] if it could be read
 */
export function fillForm(root, query, puzzle) {
  const values = puzzle
    ? { disks: `${puzzle.sizes}`, pos: writePiles(puzzle.start), goal: writePiles(puzzle.goal) }
    : { pos: query.get("pos"), goal: query.get("goal") };
  for (const [name, value] of Object.entries(values)) {
    const input = /** @type {HTMLInputElement | null} */ (root.querySelector(`[name=${name}]:not(:focus)`));
    if (input && value) input.value = value;
  }
}
