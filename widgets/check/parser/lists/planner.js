// A planner's step, such as (move d1 d2 peg3), names what a disk leaves and what it lands on: a disk or a peg.
/** @import { Hints } from "../reading.js" */
/** @import { Source } from "./list.js" */
import { Entries } from "../entries.js";
import { diskNumbersOf } from "../style/styles.js";
import { anyOf, english, NAMES_BY_PLACE } from "../vocabulary.js";

const DISK = `${english("diskInitial", "disk")}[_-]?`;
const SUPPORT = String.raw`[ ,]{1,3}([\w-]{1,16})`;
/** "(move d1 d2 peg3)" or "move-disk(disk_1, disk_2, right)". */
const STEP = new RegExp(
  String.raw`\b${anyOf("move")}[\w-]{0,9}[ (]{1,3}(${DISK}\d{1,2})${SUPPORT}${SUPPORT} ?(?:\)|$)`,
  "gim",
);
const DISK_NAME = new RegExp(String.raw`^${DISK}(\d+)$`, "i");

/** @param {string} name @returns {number} NaN for a peg */
const diskIn = (name) => Number(DISK_NAME.exec(name)?.[1] ?? NaN);

/**
 * @param {string} text
 * @param {Hints} hints
 * @returns {Source | undefined} nothing unless some step rests a disk on a disk
 */
export function sourceOfPlan(text, hints) {
  const steps = [...text.matchAll(STEP)];
  const supports = steps.flatMap((step) => step.slice(2));
  if (!supports.some((name) => diskIn(name) >= 0)) return;
  const pegNames = namesInOrder(
    supports.filter((name) => Number.isNaN(diskIn(name))).map((name) => name.toLowerCase()),
  );
  const diskNumbers = diskNumbersOf(steps.map((step) => `${diskIn(step[1])}`));
  const first = Number(diskNumbers === "from-0");
  /** The peg of each disk that has moved. @type {number[]} */
  const moved = [];
  /** @param {string} name */
  function pegOf(name) {
    const disk = diskIn(name) + first;
    return Number.isNaN(disk)
      ? pegNames.indexOf(name.toLowerCase())
      : (moved[disk] ?? hints.start?.[disk - 1] ?? 0);
  }
  const entries = new Entries();
  for (const step of steps) {
    const [disk, from, to] = [diskIn(step[1]) + first, pegOf(step[2]), pegOf(step[3])];
    entries.add({ at: step.index, length: step[0].length, disk, from, to, step: NaN });
    moved[disk] = to;
  }
  return { style: { roles: [], pegNames, diskNumbers }, read: () => entries, valuesAt: () => [] };
}

/** A short plan need not name every peg. @param {string[]} written */
function namesInOrder(written) {
  const names = [...new Set(written)].sort();
  const stem = names[0]?.slice(0, -1) ?? "";
  const rows = [
    NAMES_BY_PLACE.map(([name]) => name),
    ...["123", "012", "abc"].map((row) => [...row].map((mark) => stem + mark)),
  ];
  return rows.find((row) => names.every((name) => row.includes(name))) ?? names;
}
