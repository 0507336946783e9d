// The first two stages alone, with lines in place of spans.
import { LineIndex } from "../../../widgets/check/excerpt.js";
import { chooseList } from "../../../widgets/check/parser/choose-list.js";
import { findLists } from "../../../widgets/check/parser/find-lists.js";
import { findPositions } from "../../../widgets/check/parser/lists/positions.js";
import { entriesIn, readList } from "../../../widgets/check/parser/read.js";

export function readMoves(typed, hints, choice = {}) {
  const text = typed.replace(/\r\n?/g, "\n");
  const lists = findLists(text, findPositions(text), hints);
  if (!lists.length) return { moves: { count: 0 }, broken: [], lines: [] };
  const { list } = chooseList(text, lists, hints);
  const reading = readList(text, list, choice, hints);
  const [index, entries] = [new LineIndex(text), entriesIn(list, reading.style)];
  return {
    ...reading,
    broken: reading.broken.map(({ at, length }) => ({
      line: index.lineAt(at),
      text: text.slice(at, at + length),
    })),
    lines: Array.from(reading.places.subarray(0, reading.moves.count), (place) =>
      index.lineAt(entries.get(place).at),
    ),
  };
}
