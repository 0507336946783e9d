/** @import { Puzzle } from "../../client/puzzle/position.js" */

import { followRules } from "../../client/components/board/arrows.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { seekFromAddress, writeStep } from "../../client/components/player/shared-step.js";
import { setCode, setTower } from "../../client/components/puzzle-form/draft.js";
import { PuzzleForm } from "../../client/components/puzzle-form/puzzle-form.js";
import { isTower, toCode } from "../../client/puzzle/position.js";
import { puzzleKey } from "../../client/puzzle/puzzle.js";
import { solveWithoutSearch } from "../../client/puzzle/solvers/without-search.js";
import { currentQuery } from "../../client/runtime/address.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { _, ngettext, say } from "../../client/runtime/messages.js";
import { readPosition } from "../../client/runtime/puzzle-query.js";
import { parameter, readWhole, shorten, toAscii } from "../../client/runtime/typed-input.js";
import { attempt, find, Refusal, setStatus } from "../../client/runtime/widget.js";
import { rescale } from "./layout.js";
import { pickOnMap } from "./map-pointer.js";
import { followOnMap } from "./map-view.js";

const MOST_DISKS = 6;

/** @param {HTMLElement} root */
export function mount(root) {
  const form = new PuzzleForm(root, change, { mostDisks: MOST_DISKS, resize: rescale });
  const player = mountPlayer(root, solveWithoutSearch(form.puzzle));
  /** That of the route on the map, if there is one. */
  let shownKey = "";
  followRules(root, player);
  followOnMap(root, player);
  player.watch((change) => change === "step" && writeStep(root, form.query, player.step));
  pickOnMap(root, (side, position) =>
    form.step(
      isTower(position)
        ? setTower(form.draft, side, position[0])
        : setCode(form.draft, side, toCode(position)),
    ),
  );

  attempt(root, openAddress);
  if (shownKey) seekFromAddress(root, player);
  else withdraw();

  function openAddress() {
    const query = currentQuery(root);
    const [pegs, disks] = ["pegs", "disks"].map((name) => parameter(query, name));
    query.delete("pegs");
    const isOpen = attempt(root, () => form.open(query));
    if (pegs && Number(toAscii(pegs)) !== 3) {
      const values = { name: "pegs", value: shorten(pegs) };
      throw new Refusal(_("The map has three pegs, so “{name}” must be 3, not “{value}”.", values));
    }
    for (const name of ["pos", "goal"])
      if (parameter(query, name)) readPosition(name, parameter(query, name), 3, MOST_DISKS);
    if (disks) readWhole("disks", disks, 1, MOST_DISKS);
    if (isOpen) show(form.puzzle);
  }

  /** @param {Puzzle | undefined} puzzle */
  function change(puzzle) {
    if (!puzzle) withdraw();
    else if (puzzleKey(puzzle) !== shownKey || root.dataset.status === "error") show(puzzle);
    writeStep(root, form.query, puzzle ? player.step : 0n);
  }

  /** The route on the map does not answer what is asked now. */
  function withdraw() {
    shownKey = "";
    player.pause();
    root.classList.add("unsolved");
    clearHooks(root);
  }

  /** @param {Puzzle} puzzle */
  function show(puzzle) {
    shownKey = puzzleKey(puzzle);
    root.classList.remove("unsolved");
    root.dataset.optimal = "proven";
    player.load(solveWithoutSearch(puzzle));
    say(find(root, ".answer strong"), ngettext("{count} move", "{count} moves", player.solution.length));
    setStatus(root, "ready");
  }
}
