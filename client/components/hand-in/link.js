// The link that a pupil hands in. It is stored data; docs/formats.md has the format.
/** @import { Move, Puzzle } from "../../puzzle/position.js" */
import { puzzleKey } from "../../puzzle/puzzle.js";
import { puzzleParameters, readPuzzleFrom } from "../../runtime/puzzle-query.js";
import { Refusal } from "../../runtime/widget.js";
import { crc32, packBits, packText, unpackBits, unpackText } from "./bits.js";

/** @typedef {{ name: string, puzzle: Puzzle, moves: Move[] }} HandIn */
/** The name is given if it can still be read. @typedef {{ fault: "damaged" | "newer", name?: string }} BadLink */

export const LONGEST_NAME = 80;
const VERSION = 1;
/** From the "?" on, since it does not matter where the site is. A platform may add parameters of its own. */
const LINK = /\?(?:[\w=&;%,.+-]{0,400}[&;])?handin=[\w=&;%,.+-]*(?:#[\w.-]*)?/g;
/** The name, the moves and the checksum. A sentence's full stop may follow. */
const FRAGMENT = /^([\w-]*)\.([\w-]*)\.([0-9a-f]{8})\.*$/;

/** AB, AC, BC and so on. The first is no move, and pads the last character. @param {number} pegs */
function pairsOf(pegs) {
  const pairs = [[0, 0]];
  for (let one = 0; one < pegs; one++)
    for (let other = one + 1; other < pegs; other++) pairs.push([one, other]);
  return { pairs, width: Math.ceil(Math.log2(pairs.length)) };
}

/** @type {(puzzle: Puzzle, name: string, moves: string) => string} */
const checksum = (puzzle, name, moves) => crc32(`${puzzleKey(puzzle)} ${name} ${moves}`);

/** What follows the address of /check/, from its "?". @param {HandIn} handIn of a legal game */
export function writeLink({ name, puzzle, moves }) {
  const { pairs, width } = pairsOf(puzzle.pegs);
  const numbers = moves.map(({ from, to }) =>
    pairs.findIndex((pair) => pair.includes(from) && pair.includes(to)),
  );
  const [packedName, packedMoves] = [packText(name.trim().slice(0, LONGEST_NAME)), packBits(numbers, width)];
  const query = [["handin", VERSION], ...puzzleParameters(puzzle)].map(
    ([key, value]) => `${key}=${encodeURIComponent(value)}`,
  );
  return `?${query.join("&")}#${packedName}.${packedMoves}.${checksum(puzzle, packedName, packedMoves)}`;
}

/** Between two pegs only the smaller top disk can move. @type {(packed: string, puzzle: Puzzle) => Move[] | undefined} */
function unpackMoves(packed, { pegs, start }) {
  const { pairs, width } = pairsOf(pegs);
  const position = [...start];
  const moves = [];
  for (const number of unpackBits(packed, width).filter(Boolean)) {
    const pair = pairs[number] ?? [];
    const index = position.findIndex((peg) => pair.includes(peg));
    if (index < 0) return;
    const from = position[index];
    position[index] = pair[0] + pair[1] - from;
    moves.push({ disk: index + 1, from, to: position[index] });
  }
  return moves;
}

/** Each link in a text, once. @param {string} text */
export function findLinks(text) {
  if (!text.includes("handin")) return [];
  // A mail filter wraps a link in one of its own, with these four signs escaped.
  const plain = text.replace(/%(?:3F|3D|26|23)|%25(?=2C)/gi, (sign) => decodeURIComponent(sign));
  return [...new Set(plain.match(LINK))];
}

/** @type {(link: string) => HandIn | BadLink} */
export function readLink(link) {
  const [search, fragment = ""] = link.slice(1).split("#");
  const values = Object.fromEntries(
    search
      .replace(/%2C/gi, ",")
      .split(/&(?:amp;)?/)
      .map((pair) => pair.split("=")),
  );
  if (Number(values.handin) > VERSION) return { fault: "newer" };
  const name = fragment.includes(".") ? unpackText(fragment.split(".")[0]) : undefined;
  const [, packedName, packedMoves, sum] = FRAGMENT.exec(fragment) ?? [];
  try {
    const puzzle = readPuzzleFrom((key) => values[key] ?? "");
    const moves = sum === checksum(puzzle, packedName, packedMoves) && unpackMoves(packedMoves, puzzle);
    if (moves && name !== undefined) return { name, puzzle, moves };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return { fault: "damaged", name };
}
