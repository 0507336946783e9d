// The fields under a puzzle of piles. Each edit gives the address's next query.
/** @import { Family } from "../../client/puzzle/piles/piles.js" */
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
    query.set(name, value);
    if (name === "disks") for (const other of ["pos", "goal"]) query.delete(other);
    else if (value) {
      // A whole position says how many sizes there are. Until then, the menu does.
      const unsized = new URLSearchParams(query);
      unsized.delete("disks");
      if (!catchRefusal(() => readPuzzle(family, unsized))) return onChange(unsized);
    } else if (family.usual.length > 1) query.set("disks", field(root, "disks").value);
    // Half a position is no fault yet.
    if (!typing) onChange(query);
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

/** A refused value stays in its field as it was written. @type {(root: HTMLElement, family: Family, query: URLSearchParams) => void} */
export function fillForm(root, family, query) {
  const values = { disks: "", pos: "", goal: "" };
  /** @param {URLSearchParams} source */
  const take = (source) =>
    catchRefusal(() => {
      const { sizes, start, goal } = readPuzzle(family, source);
      Object.assign(values, { disks: `${sizes}`, pos: writePiles(start), goal: writePiles(goal) });
    });
  if (take(query)) {
    take(new URLSearchParams({ disks: query.get("disks") ?? "" }));
    Object.assign(values, { pos: query.get("pos") || values.pos, goal: query.get("goal") || values.goal });
  }
  for (const [name, value] of Object.entries(values)) {
    const input = /** @type {HTMLInputElement | null} */ (root.querySelector(`[name=${name}]:not(:focus)`));
    if (input) input.value = value;
  }
}
