// The map follows the player: its route, its two ends and the position on the board.
/** @import { Position } from "../../client/puzzle/position.js" */
/** @import { Player } from "../../client/components/player/player.js" */

import { PEGS, toCode } from "../../client/puzzle/position.js";
import { CLASSIC } from "../../client/puzzle/puzzle.js";
import { find } from "../../client/runtime/widget.js";
import { routeOf } from "./layout.js";
import { lineThrough, mapShapes, spotOf } from "./map-drawing.js";

/** @type {(mark: Element, position: Position) => void} */
export const placeMark = (mark, position) => mark.setAttribute("transform", `translate(${spotOf(position)})`);

/**
 * Call it after `mountPlayer`, because the regions take their colours from the board.
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function followOnMap(root, player) {
  const map = find(root, ".map");
  const traveller = find(map, ".traveller");
  /** @type {Position[]} */
  let route = [];
  let shown = 0;

  /** @type {(disks: number, rules: string) => void} */
  function redraw(disks, rules) {
    Object.assign(map.dataset, { disks, rules });
    const colours = [...root.querySelectorAll(".board .disk rect")].map(
      (disk) => `${disk.getAttribute("fill")}`,
    );
    find(map, ".land").innerHTML = mapShapes(colours, rules);
    map.querySelectorAll(".corner").forEach((corner, peg) => {
      corner.textContent = PEGS[peg].repeat(disks);
    });
  }

  player.watch((change) => {
    const { position, playing, speed } = player;
    const step = Number(player.step);
    if (change === "load") {
      const { rules = CLASSIC } = player.solution;
      if (map.dataset.disks !== `${position.length}` || (map.dataset.rules ?? CLASSIC) !== rules)
        redraw(position.length, rules);
      route = routeOf(player.solution);
      for (const line of map.querySelectorAll(".casing,.route")) line.setAttribute("d", lineThrough(route));
      placeMark(find(map, ".start"), route[0]);
      placeMark(find(map, ".goal"), route[route.length - 1]);
    }
    // A longer jump would glide across the map where no move goes.
    const glides = change === "step" && Math.abs(step - shown) === 1 && !(playing && speed > 2);
    traveller.classList.toggle("gliding", glides);
    shown = step;
    placeMark(traveller, position);
    find(map, ".travelled").setAttribute("d", lineThrough(route.slice(0, step + 1)));
    find(root, ".here code").textContent = toCode(position);
  });
}
