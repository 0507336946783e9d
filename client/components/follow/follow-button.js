// Opens follow mode, which is fetched only then.
/** @import { Player } from "../player/player.js" */
import { fetched } from "../../runtime/on-demand.js";
import { isInMain, onOptionalAction, setStatus } from "../../runtime/widget.js";

/** @type {(root: HTMLElement, player: Player) => void} */
export function connectFollowing(root, player) {
  const open = () =>
    fetched(import("./follow.js").then(({ follow }) => follow(player))).catch((error) =>
      setStatus(root, "error", error.text),
    );
  onOptionalAction(root, "follow", open);
  // A reload, or Forward, comes back to the mode, once there are moves to follow.
  const reopen = () => history.state?.following && isInMain(root) && open();
  addEventListener("popstate", reopen);
  player.watch((change) => change === "load" && player.solution.length && reopen());
}
