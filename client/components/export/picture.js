// A board as a PNG, for slides. It is dark on white, whatever the page's colours.
/** @import { Board } from "../board/board.js" */
/** @import { Player } from "../player/player.js" */
import { save } from "./download.js";

const [WIDTH, HEIGHT] = [1920, 1080];
const LOOK = `svg { background: #fff; fill: #241f1a; font: 600 16px sans-serif; text-anchor: middle }
.wood { fill: #b9a283 } .peg-name { font-size: 26px } .ways { fill: none; stroke: #6b6258; stroke-width: 3 }`;

/** Two puzzles get two names. @type {(board: Board<any, any>, player: Player<any, any>) => string} */
function namePicture({ look }, { solution, step }) {
  const { pegs, rules = "classic" } = solution;
  const parts = ["hanoi", look.name(solution.positionAt(0n))];
  if (pegs > 3) parts.push(`${pegs}-pegs`);
  if (rules !== "classic") parts.push(rules.replaceAll(",", "-"));
  return `${parts.join("-").slice(0, 120)}-step-${step}.png`;
}

/** @type {(board: Board<any, any>, player: Player<any, any>) => Promise<void>} */
export async function savePicture(board, player) {
  const name = namePicture(board, player);
  const shapes = `<style>${LOOK}</style>${board.svg.innerHTML}`;
  const { y, height } = board.svg.viewBox.baseVal;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 ${y - 20} 640 ${height + 50}" width="${WIDTH}" height="${HEIGHT}">${shapes}</svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.toBlob((file) => file && save(name, file));
}
