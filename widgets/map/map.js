/** @import { Puzzle } from "../../client/puzzle/position.js" */

import { followRules } from "../../client/components/board/arrows.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { seekFromAddress, writeStep } from "../../client/components/player/shared-step.js";
import { PositionFields, SIDES } from "../../client/components/puzzle-form/position-fields.js";
import { RulesField } from "../../client/components/puzzle-form/rules-field.js";
import { fromCode } from "../../client/puzzle/position.js";
import { STANDARD } from "../../client/puzzle/puzzle.js";
import { solveWithoutSearch } from "../../client/puzzle/solvers/without-search.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { clearHooks } from "../../client/runtime/hooks.js";
import { ngettext, say } from "../../client/runtime/messages.js";
import { puzzleQuery } from "../../client/runtime/puzzle-query.js";
import { attempt, field, find, setStatus } from "../../client/runtime/widget.js";
import { rescale } from "./layout.js";
import { pickOnMap } from "./map-pointer.js";
import { readMapPosition, readMapPuzzle } from "./map-query.js";
import { followOnMap } from "./map-view.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const disks = field(root, "disks");
  const codes = new PositionFields(root, readMapPosition, rescale);
  const rules = new RulesField(root, () => change(() => {}));

  /** @type {Puzzle} */
  let puzzle = {
    ...STANDARD,
    start: fromCode(codes.inputs.start.defaultValue),
    goal: fromCode(codes.inputs.goal.defaultValue),
  };
  const player = mountPlayer(root, solveWithoutSearch(puzzle));
  followRules(root, player);
  followOnMap(root, player);
  player.watch((change) => change === "step" && writeStep(root, puzzleQuery(puzzle), player.step));

  pickOnMap(root, (side, position) => change(() => codes.set(side, position)));
  disks.onchange = () => change(() => codes.resize(Number(disks.value)));
  for (const side of SIDES) {
    const input = codes.inputs[side];
    codes.set(side, puzzle[side]);
    const read = () => change(() => codes.accept(side));
    input.onchange = read;
    input.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) read();
    };
  }

  if (attempt(root, openAddress)) seekFromAddress(root, player);
  else withdraw();

  function openAddress() {
    const asked = readMapPuzzle(currentQuery(root));
    for (const side of SIDES) codes.set(side, asked[side]);
    rules.show(asked);
    show(asked);
  }

  /** @param {() => void} edit */
  function change(edit) {
    const accepted = attempt(root, () => {
      edit();
      show({ pegs: 3, rules: rules.read(3), ...codes.read() });
      setQuery(puzzleQuery(puzzle), root);
    });
    if (!accepted) withdraw();
  }

  /** The route on the map does not answer what is asked now. */
  function withdraw() {
    player.pause();
    root.classList.add("unsolved");
    clearHooks(root);
  }

  /** @param {Puzzle} asked */
  function show(asked) {
    puzzle = asked;
    disks.value = `${puzzle.start.length}`;
    root.classList.remove("unsolved");
    root.dataset.optimal = "proven";
    player.load(solveWithoutSearch(puzzle));
    say(find(root, ".answer strong"), ngettext("{count} move", "{count} moves", player.solution.length));
    setStatus(root, "ready");
  }
}
