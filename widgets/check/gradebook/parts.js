// A text of many answers that is no table: links a line each, and parts under the manual's separators.
/** @import { Entry } from "./entry.js" */
import { findLinks } from "../../../client/components/hand-in/link.js";
import { anyOf } from "../parser/vocabulary.js";
import { holdsMoves } from "./entry.js";

/** Each gives the name, and then what follows on its line. One of the first kind is enough. */
const SEPARATORS = [
  /^==> (.{1,300}) <== *()$/gm,
  // "ann.txt" or "--- ann.txt ---"
  /^[-=#*: ]{0,80}([\p{L}\p{N}_][\p{L}\p{N}_.()/\\-]{0,80}\.(?:txt|md|csv|json|out|log|html))[-=#*: ]*()$/gmu,
  // "Student 1:" or "## Pupil Ann"
  new RegExp(
    String.raw`^[-=#*[ ]{0,80}(${anyOf("pupil")}(?: ?#?\d{1,6}| [\p{L}][^:\n]{0,40}(?=:)))[-=#*\] ]*(?:[:：]\**(.*))?$`,
    "gimu",
  ),
  // "Name: Ann"
  new RegExp(
    String.raw`^[#* ]{0,9}${anyOf("pupil", "nameLabel")}[* ]{0,3}[:：][* ]{0,3}(\S.{0,79}?)[* ]*()$`,
    "gimu",
  ),
];

/** @type {(text: string) => Entry[] | undefined} */
export function readParts(text) {
  for (const pattern of SEPARATORS) {
    const heads = [...text.matchAll(pattern)];
    if (heads.length < (pattern === SEPARATORS[0] ? 1 : 2)) continue;
    const parts = heads.map(({ 0: whole, 1: name, 2: rest = "", index }, place) => {
      const own = text
        .slice(index + whole.length - rest.length, heads[place + 1]?.index)
        .replace(/^ *\n/, "");
      /** @type {Entry} */
      const entry = own.trim()
        ? { place: name, name, text: own }
        : { place: name, name, fault: { about: "empty" } };
      return entry;
    });
    // Above the first separator stands a title, or an answer that lacks one.
    const above = text.slice(0, heads[0].index);
    return findLinks(above).length || holdsMoves(above, 1) ? [{ place: "1", text: above }, ...parts] : parts;
  }
}

/** A line with no link gets its row too. What stands beside a link stays with it. @type {(text: string) => Entry[] | undefined} */
export function readLinkLines(text) {
  if (!findLinks(text).length) return;
  const lines = text.split("\n").map((line, index) => ({ place: `${index + 1}`, text: line }));
  // One link among other lines is one pupil's message.
  if (lines.filter((line) => findLinks(line.text).length).length < 2) return;
  return lines
    .filter((line) => line.text.trim())
    .map((line) => {
      const words = line.text.split(/([\s,;]+)/).filter((word) => !findLinks(word).length);
      const beside = words.join("").replace(/^[\s,;]+|[\s,;:]+$/g, "");
      return { ...line, row: beside ? { text: beside } : {} };
    });
}
