/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Seat } from "./study/saved-study.js" */
/** @import { SaveSlot } from "../../client/components/game/save-slot.js" */

import { Game } from "../../client/components/game/game.js";
import { slotNames } from "../../client/components/game/save-slot.js";
import { gameSlot } from "../../client/components/game/saved-game.js";
import { puzzleKey } from "../../client/puzzle/puzzle.js";
import { migrateSaves } from "./migrations.js";
import { nameOf, seatSlot, studySlot } from "./slots.js";
import { Trial } from "./study/trial.js";

/** @type {(one: Trial, other: Trial) => boolean} */
const isSameTrial = (one, other) => one.began === other.began && nameOf(one) === nameOf(other);

/** @type {Seat} */
const NOBODY = { participant: "", waiting: false };

/**
 * One ordinary game for each puzzle, and every study trial. A game is kept only once something has
 * happened in it. Where storage is blocked, all is kept until the page closes.
 */
export class GameStore {
  #lastSlot = gameSlot("game");
  #studySlot = studySlot();
  #seatSlot = seatSlot();
  /** @type {Map<string, Game>} */
  #games = new Map();
  /** @type {Map<string, SaveSlot<Game>>} */
  #slots = new Map();

  /** @param {() => void} onOtherTab called once another tab's change has been taken in */
  constructor(onOtherTab) {
    migrateSaves();
    this.#lastSlot.load(); // a slot must have seen a damaged text to set it aside
    this.trials = this.#studySlot.load() ?? [];
    this.seat = this.#seatSlot.load() ?? NOBODY;
    for (const name of slotNames("game:")) this.#load(name);
    /** @param {string[]} names */
    const takeIn = (names) => {
      for (const name of names) this.#load(name);
      this.trials = this.#studySlot.load() ?? this.trials;
      this.seat = this.#seatSlot.load() ?? this.seat;
      onOtherTab();
    };
    addEventListener("storage", ({ key }) =>
      takeIn(slotNames("game:").filter((name) => gameSlot(name).key === key)),
    );
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && takeIn(slotNames("game:")));
  }

  /** @param {string} name */
  #slot(name) {
    const slot = this.#slots.get(name) ?? gameSlot(name);
    this.#slots.set(name, slot);
    return slot;
  }

  /** @param {string} name */
  #load(name) {
    const game = this.#slot(name).load();
    if (game) this.#games.set(name, game);
  }

  /** Those of whoever has the device. Nobody else's can be taken up. */
  get ownTrials() {
    return this.trials.filter(({ tag }) => tag.sitting === this.seat.sitting);
  }

  /** @param {Partial<Seat>} change */
  changeSeat(change) {
    this.seat = { ...this.seat, ...change };
    this.#seatSlot.save(this.seat);
  }

  eraseStudy() {
    this.trials = [];
    this.#studySlot.save([]);
    this.changeSeat({ ...NOBODY, sitting: undefined });
  }

  /** @type {(study: boolean) => Game | undefined} */
  last(study) {
    return study ? (this.ownTrials.at(-1) ?? this.trials.at(-1)) : this.#lastSlot.load();
  }

  /** The latest trial of a puzzle. @param {Puzzle} puzzle */
  trialOf(puzzle) {
    return this.ownTrials.findLast((trial) => puzzleKey(trial.puzzle) === puzzleKey(puzzle));
  }

  /** @type {(puzzle: Puzzle, tag?: Trial["tag"]) => Trial} */
  newTrial(puzzle, tag) {
    const { sitting, participant } = this.seat;
    return Object.assign(new Trial(puzzle), {
      tag: { sitting, participant: participant.trim() || undefined, ...tag },
    });
  }

  /** @type {(puzzle: Puzzle, study: boolean) => Game} */
  open(puzzle, study) {
    if (!study) return this.#games.get(nameOf({ puzzle })) ?? new Game(puzzle);
    const trial = this.trialOf(puzzle);
    // An untouched trial gets a new clock, or its first move would be timed from the last visit.
    return trial?.isBegun ? trial : this.newTrial(puzzle);
  }

  /** A game as another tab has left it. @type {(game: Game) => Game} */
  current(game) {
    if (!(game instanceof Trial)) return this.#games.get(nameOf(game)) ?? game;
    const latest = this.trialOf(game.puzzle);
    if (!latest)
      return game.isBegun || game.tag.sitting !== this.seat.sitting ? this.newTrial(game.puzzle) : game;
    const isNews =
      game.tag.sitting !== latest.tag.sitting ||
      (isSameTrial(latest, game)
        ? latest.log.length !== game.log.length
        : latest.began > game.began || !latest.finished);
    return isNews ? latest : game;
  }

  /** Those that are begun and not finished, the latest first. */
  unfinished() {
    const trials = this.trials.filter((trial) => trial === this.trialOf(trial.puzzle));
    const when = (/** @type {Game} */ game) =>
      game instanceof Trial ? game.began + (game.log.at(-1)?.time ?? 0) : (game.saved ?? 0);
    return [...this.#games.values(), ...trials]
      .filter((game) => game.step && !game.finished)
      .sort((one, other) => when(other) - when(one));
  }

  /**
   * @param {Game} game
   * @returns {boolean} whether it will survive a reload
   */
  keep(game) {
    if (!(game instanceof Trial)) {
      game.saved = Date.now();
      return this.#keepGame(game) && this.#lastSlot.save(game);
    }
    const others = this.trials.filter((trial) => !isSameTrial(trial, game) && trial.isBegun);
    // The log numbers its trials by their places, so one that is taken up again keeps its own.
    this.trials = [...others, game].sort((one, other) => one.began - other.began);
    return this.#studySlot.save(this.trials);
  }

  /** @param {Game} game */
  #keepGame(game) {
    this.#games.set(nameOf(game), game);
    return this.#slot(nameOf(game)).save(game);
  }
}
