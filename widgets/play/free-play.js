// The game whose puzzle the reader chooses, with hints or in study mode.
/** @import { Advice } from "../../client/components/game/advice.js" */
/** @import { Cause } from "../../client/components/puzzle-form/puzzle-form.js" */
/** @import { Puzzle } from "../../client/puzzle/position.js" */

import { save } from "../../client/components/export/download.js";
import { connectEmbedding } from "../../client/components/export/embed.js";
import { Game, playLimit } from "../../client/components/game/game.js";
import { requirePlayable } from "../../client/components/game/game-text.js";
import { connectFolding } from "../../client/components/puzzle-form/folding.js";
import { PuzzleForm } from "../../client/components/puzzle-form/puzzle-form.js";
import { puzzleKey } from "../../client/puzzle/puzzle.js";
import { currentQuery, setQuery } from "../../client/runtime/address.js";
import { _ } from "../../client/runtime/messages.js";
import { namesPuzzle, puzzleQuery } from "../../client/runtime/puzzle-query.js";
import { parameter } from "../../client/runtime/typed-input.js";
import {
  attempt,
  control,
  enable,
  field,
  find,
  isInMain,
  onAction,
  pageLink,
} from "../../client/runtime/widget.js";
import { GameArea } from "./game-area.js";
import { GameStore } from "./game-store.js";
import { asksForStudy, checkModes, withholdsHelp } from "./modes.js";
import { logFileName, studyCsv } from "./study/log-file.js";
import { mountNotes } from "./study/notes.js";
import { showStudy } from "./study/report.js";
import { readSeries, seriesQuery } from "./study/series.js";
import { Study } from "./study/study.js";
import { Trial } from "./study/trial.js";
import { offerUnfinished } from "./unfinished.js";

/** @param {HTMLElement} root */
export function mountFreePlay(root) {
  for (const part of root.querySelectorAll(".hand-in, [data-action=hand-in]")) part.remove();
  const form = new PuzzleForm(root, choose);
  const store = new GameStore(followOtherTab);
  /** @type {GameArea} */
  const area = new GameArea(root, new Game(form.puzzle), {
    keep: (game) => store.keep(game),
    onShow: showTrial,
    tryAgain(game) {
      sendNote();
      return game instanceof Trial ? study.tryAgain(game) : undefined;
    },
    isMidway: () => area.game instanceof Trial && study.isMidway,
    isCovered: () => area.game instanceof Trial && study.isWaiting,
  });
  const studySwitch = field(root, "study");
  const tooLarge = pageLink(root, ".too-large a");
  const sendNote = mountNotes(root, (note, begun) => {
    if (!(area.game instanceof Trial)) return;
    area.game.attend(true);
    area.game.note(note, begun);
    area.keep();
    area.show();
  });
  /** @type {Study} */
  const study = new Study(
    root,
    store,
    () => form.puzzle,
    sendNote,
    () => attempt(root, () => open(form.puzzle)),
  );

  onAction(root, "csv", () => {
    sendNote();
    save(logFileName(store.trials), new Blob([studyCsv(store.trials)], { type: "text/csv;charset=utf-8" }));
  });
  onAction(root, "erase", () => {
    if (!confirm(_("Delete the whole study log? This cannot be undone."))) return;
    sendNote(); // or it would bring its trial back
    store.eraseStudy();
    open(area.game.puzzle);
  });
  connectEmbedding(root, () => `${puzzleQuery(area.game.puzzle)}&mode=play`);
  studySwitch.onchange = () => attempt(root, () => open(area.game.puzzle));

  const arrival = currentQuery(root);
  if (!attempt(root, openAddress)) refuse();
  // An address with no puzzle has by now been given that of the resumed game.
  connectFolding(root, namesPuzzle(arrival) ? arrival : currentQuery(root));
  /** The last puzzle that was not just passed while typing. */
  let settledKey = puzzleKey(form.puzzle);

  function openAddress() {
    const address = currentQuery(root);
    const query = namesPuzzle(address) ? address : new URLSearchParams(root.dataset.query);
    if (withholdsHelp(address)) root.dataset.help = "none";
    studySwitch.checked = asksForStudy(address);
    const last = isInMain(root) && !namesPuzzle(query) && store.last(studySwitch.checked)?.puzzle;
    if (last) form.show(last);
    else form.open(query);
    study.series = readSeries(parameter(address, "trials"), address);
    checkModes(address);
    open(form.puzzle);
  }

  /** Each puzzle keeps its game, so typing loses none. @type {(puzzle: Puzzle | undefined, cause: Cause) => void} */
  function choose(puzzle, { isUndo, isTyping }) {
    study.series = [];
    writeAddress(form.query);
    if (!puzzle) return refuse();
    const key = puzzleKey(puzzle);
    // Coming back to a puzzle that is solved begins another trial of it.
    const isReturn =
      studySwitch.checked && !isUndo && !isTyping && key !== settledKey && store.trialOf(puzzle)?.finished;
    if (!isTyping) settledKey = key;
    if (isReturn) store.keep(store.newTrial(puzzle));
    if (isReturn || !area.isPlayable || key !== puzzleKey(area.game.puzzle)) open(puzzle);
    else limitDisks(puzzle);
  }

  /** @param {URLSearchParams} query */
  function writeAddress(query) {
    if (studySwitch.checked) query.set("mode", "study");
    if (root.dataset.help) query.set("help", "none");
    setQuery(query, root);
  }

  /** @param {Puzzle} puzzle */
  function limitDisks(puzzle) {
    enable(control(root, "more"), puzzle.start.length < playLimit(puzzle));
  }

  /** @param {Puzzle} chosen */
  function open(chosen) {
    const inSeries = studySwitch.checked && study.series.length > 0;
    const puzzle = inSeries ? study.onShow().puzzle : chosen;
    limitDisks(puzzle);
    tooLarge.search = `${puzzleQuery(puzzle)}`;
    if (puzzle.start.length > playLimit(puzzle)) refuse();
    requirePlayable(puzzle);
    sendNote();
    writeAddress(inSeries ? seriesQuery(study.series) : form.query);
    root.classList.remove("oversized");
    const next = inSeries ? study.onShow() : store.open(puzzle, studySwitch.checked);
    study.logAttendance(area.game, next);
    begin(next);
  }

  /** @param {Game} game */
  function begin(game) {
    root.classList.toggle("studying", game instanceof Trial);
    area.begin(game);
    offerOthers();
  }

  function refuse() {
    area.stop();
    root.classList.toggle("oversized", form.isSound && form.puzzle.start.length > playLimit(form.puzzle));
  }

  function followOtherTab() {
    if (!area.isPlayable) return offerOthers();
    const { game } = area;
    const current = study.series.length ? study.onShow() : store.current(game);
    // A note that is still being typed belongs to the trial that is going.
    const going = store.trials.find((trial) => game instanceof Trial && trial.began === game.began);
    if (going && going !== current) {
      area.game = going;
      sendNote();
    }
    if (current !== area.game) return begin(current);
    offerOthers();
    area.show();
  }

  function offerOthers() {
    const { game } = area;
    const isOther = (/** @type {Game} */ other) =>
      other instanceof Trial !== game instanceof Trial || puzzleKey(other.puzzle) !== puzzleKey(game.puzzle);
    offerUnfinished(
      find(root, ".unfinished"),
      root.dataset.query ? [] : store.unfinished().filter(isOther),
      (chosen) => {
        studySwitch.checked = chosen instanceof Trial;
        form.show(chosen.puzzle);
        open(chosen.puzzle);
        root.focus();
      },
    );
  }

  /** @type {(game: Game, advice?: Advice) => void} */
  function showTrial(game, advice) {
    if (!(game instanceof Trial)) return;
    showStudy(root, game, store.trials, study.isMidway ? undefined : advice?.progress.fewest);
    study.show(game);
  }
}
