// A study with many participants at one device: whose turn it is, and which trial comes next.
/** @import { Puzzle } from "../../../client/puzzle/position.js" */
/** @import { GameStore } from "../game-store.js" */
/** @import { Game } from "../../../client/components/game/game.js" */
import { puzzleKey } from "../../../client/puzzle/puzzle.js";
import { _ } from "../../../client/runtime/messages.js";
import { find } from "../../../client/runtime/widget.js";
import { ClassLink } from "./class-link.js";
import { ClassReport } from "./class-report.js";
import { Desk } from "./desk.js";
import { latestIn, seriesQuery } from "./series.js";
import { Trial } from "./trial.js";

/** Capitals, spaces and the width of letters do not make another person. @param {string} name */
const foldName = (name) => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

/** The place in its series of the trial to do next, which is this one until it is solved. @param {Trial} trial */
const nextPlace = ({ tag, finished }) => (tag.place ?? 0) + Number(finished);

export class Study {
  /** The address's list of trials, if it has one. @type {Puzzle[]} */
  series = [];
  #report = new ClassReport();

  /**
   * @param {HTMLElement} root
   * @param {GameStore} store
   * @param {() => Puzzle} chosen the puzzle in the form
   * @param {() => void} settle logs what the present trial has pending
   * @param {() => void} reopen
   */
  constructor(root, store, chosen, settle, reopen) {
    this.root = root;
    this.store = store;
    /** @param {() => void} change */
    const apply = (change) => {
      settle();
      change();
      reopen();
    };
    const seatAnother = (participant = "") =>
      store.changeSeat({ sitting: Date.now(), participant, waiting: true });
    this.desk = new Desk(root, {
      onName: (participant) =>
        apply(() => (store.seat.waiting ? store.changeSeat({ participant }) : seatAnother(participant))),
      onNext: () => apply(seatAnother),
      onStart: () => leaveDesk(resume),
      onStartOver: () => leaveDesk(start),
    });
    /** @param {() => void} change */
    const leaveDesk = (change) => {
      apply(change);
      root.focus({ preventScroll: true });
    };
    /** One who returns takes their earlier turn back, and with it a trial that they left unfinished. */
    const resume = () => {
      const earlier = this.#earlierTrial;
      if (!earlier) return start();
      const { sitting, participant } = earlier.tag;
      store.changeSeat({ sitting, participant, waiting: false });
      if (earlier.finished) start();
    };
    const start = () => {
      const place = (this.trial?.tag.place ?? -1) + 1;
      const inSeries = this.series.length ? { series: `${seriesQuery(this.series)}`, place } : {};
      store.changeSeat({ waiting: false });
      store.keep(store.newTrial(this.series[place] ?? chosen(), { ...inSeries, started: true }));
    };
    find(root, ".report").append(this.#report.element);
    find(root, ".log-actions").after(new ClassLink(chosen).element);
  }

  /** The participant's latest in the series. */
  get trial() {
    return latestIn(this.series, this.store.ownTrials);
  }

  /** The last trial under the name at the desk, if that person has more of the series to do. */
  get #earlierTrial() {
    const { series, store } = this;
    const name = foldName(store.seat.participant);
    if (!name || !this.isWaiting) return undefined;
    const named = store.trials.filter(({ tag }) => foldName(tag.participant ?? "") === name);
    const latest = latestIn(series, named);
    return latest && nextPlace(latest) < series.length ? latest : undefined;
  }

  /** The participant's latest, or the first while it is still covered. */
  onShow() {
    return this.trial ?? this.store.newTrial(this.series[0]);
  }

  /** @param {Trial} trial */
  tryAgain(trial) {
    trial.attend(true);
    this.store.keep(trial);
    return this.store.newTrial(trial.puzzle, { ...trial.tag });
  }

  /** The ordinary game has hints, so a trial's log says when its player went there. @type {(before: Game, next: Game) => void} */
  logAttendance(before, next) {
    const { store } = this;
    const isBack = next instanceof Trial;
    const isSwitch = before instanceof Trial && puzzleKey(before.puzzle) === puzzleKey(next.puzzle);
    const left = isSwitch ? before : store.trialOf(next.puzzle);
    const leaving = left && !left.finished && !this.isWaiting ? [left] : [];
    // Coming back to study mode ends every absence, whichever trial it is that opens.
    for (const trial of (isBack ? store.trials : leaving).filter(({ isLeft }) => isLeft === isBack)) {
      trial.attend(isBack);
      store.keep(trial);
    }
  }

  /** Whether the puzzle must stay covered. */
  get isWaiting() {
    return this.store.seat.waiting || (this.series.length > 0 && !this.trial);
  }

  /** Whether more of the series is to come, so that no best move may be shown yet. */
  get isMidway() {
    const { series, trial } = this;
    return series.length > 0 && !(trial?.finished && trial.tag.place === series.length - 1);
  }

  /** @param {Trial} trial the one on show */
  show(trial) {
    const { root, store, series, isWaiting, isMidway } = this;
    root.classList.toggle("covered", isWaiting);
    root.classList.toggle("in-series", series.length > 0);
    root.classList.toggle("midway", isMidway);
    const canName = isWaiting || !(series.length || store.ownTrials.some(({ isBegun }) => isBegun));
    const isBetween = isMidway && !isWaiting && trial.finished;
    const trials = { step: (trial.tag.place ?? 0) + 1 + Number(isBetween), total: series.length };
    let progress = isWaiting ? _("The puzzle appears, and the clock begins, when you press Start.") : "";
    if (series.length && !isWaiting) progress = _("Trial {step} of {total}", trials);
    if (isBetween) progress = _("Next: trial {step} of {total}", trials);
    if (series.length && !isMidway) progress = _("That was the last trial. Thank you!");
    const earlier = this.#earlierTrial;
    if (earlier)
      progress = _("Welcome back. Next: trial {step} of {total}", {
        ...trials,
        step: nextPlace(earlier) + 1,
      });
    const canStart = canName || isBetween;
    this.desk.show(store.seat, { canName, canStart, isReturning: Boolean(earlier), progress });
    this.#report.show(store.trials, trial.finished && !isWaiting && !isMidway);
  }
}
