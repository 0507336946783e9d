// How the pieces of piles are drawn and spoken of: balls, and disks of one colour or two.
// generator/figures/piles.py draws the same picture, and a test compares the two.
/** @import { Family, Piles } from "../../puzzle/piles/piles.js" */
/** @import { Look } from "./board.js" */
import { writePiles } from "../../puzzle/piles/piles.js";
import { PEGS } from "../../puzzle/position.js";
import { _ } from "../../runtime/messages.js";
import { isAnimated } from "./board.js";
import { diskColour, diskHeight, diskWidth, drawDisk, drawLabel, labelDisk, round } from "./disk-look.js";
import { describeMove, describeStack } from "./move-text.js";

const BALL = 120;
/** For a piece that was dragged to its place, and so has no flight. */
const TURN_MS = 240;

/** They differ in lightness too. @type {Record<string, string>} */
const COLOURS = {
  r: "oklch(70% 0.16 25)",
  g: "oklch(77% 0.15 148)",
  b: "oklch(84% 0.08 245)",
  y: "oklch(91% 0.13 98)",
};

/** The lower half of a disk. @type {(width: number, height: number, colour: string) => string} */
function drawUnderside(width, height, colour) {
  const [half, drop, corner] = [width / 2, height * 0.47, Math.min(height * 0.4, 12)];
  const arc = `A${round(corner)} ${round(corner)} 0 0 0`;
  const left = `V${round(drop - corner)}${arc} ${round(corner - half)} ${round(drop)}`;
  const right = `H${round(half - corner)}${arc} ${round(half)} ${round(drop - corner)}V0z`;
  return `<path d="M${round(-half)} 0${left}${right}" fill="${colour}"/>`;
}

/** @type {(family: Pick<Family, "name" | "pieces" | "room">) => Look<Piles, string>} */
export function pileLook({ name, pieces, room }) {
  const codes = Object.keys(pieces);
  const names = [...new Set(codes.map((code) => pieces[code].name))];
  const areBalls = !pieces[codes[0]].size;
  /** @type {(code: string) => number} */
  const numberOf = (code) => names.indexOf(pieces[code].name) + 1;
  /** @type {(number: number) => string} */
  const codeOf = (number) => `${codes.find((code) => numberOf(code) === number)}`;
  /** @type {(count: number) => number} */
  const height = (count) => (areBalls ? BALL : diskHeight(count));

  /** @type {(code: string, count: number) => string} */
  function drawPiece(code, count) {
    const { size, colour, moved } = pieces[code];
    if (areBalls) return `<circle r="${BALL / 2 - 1}" fill="${COLOURS[colour]}"/>${drawLabel(code, 72)}`;
    const sizes = pieces[codeOf(count)].size;
    const width = diskWidth(size, sizes, 3);
    let body = drawDisk(width, height(count), COLOURS[colour] ?? diskColour(size, sizes));
    if (moved !== code) body += drawUnderside(width, height(count), COLOURS[pieces[moved].colour]);
    return `<g data-face="${code}">${body}</g>${labelDisk(code, height(count))}`;
  }

  return {
    count: (piles) => piles.flat().length,
    pilesOf: (piles) => piles.map((pile) => pile.map(numberOf)),
    height,
    pegHeight: room.length ? (peg) => room[peg] * height(names.length) + 12 : undefined,
    draw: (number, count) => drawPiece(codeOf(number), count),
    turn(shapes, piles, milliseconds) {
      for (const code of piles.flat()) {
        const shape = shapes[numberOf(code) - 1];
        if (pieces[code].moved === code || shape.querySelector(`[data-face="${code}"]`)) continue;
        shape.innerHTML = drawPiece(code, shapes.length);
        // Upside down, its new look is its old one. It turns while it crosses.
        const frames = { scale: ["1 -1", "1 -1", "1 1", "1 1"] };
        const duration = milliseconds || TURN_MS;
        if (isAnimated(duration)) shape.children[0].animate(frames, { duration, easing: "ease-in-out" });
      }
    },
    describePeg: (piles, peg) => describeStack([...piles[peg]].reverse(), peg),
    describeMove: (move) =>
      areBalls
        ? _("Ball {ball}: {from} → {to}", { ball: move.disk, from: PEGS[move.from], to: PEGS[move.to] })
        : describeMove(move),
    toCode: writePiles,
    name: (start) => `${name}-${writePiles(start).replaceAll(",", "_")}`,
  };
}
