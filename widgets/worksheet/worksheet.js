// The form above the sheets. The fields, the sheets and the address are all drawn from one draft.
/** @import { Typing } from "../../client/components/typed-form/typed-form.js" */
/** @import { Draft } from "./worksheet-query.js" */
import {
  catchRefusal,
  isUnfinished,
  showRefusal,
  watchEdits,
} from "../../client/components/typed-form/typed-form.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { toAscii } from "../../client/runtime/typed-input.js";
import { control, enable, field, labelOf, onAction } from "../../client/runtime/widget.js";
import { finishingExercises } from "./exercises.js";
import { showSheets } from "./sheets.js";
import { readDraftQuery, readSeed, writeDraft } from "./worksheet-query.js";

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
  const [disks, seed] = [field(root, "disks"), field(root, "seed")];
  const boxes = /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("[name=parts]")]);
  const offered = boxes.map((box) => box.value);
  const usual = { disks: Number(root.dataset.disks), seed: seed.defaultValue, parts: offered };
  const loaded = readDraftQuery(currentQuery(root), usual);
  let { draft } = loaded;

  /** @param {string} text */
  const toSeed = (text) => readSeed(labelOf(seed), toAscii(text) ? text : usual.seed);

  /** @param {boolean} isSound */
  function show(isSound) {
    disks.value = `${draft.disks}`;
    // Writing even the same text would end an input method's word.
    if (seed.value !== draft.seed) seed.value = draft.seed;
    for (const box of boxes) box.checked = draft.parts.includes(box.value);
    if (isSound) showSheets(root, { ...draft, seed: toSeed(draft.seed) });
    root.classList.toggle("withdrawn", !isSound);
    enable(control(root, "print"), isSound && draft.parts.length > 0);
  }

  /** @param {Partial<Draft>} change @param {Typing} [typing] */
  function edit(change, typing) {
    draft = { ...draft, ...change };
    const refusal = catchRefusal(() => toSeed(draft.seed));
    setQuery(writeDraft(refusal ? draft : { ...draft, seed: `${toSeed(draft.seed)}` }, offered), root);
    show(!refusal);
    showRefusal(root, typing && isUnfinished(typing, draft.seed, toSeed) ? undefined : refusal);
  }

  watchEdits(root, (target, typing) => {
    if (target === seed) edit({ seed: seed.value }, typing);
    else if (target === disks) edit({ disks: Number(disks.value) });
    else edit({ parts: boxes.filter((box) => box.checked).map((box) => box.value) });
  });
  onAction(root, "new", () => edit({ seed: `${anotherSeed(draft.disks, Number(root.dataset.seed))}` }));
  onAction(root, "print", () => window.print());
  show(!loaded.refusal);
  showRefusal(root, loaded.refusal);
}
