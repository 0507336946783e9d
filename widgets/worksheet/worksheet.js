// The form above the sheets, kept in step with the address.
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { parameter, toAscii } from "../../client/runtime/typed-input.js";
import {
  attempt,
  control,
  enable,
  field,
  find,
  labelOf,
  onAction,
  setStatus,
} from "../../client/runtime/widget.js";
import { finishingExercises } from "./exercises.js";
import { showSheets } from "./sheets.js";
import { readDisks, readParts, readSeed, worksheetQuery } from "./worksheet-query.js";

const LARGEST_SHORT_SEED = 99999;

/**
 * A seed that is short enough to copy from paper. Few disks allow few sets, so two seeds can give the same.
 * @param {number} disks
 * @param {number} shown
 */
function anotherSeed(disks, shown) {
  for (;;) {
    const seed = 1 + Math.floor(Math.random() * LARGEST_SHORT_SEED);
    if (`${finishingExercises(disks, seed)}` !== `${finishingExercises(disks, shown)}`) return seed;
  }
}

/** @param {HTMLElement} root */
export function mount(root) {
  const form = find(root, "form");
  const [disks, seed] = [field(root, "disks"), field(root, "seed")];
  const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=parts]")]);
  const offered = boxes.map((box) => box.value);

  /** @param {string} seedName what a refusal calls the seed */
  function show(seedName) {
    const choices = {
      disks: Number(disks.value),
      seed: readSeed(seedName, toAscii(seed.value) ? seed.value : seed.defaultValue),
      parts: boxes.filter((box) => box.checked).map((box) => box.value),
    };
    showSheets(root, choices);
    setStatus(root, "ready");
    return choices;
  }

  function followForm() {
    const accepted = attempt(root, () => setQuery(worksheetQuery(show(labelOf(seed)), offered), root));
    enable(control(root, "print"), accepted && Boolean(root.dataset.parts));
  }

  function followAddress() {
    /** @type {Record<string, (typed: string) => void>} */
    const fillers = {
      disks(typed) {
        disks.value = `${readDisks(typed)}`;
      },
      seed(typed) {
        // One that is refused stays in the field, to be corrected.
        seed.value = typed;
        seed.value = `${readSeed("seed", typed)}`;
      },
      parts(typed) {
        const parts = readParts(typed, offered);
        for (const box of boxes) box.checked = parts.includes(box.value);
      },
    };
    // Each is read on its own, so that one bad value does not lose the others.
    const results = Object.entries(fillers).map(([name, fill]) =>
      attempt(root, () => {
        const typed = parameter(currentQuery(root), name);
        if (typed) fill(typed);
      }),
    );
    const accepted = results.every(Boolean) && attempt(root, () => show("seed"));
    enable(control(root, "print"), accepted && Boolean(root.dataset.parts));
  }

  form.addEventListener("change", followForm);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    followForm();
  });
  onAction(root, "new", () => {
    seed.value = `${anotherSeed(Number(disks.value), Number(root.dataset.seed))}`;
    followForm();
  });
  onAction(root, "print", () => window.print());
  followAddress();
}
