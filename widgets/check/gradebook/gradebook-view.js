// The table of a class: a row for each answer, which sorts, opens and downloads.
/** @import { Row } from "./rows.js" */
import { OUR_NAMES } from "../../../client/components/board/foul-text.js";
import { save } from "../../../client/components/export/download.js";
import { puzzleKey } from "../../../client/puzzle/puzzle.js";
import { addSaying, create } from "../../../client/runtime/elements.js";
import { _, formatNumber, language, ngettext, say } from "../../../client/runtime/messages.js";
import { shorten } from "../../../client/runtime/typed-input.js";
import { find, onAction } from "../../../client/runtime/widget.js";
import { describePuzzle, describeUnsure, VERDICT_NAMES } from "../verdict-text.js";
import { describeFault } from "./fault-text.js";
import { listOwnColumns, writeGradebook } from "./gradebook-file.js";

/** The rest are in the download. */
const MOST_OWN_COLUMNS = 6;
const KINDS = /** @type {Row["verdict"][]} */ (Object.keys(VERDICT_NAMES));
const { compare } = new Intl.Collator(language, { numeric: true });

/** @param {Row} row */
const nameOf = ({ name, file }) =>
  name ?? (file.startsWith("-:") ? _("Line {line}", { line: file.slice(2) }) : file);

/** @param {Row} row */
const puzzleOf = ({ puzzle }) => (puzzle ? describePuzzle(puzzle, OUR_NAMES) : "");

/** @type {(row: Row, column: string) => string} */
const cellOf = ({ cells }, column) => cells.find(([name]) => name === column)?.[1] ?? "";

/** A class may have been set several puzzles, so only one that few rows have is pointed out. @type {(rows: Row[]) => (row: Row) => boolean} */
function findOddPuzzles(rows) {
  const counts = new Map();
  for (const { puzzle } of rows)
    if (puzzle) counts.set(puzzleKey(puzzle), (counts.get(puzzleKey(puzzle)) ?? 0) + 1);
  const most = Math.max(0, ...counts.values());
  return ({ puzzle }) => puzzle !== null && counts.get(puzzleKey(puzzle)) * 2 <= most;
}

export class GradebookView {
  /** @type {Row[]} */
  #rows = [];
  /** @type {string[]} */
  #own = [];
  #order = { column: -1, sign: 1 };

  /**
   * @param {HTMLElement} root the `.answers` of widgets/check/check.html
   * @param {(index: number) => void} onOpen
   */
  constructor(root, onOpen) {
    this.root = root;
    this.body = find(root, "tbody");
    this.headings = find(root, "thead tr");
    this.fixed = [...this.headings.children];
    this.body.onclick = ({ target }) => {
      const index = /** @type {Element} */ (target).closest("tr")?.dataset.answer;
      if (index) onOpen(Number(index));
    };
    this.headings.onclick = ({ target }) => {
      const column = /** @type {Element} */ (target).closest("th")?.cellIndex ?? -1;
      this.#order = { column, sign: column === this.#order.column ? -this.#order.sign : 1 };
      this.#sort();
    };
    onAction(root, "csv", () =>
      save("hanoi-gradebook.csv", new Blob([writeGradebook(this.#rows)], { type: "text/csv;charset=utf-8" })),
    );
  }

  /** @param {Row[]} rows none, to hide the table */
  show(rows) {
    [this.#rows, this.#order] = [rows, { column: -1, sign: 1 }];
    this.#own = listOwnColumns(rows).slice(0, MOST_OWN_COLUMNS);
    this.root.hidden = !rows.length;
    const own = this.#own.map((name) => {
      const heading = create("th", { scope: "col" });
      heading.append(create("button", { type: "button", dir: "auto", textContent: shorten(name) }));
      return heading;
    });
    this.headings.replaceChildren(...this.fixed, ...own);
    const isOdd = findOddPuzzles(rows);
    this.lines = rows.map((row, index) => this.#draw(row, index, isOdd(row)));
    this.#tally();
    this.#sort();
  }

  /** The row that is open, as it was read last. @type {(index: number, row: Row) => void} */
  open(index, row) {
    this.#rows[index] = row;
    const line = this.#draw(row, index, findOddPuzzles(this.#rows)(row));
    this.body.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
    find(line, "button").ariaPressed = "true";
    this.lines[index].replaceWith(line);
    this.lines[index] = line;
    this.#tally();
  }

  /** @type {HTMLElement[]} */
  lines = [];

  #tally() {
    const rows = this.#rows;
    say(find(this.root, "h2"), ngettext("{count} answer", "{count} answers", rows.length));
    const tally = find(this.root, ".tally");
    tally.replaceChildren();
    for (const kind of [...KINDS, undefined]) {
      const count = rows.filter(({ verdict, sure }) => (sure ? verdict : undefined) === kind).length;
      if (count)
        addSaying(tally, "span", kind ? VERDICT_NAMES[kind]() : describeUnsure()).append(
          " ",
          create("b", { textContent: formatNumber(count) }),
        );
    }
  }

  /** @type {(row: Row, index: number, isOdd: boolean) => HTMLElement} */
  #draw(row, index, isOdd) {
    const line = create("tr");
    Object.assign(line.dataset, {
      answer: index,
      name: nameOf(row),
      verdict: row.verdict,
      sure: row.sure ? "yes" : "no",
    });
    const button = create("button", { type: "button", dir: "auto", ariaPressed: "false" });
    say(button, nameOf(row));
    line.appendChild(create("th", { scope: "row" })).append(button);
    const verdict = addSaying(line, "td", VERDICT_NAMES[row.verdict]());
    if (row.first_illegal) addSaying(verdict, "small", _("Move {step}", { step: row.first_illegal }));
    if (row.fault) addSaying(verdict, "small", describeFault(row.fault)).className = "fault";
    else if (!row.sure) addSaying(verdict, "small", describeUnsure());
    addSaying(line, "td", formatNumber(row.read));
    const puzzle = addSaying(line, "td", puzzleOf(row));
    // Translators: said of a row's puzzle, not of its answer
    if (isOdd) addSaying(puzzle, "small", _("Differs from most of the others")).className = "odd";
    for (const name of this.#own)
      line.append(create("td", { dir: "auto", textContent: shorten(cellOf(row, name)) }));
    return line;
  }

  #sort() {
    const { column, sign } = this.#order;
    /** @type {((row: Row) => string)[]} */
    const keys = [
      nameOf,
      ({ verdict, sure }) => `${KINDS.indexOf(verdict)} ${Number(!sure)}`,
      ({ read }) => `${read}`,
      puzzleOf,
      ...this.#own.map((name) => (/** @type {Row} */ row) => cellOf(row, name)),
    ];
    const values = this.#rows.map((row) => keys[column]?.(row) ?? "");
    const places = [...values.keys()].sort((one, other) => sign * compare(values[one], values[other]));
    this.body.replaceChildren(...places.map((index) => this.lines[index]));
    for (const [index, heading] of [...this.headings.children].entries()) {
      if (index === column) heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      else heading.removeAttribute("aria-sort");
    }
  }
}
