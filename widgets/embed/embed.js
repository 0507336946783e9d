// A board for a frame. It never writes its address or takes the focus, and saves only homework.
import { followRules } from "../../client/components/board/arrows.js";
import { requirePlayable } from "../../client/components/game/game-text.js";
import { mountPlayer } from "../../client/components/player/player-view.js";
import { solve } from "../../client/components/solving/solving.js";
import { TaskRunner } from "../../client/components/task-runner/task-runner.js";
import { currentQuery } from "../../client/runtime/address.js";
import { readLarge } from "../../client/runtime/powers.js";
import { readPuzzle } from "../../client/runtime/puzzle-query.js";
import { readChoice } from "../../client/runtime/typed-choice.js";
import { parameter, readWhole } from "../../client/runtime/typed-input.js";
import { find, Refusal, setStatus } from "../../client/runtime/widget.js";
import { mountGame } from "./embedded-game.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  try {
    await start(root, currentQuery(root));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const part of root.querySelectorAll(".player, .game")) part.remove();
    setStatus(root, "error", error.text);
  }
}

/** @type {(root: HTMLElement, query: URLSearchParams) => Promise<void>} */
async function start(root, query) {
  const help = parameter(query, "help");
  if (help) root.dataset.help = readChoice("help", help, ["none"]);
  const mode = readChoice("mode", parameter(query, "mode") || "replay", ["replay", "play"]);
  const isGame = mode === "play" || Boolean(help);
  const puzzle = readPuzzle(query);
  const typedStep = parameter(query, "step");
  if (isGame) requirePlayable(puzzle);
  find(root, isGame ? ".player" : ".game").remove();
  if (isGame && !typedStep) return mountGame(root, puzzle);

  setStatus(root, "working");
  const answer = await solve(puzzle, new TaskRunner(root), () => true);
  if (!answer) return;
  // The stand-in for a cancelled search has another board at that step.
  const step = answer.provisional ? 0n : readWhole("step", typedStep || "0", 0, answer.length);
  if (isGame) return mountGame(root, { ...puzzle, start: answer.positionAt(step) });
  root.dataset.optimal = answer.proven ? "proven" : "unproven";
  const player = mountPlayer(root, answer, readLarge);
  followRules(root, player);
  player.load(answer, step);
}
