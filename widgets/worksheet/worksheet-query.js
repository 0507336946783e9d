// The teacher's choices as they are typed, and as an address's query. No DOM.
/** @import { Refusal } from "../../client/runtime/widget.js" */
import { catchRefusal } from "../../client/components/typed-form/typed-form.js";
import { readChoice } from "../../client/runtime/typed-choice.js";
import { parameter, readWhole, toAscii } from "../../client/runtime/typed-input.js";
import { FEWEST_DISKS, LARGEST_SEED, MOST_DISKS } from "./exercises.js";

/** @typedef {{ disks: number, seed: number, parts: string[] }} Choices */
/** What the form holds. Its seed may be faulty. @typedef {{ disks: number, seed: string, parts: string[] }} Draft */

/** An empty value would be an absent one, which means every part. */
const NO_PARTS = "none";

/** @type {(typed: string) => number} */
const readDisks = (typed) => Number(readWhole("disks", typed, FEWEST_DISKS, MOST_DISKS));

/** @type {(name: string, typed: string) => number} */
export const readSeed = (name, typed) => Number(readWhole(name, typed, 0, LARGEST_SEED));

/**
 * @param {string} typed
 * @param {string[]} offered
 */
function readParts(typed, offered) {
  const words = toAscii(typed).match(/[^\s,;、،]+/g) ?? [typed];
  const chosen = words.map((word) => readChoice("parts", word, [...offered, NO_PARTS]));
  return offered.filter((part) => chosen.includes(part));
}

/**
 * @param {Draft} draft
 * @param {string[]} offered
 */
export function writeDraft({ disks, seed, parts }, offered) {
  const query = new URLSearchParams({ disks: `${disks}`, seed });
  if (parts.length < offered.length) query.set("parts", parts.join() || NO_PARTS);
  return query;
}

/**
 * Each parameter is read on its own, so that one bad value does not lose the others.
 * @param {URLSearchParams} query
 * @param {Draft} usual with every part that is offered
 * @returns {{ draft: Draft, refusal?: Refusal }}
 */
export function readDraftQuery(query, usual) {
  const draft = { ...usual };
  /** @type {Record<string, (typed: string) => void>} */
  const fillers = {
    disks(typed) {
      draft.disks = readDisks(typed);
    },
    seed(typed) {
      // One that is refused stays in the field, to be corrected.
      draft.seed = typed;
      draft.seed = `${readSeed("seed", typed)}`;
    },
    parts(typed) {
      draft.parts = readParts(typed, usual.parts);
    },
  };
  const refusals = Object.entries(fillers).map(([name, fill]) =>
    catchRefusal(() => {
      const typed = parameter(query, name);
      if (typed) fill(typed);
    }),
  );
  return { draft, refusal: refusals.find(Boolean) };
}
