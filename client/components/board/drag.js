// Dragging and tapping disks on a board.
/** @import { Board } from "./board.js" */
import { WIDTH } from "./disk-look.js";

/** How far a pointer may wander, in board units, and still tap. */
const TAP = 14;

/**
 * @typedef {object} Hand
 * @property {(peg: number, y: number) => number} diskAt the disk that a press there would drag, or 0
 * @property {(disk: number, peg: number) => void} drop
 * @property {(peg: number, disk: number) => void} tap
 */

/**
 * @param {HTMLElement} surface covers the board
 * @param {Board<any, any>} board
 * @param {Hand} hand
 */
export function connectPointer(surface, board, hand) {
  /** @type {{ id: number, disk: number, x: number, y: number, dragged: boolean } | undefined} */
  let press;

  /** @param {PointerEvent} event */
  function locate(event) {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(board.svg.getScreenCTM()?.inverse());
    return { x, y, peg: Math.min(Math.max(Math.floor((x / WIDTH) * board.pegs), 0), board.pegs - 1) };
  }

  // A finger lifts a disk upwards, which would otherwise scroll. Beside the disks it still does.
  surface.addEventListener(
    "touchmove",
    (event) => {
      if (event.touches.length === 1 && /** @type {Element} */ (event.target).closest(".disk"))
        event.preventDefault();
    },
    { passive: false },
  );
  surface.onpointerdown = (event) => {
    if (event.button || !event.isPrimary) return;
    const { x, y, peg } = locate(event);
    press = { id: event.pointerId, disk: hand.diskAt(peg, y), x, y, dragged: false };
    surface.setPointerCapture(event.pointerId);
  };
  surface.onpointermove = (event) => {
    if (press?.id !== event.pointerId || !press.disk) return;
    const { x, y } = locate(event);
    press.dragged ||= Math.hypot(x - press.x, y - press.y) > TAP;
    if (press.dragged) board.disks[press.disk - 1].style.translate = `${x - press.x}px ${y - press.y}px`;
  };
  surface.onpointerup = surface.onpointercancel = (event) => {
    if (press?.id !== event.pointerId) return;
    const { disk, dragged } = press;
    press = undefined;
    board.disks[disk - 1]?.removeAttribute("style");
    // A cancelled pointer has no place: the browser took it for scrolling.
    if (event.type === "pointercancel") return;
    if (dragged) hand.drop(disk, locate(event).peg);
    else hand.tap(locate(event).peg, disk);
  };
}
