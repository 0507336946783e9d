// The trials, and whose turn it is, as plain data; docs/playing.md has the format.
/** @import { SavedPuzzle } from "../../../client/components/game/saved-game.js" */
/** @import { Tag } from "./trial.js" */
import {
  insist,
  packMove,
  packPuzzle,
  replayMove,
  unpackPuzzle,
} from "../../../client/components/game/saved-game.js";
import { Trial } from "./trial.js";

/** @typedef {{ trials: (SavedPuzzle & Tag & { began: number, log: [number, string, string][] })[] }} SavedStudy */

/** @type {(trials: Trial[]) => SavedStudy} */
export const packStudy = (trials) => ({
  trials: trials.map(({ puzzle, began, log, tag }) => ({
    ...packPuzzle(puzzle),
    ...tag,
    began,
    log: log.map(({ time, kind, move, note }) => [time, kind, move ? packMove(move) : (note ?? "")]),
  })),
});

/** @type {(saved: SavedStudy) => Trial[]} */
export const unpackStudy = ({ trials }) =>
  trials.map((saved) => {
    let now = saved.began;
    const trial = new Trial(unpackPuzzle(saved), () => now);
    insist(Number.isInteger(now) && new Date(now).toJSON());
    for (const [index, [time, kind, detail]] of saved.log.entries()) {
      now = saved.began + time;
      insist(Number.isInteger(time) && new Date(now).toJSON() && typeof detail === "string");
      if (kind === "note") trial.note(detail);
      else if (kind === "leave" || kind === "return") trial.attend(kind === "return");
      else if (kind === "undo" || kind === "redo") trial[kind]();
      else replayMove(trial, detail);
      insist(trial.log[index]?.kind === kind && trial.log[index].time === time);
    }
    const { sitting, participant, series, place, started, fewest } = saved;
    insist(
      [sitting, place, fewest].every((number = 0) => Number.isInteger(number)) &&
        typeof (participant ?? "") === "string",
    );
    trial.tag = { sitting, participant, series, place, started, fewest };
    trial.clock = Date.now;
    return trial;
  });

/**
 * Who has the device. Until they press Start they are `waiting`, and see no puzzle.
 * @typedef {{ sitting?: number, participant: string, waiting: boolean }} Seat
 */

/** @type {(saved: Seat) => Seat} */
export function unpackSeat({ sitting, participant, waiting }) {
  insist(Number.isInteger(sitting ?? 0) && typeof participant === "string");
  return { sitting, participant, waiting: Boolean(waiting) };
}
