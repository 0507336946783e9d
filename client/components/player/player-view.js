// Connects client/components/player/player.html to a Player.
/** @import { Position, Solution } from "../../puzzle/position.js" */
/** @import { Look } from "../board/board.js" */
import { _, pgettext, say } from "../../runtime/messages.js";
import { fetched } from "../../runtime/on-demand.js";
import { readWhole } from "../../runtime/typed-input.js";
import {
  attempt,
  control,
  enable,
  field,
  find,
  labelOf,
  onAction,
  onOptionalAction,
  setStatus,
  showError,
} from "../../runtime/widget.js";
import { Board } from "../board/board.js";
import { Player } from "./player.js";

const NOTCHES = 100000n;

/** Its numbers need room of their own, and a keyboard that can write a power. @param {{ length: bigint }} solution */
export const isLong = ({ length }) => length >= 10n ** 8n;

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "prev", ArrowRight: "next", Home: "first", End: "last", " ": "play" };

/**
 * @template [State=Position]
 * @template [Name=number]
 * @param {HTMLElement} root a [data-hanoi] element
 * @param {Solution<State, Name>} solution
 * @param {typeof readWhole} readStep reads the field for a move
 * @param {Look<State, Name>} [look] for pieces other than a tower's disks
 */
export function mountPlayer(root, solution, readStep = readWhole, look = undefined) {
  const board = new Board(find(root, ".player"), look);
  const player = new Player(solution);
  setStatus(root, "ready");
  connectControls(root, player, readStep);
  connectKeys(root);
  onOptionalAction(root, "picture", () =>
    fetched(import("../export/picture.js"))
      .then(({ savePicture }) => savePicture(board, player))
      .catch((error) => showError(root, error)),
  );
  connectDisplay(root, player, board);
  return player;
}

/**
 * @param {HTMLElement} root
 * @param {Player<any, any>} player
 * @param {typeof readWhole} readStep
 */
function connectControls(root, player, readStep) {
  const [scrubber, speed, goTo] = ["scrubber", "speed", "step"].map((name) => field(root, name));
  const notches = () => (player.solution.length < NOTCHES ? player.solution.length : NOTCHES) || 1n;
  onAction(root, "first", () => player.seek(0n));
  onAction(root, "prev", () => player.seek(player.step - 1n));
  onAction(root, "play", () => player.toggle());
  onAction(root, "next", () => player.seek(player.step + 1n));
  onAction(root, "last", () => player.seek(player.solution.length));
  // Rounding up here and down below brings the thumb back to the notch it was put on.
  scrubber.oninput = () =>
    player.seek((BigInt(scrubber.value) * player.solution.length + notches() - 1n) / notches());
  speed.onchange = () => player.pace(Number(speed.value));
  player.speed = Number(speed.value);
  find(root, ".go-to").onsubmit = (event) => {
    event.preventDefault();
    attempt(root, () => player.seek(readStep(labelOf(goTo), goTo.value, 0, player.solution.length)));
  };
  player.watch(() => {
    const { step, playing } = player;
    const { length } = player.solution;
    const applies = { first: step, prev: step, play: length, next: length - step, last: length - step };
    for (const [name, room] of Object.entries(applies)) enable(control(root, name), room > 0n);
    const play = control(root, "play");
    play.classList.toggle("playing", playing);
    play.title = playing ? _("Pause") : pgettext("start the replay", "Play");
    play.setAttribute("aria-label", play.title);
    scrubber.max = `${notches()}`;
    scrubber.value = `${(step * notches()) / (length || 1n)}`;
  });
}

/**
 * The arrows work anywhere for the page's main player. Space, Home and End scroll a page, so they
 * work only with the focus in a player.
 * @param {HTMLElement} root
 */
function connectKeys(root) {
  addEventListener("keydown", (event) => {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    if (
      !KEYS[key] ||
      event.defaultPrevented ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey
    )
      return;
    if (target.closest(`input,select,textarea,pre,.scroller${key === " " ? ",button,a" : ""}`)) return;
    const widget = target.closest("[data-hanoi]") ?? document.querySelector("[data-hanoi]");
    const sideways = key.startsWith("Arrow") && (visualViewport?.scale ?? 1) <= 1;
    const player = find(root, ".player");
    if (widget !== root || !player.offsetParent || player.inert) return;
    if (!sideways && !player.contains(target)) return;
    event.preventDefault();
    control(root, KEYS[key]).click();
  });
}

/**
 * @param {HTMLElement} root
 * @param {Player<any, any>} player
 * @param {Board<any, any>} board
 */
function connectDisplay(root, player, board) {
  const caption = find(root, ".caption");
  const { describeMove, toCode } = board.look;
  let shown = 0n;
  player.watch((change) => {
    const { solution, step, position, playing, speed } = player;
    const adjacent = change === "step" && (step - shown) ** 2n === 1n;
    shown = step;
    board.show(position, solution.pegs, adjacent ? (playing ? Math.min(850 / speed, 700) : 350) : 0);
    // Speech cannot keep up with a fast replay, so it waits for the pause.
    if (change === "play" && caption.ariaLive === "off") say(find(caption, "strong"), "");
    if (change !== "load") caption.setAttribute("aria-live", playing && speed > 1 ? "off" : "polite");
    say(find(caption, "strong"), step ? describeMove(solution.moveAt(step - 1n)) : _("Starting position"));
    const progress = _("Move {step} of {total}", { step, total: solution.length });
    say(find(caption, "small"), progress);
    find(root, ".player").classList.toggle("long", isLong(solution));
    field(root, "scrubber").setAttribute("aria-valuetext", progress);
    Object.assign(root.dataset, { total: solution.length, step, position: toCode(position) });
    if (change === "step" && root.dataset.status === "error") setStatus(root, "ready");
  });
}
