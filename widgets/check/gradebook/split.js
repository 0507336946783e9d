// Proposes how a text that looks like several answers could be parted. Only the user can accept that.
/** @import { Entry } from "./entry.js" */
import { ANNOUNCES, SENSES } from "../parser/vocabulary.js";
import { withoutThinking } from "../prover/answer.js";
import { holdsMoves } from "./entry.js";

const LONGEST = 2_000_000;
const SAMPLED = 8;
const LONGEST_NAME = 40;
/** "Ann:", "**Ann:** A to B", or a name and a tab. */
const LABELLED = /^[-#*\s]{0,9}(\p{L}[^:：\t]{0,40}?)[* ]{0,3}[:：\t]\**(.*)/u;
/** Two numbers or two pegs' letters, an arrow or a tag. */
const LIKE_A_MOVE = /(?:\d+\b|(?<![A-Za-z])[A-H](?![a-z])).*(?:\b\d|(?<![a-z])[A-H](?![A-Za-z]))|[<>→]/;

/** @param {string} words */
function couldBeName(words) {
  const isOfPuzzle = words
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => word.length > 3 && SENSES.has(word));
  return /\p{L}{2}/u.test(words) && words.length <= LONGEST_NAME && !isOfPuzzle && !LIKE_A_MOVE.test(words);
}

/** @type {(lines: string[]) => Entry[]} */
function splitAtNames(lines) {
  /** @type {{ place: string, name?: string, text: string }[]} */
  const parts = [{ place: "1", text: "" }];
  for (const [index, line] of lines.entries()) {
    const followsAnswer = !lines[index - 1]?.trim() || LIKE_A_MOVE.test(lines[index - 1]);
    const [, label, rest = ""] = LABELLED.exec(line) ?? [];
    const name =
      label ?? (followsAnswer ? line.replace(/^[-=#*\s]+/, "").replace(/[-=#*\s]{1,80}$/, "") : "");
    if (couldBeName(name)) parts.push({ place: `${index + 1}`, name, text: rest && `${rest}\n` });
    else parts[parts.length - 1].text += `${line}\n`;
  }
  return parts.filter(({ name, text }) => name || text.trim());
}

/** @type {(lines: string[]) => Entry[]} */
function splitAtEmptyLines(lines) {
  /** @type {{ place: string, text: string }[]} */
  const parts = [];
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    if (!lines[index - 1]?.trim()) parts.push({ place: `${index + 1}`, text: "" });
    parts[parts.length - 1].text += `${line}\n`;
  }
  return parts;
}

/** @type {(lines: string[]) => Entry[]} */
const splitAtLines = (lines) =>
  lines.flatMap((text, index) => (text.trim() ? { place: `${index + 1}`, text } : []));

/** @type {(text: string) => Entry[] | undefined} */
export function proposeSplit(text) {
  if (text.length > LONGEST) return;
  const lines = withoutThinking(text).split("\n");
  for (const split of [splitAtNames, splitAtEmptyLines, splitAtLines]) {
    const parts = split(lines);
    if (parts.length < 2) continue;
    const sample = parts.slice(0, SAMPLED);
    const lists = sample.filter((part) => holdsMoves(part.text ?? "")).length;
    if (lists >= 2 && lists * 2 >= sample.length) return parts;
  }
}

/**
 * The last mark outranks its drafts, but not other pupils' marks, each alone under a name.
 * @param {string} text
 */
export function areMarksUnderNames(text) {
  if (text.length > LONGEST || (text.match(/<answer>|moves\s*=\s*\[/gi) ?? []).length < 2) return false;
  const named = splitAtNames(withoutThinking(text).split("\n")).filter(({ name }) => name);
  const isMarkAlone = (/** @type {Entry} */ part) =>
    /^\s*(?:<answer>[^<]*<\/answer>|moves\s*=\s*\[\P{L}*\])\s*$/iu.test(part.text ?? "");
  return (
    named.filter((part) => isMarkAlone(part) && !ANNOUNCES.test(`${part.name}`)).length > 1 &&
    isMarkAlone(named[named.length - 1])
  );
}
