// Follow mode: the whole screen shows the board and the next move.
/** @import { Player } from "../player/player.js" */
import { currentQuery, setQuery } from "../../runtime/address.js";
import { loadStyles } from "../../runtime/load-styles.js";
import { connectGestures } from "./follow-gestures.js";
import { FollowView } from "./follow-view.js";
import { HandsFree } from "./hands-free.js";
import { Voice } from "./voice.js";
import { keepAwake } from "./wake-lock.js";

/** Each keeps its pace and voice until the page closes. @type {WeakMap<Player, () => void>} */
const openers = new WeakMap();

/** @param {Player} player */
export async function follow(player) {
  await loadStyles(new URL("./follow.css", import.meta.url));
  if (!openers.has(player)) openers.set(player, mountFollowing(player));
  openers.get(player)?.();
}

/**
 * @param {Player} player
 * @returns {() => void} opens it
 */
function mountFollowing(player) {
  const view = new FollowView();
  const { dialog } = view;
  const voice = new Voice(view.speak, view.noVoice);
  const handsFree = new HandsFree(
    view.auto,
    view.pace,
    () => go(1n),
    voice,
    (running) => view.showRunning(running),
  );
  let allowSleep = () => {};

  /** @param {bigint} moves */
  function go(moves) {
    // Whoever goes back has fallen behind, and needs time.
    if (moves < 0n) handsFree.stop();
    player.seek(player.step + moves);
  }

  function show() {
    view.show(player);
    voice.say(view.sentence);
    handsFree.wait(player.step < player.solution.length);
  }

  // The mode's history entry holds these, so they outlive a reload.
  const settings = () => ({ following: true, pace: view.pace.value, speaks: view.speak.checked });
  dialog.addEventListener("change", () => history.replaceState(settings(), ""));
  if (history.state?.pace) {
    view.pace.value = history.state.pace;
    view.speak.checked = history.state.speaks && !view.speak.disabled;
    view.announce(!view.speak.checked);
  }

  // A tap while it runs means "wait", and must not skip a move.
  const tap = () => (handsFree.running ? handsFree.stop() : go(1n));
  const forgetTaps = connectGestures(view, go, tap, () => player.solution.length);
  player.watch((change) => dialog.open && change !== "play" && show());
  view.speak.onchange = () => {
    view.announce(!view.speak.checked);
    voice.say(view.sentence);
  };
  view.leave.onclick = () => dialog.close();
  dialog.onclose = () => {
    if (dialog.open) return;
    handsFree.stop();
    voice.hush();
    allowSleep();
    dialog.remove();
    if (history.state?.following) history.back();
  };
  addEventListener("popstate", () => {
    // The entry that comes back has the step at which it was left.
    setQuery(currentQuery());
    if (!history.state?.following) dialog.close();
  });

  return () => {
    if (dialog.open) return;
    player.pause();
    // An entry of its own lets Back leave the mode and not the page.
    if (!history.state?.following) history.pushState(settings(), "");
    document.body.append(dialog);
    dialog.showModal();
    view.onward.focus();
    forgetTaps();
    allowSleep();
    allowSleep = keepAwake();
    show();
  };
}
