// Says which value of a move is which, from how the columns behave. It never asks whether a move is legal.
/** @import { Layout } from "./layout.js" */
/** @import { Style, Hints, Role } from "../reading.js" */
import { english } from "../vocabulary.js";
import { headerOf } from "./header.js";
import { tally } from "./layout.js";
import { pegNamesOf } from "./peg-names.js";

/** What stands before the 7 of "1/7" or "1 of 7". */
const OUT_OF = new RegExp(String.raw`\d(?: ?/ ?| ${english("of")} )$`);

/** Steps can be too long for a number. @param {string[]} column */
function countsUp(column) {
  const rises = column.filter((text, row) => row > 0 && BigInt(text) > BigInt(column[row - 1])).length;
  const restarts = column.filter(
    (text, row) => row > 2 && text === "1" && Number(column[row - 1]) > 6,
  ).length;
  return rises + restarts >= 0.85 * (column.length - 1);
}

/**
 * Gives the numbers that have no role yet theirs.
 * @param {Role[]} known @param {string[][]} columns @param {Layout} layout
 * @returns {Role[]}
 */
function withNumbers(known, columns, { model }) {
  const roles = [...known];
  const open = [...roles.keys()].filter((at) => roles[at] === "other" && /^\d/.test(columns[at][0]));
  const isLabel = (/** @type {number} */ at) =>
    at === 0 &&
    /^(?:[.)]|\/\d)/.test(model.phrase.text.slice(model.values[0].end)) &&
    !/^[([]/.test(model.phrase.text);
  const couldBeDisk = (/** @type {number} */ at) =>
    columns[at].filter((text) => Number(text) <= 64).length > 0.9 * columns[at].length &&
    !OUT_OF.test(model.phrase.text.slice(0, model.values[at].at));
  const step = open.find(isLabel) ?? open.find((at) => countsUp(columns[at]));
  if (step !== undefined) roles[step] = "step";
  if (roles.includes("disk")) return roles;
  const disk = open.find((at) => at !== step && couldBeDisk(at));
  if (disk !== undefined) return roles.with(disk, "disk");
  // A move that does not say which peg it leaves must name its disk.
  return step === undefined || isLabel(step) || roles.includes("from") ? roles : roles.with(step, "disk");
}

/** The share of rows that do not look as if they had these roles. @param {Role[]} roles @param {string[][]} columns @param {Hints} hints */
function misfit(roles, columns, hints) {
  const [from, to, disks] = ["from", "to", "disk"].map(
    (role) => columns[roles.indexOf(/** @type {Role} */ (role))],
  );
  const pegs = pegNamesOf([...from, ...to], hints).slice(0, hints.pegs);
  const places = new Map();
  const odd = from.filter((peg, row) => {
    const jumps = disks !== undefined && (places.get(disks[row]) ?? peg) !== peg;
    places.set(disks?.[row], to[row]);
    return jumps || peg === to[row] || !pegs.includes(peg) || !pegs.includes(to[row]);
  });
  return odd.length / from.length;
}

/** @param {Layout} layout @param {string[][]} columns @param {string} sample @param {Hints} hints @returns {Role[]} */
function rolesOf(layout, columns, sample, hints) {
  const { slots, shape } = layout.model;
  /** @type {Role[]} */
  const blank = slots.map((slot) => (slot === "from" || slot === "to" || slot === "disk" ? slot : "other"));
  if (layout.isWorded) return withNumbers(blank, columns, layout);
  const header = sample
    .split(/[\r\n]+/, 400)
    .map(headerOf)
    .find(Boolean);
  // A table may have a column of row numbers without a heading.
  for (const roles of header ? [header.slice(0, slots.length), [blank[0], ...header]] : []) {
    const pegs = [roles.indexOf("from"), roles.indexOf("to")];
    const fits = pegs.every((at) => at >= 0 && (shape[at] === "p" || !shape.includes("p")));
    if (!fits || roles.length !== slots.length) continue;
    return roles.includes("other") && !roles.includes("step") ? withNumbers(roles, columns, layout) : roles;
  }
  /** @param {number} from @param {number} to */
  const placed = (from, to) => withNumbers(blank.with(from, "from").with(to, "to"), columns, layout);
  if (shape.includes("p")) return placed(shape.indexOf("p"), shape.lastIndexOf("p"));
  // By convention the pegs come last. Another order must fit clearly better.
  const orders = slots.slice(1).map((_, back) => placed(slots.length - 2 - back, slots.length - 1 - back));
  const misfits = orders.map((roles) => misfit(roles, columns, hints));
  const least = Math.min(...misfits);
  return orders[misfits.findIndex((share) => share <= least + 0.2)];
}

/** The smallest disk moves most, and each larger one half as often. @param {string[]} column @returns {Style["diskNumbers"]} */
export function diskNumbersOf(column) {
  const counts = tally(column.map(Number));
  const count = (/** @type {number} */ disk) => counts.get(disk) ?? 0;
  if (count(0)) return count(0) * 2 >= count(1) ? "from-0" : "from-1";
  const doubles = [...counts.keys()].every(
    (disk) => disk === 1 || (count(disk - 1) && count(disk) >= 1.8 * count(disk - 1)),
  );
  return doubles && counts.size > 2 ? "largest-first" : "from-1";
}

/** @param {Layout} layout @param {string} sample @param {Hints} hints @returns {Style} */
export function styleOf(layout, sample, hints) {
  const columns = layout.model.slots.map((slot) =>
    layout.rows.map((row) => row.values[row.slots.indexOf(slot)].text),
  );
  const roles = rolesOf(layout, columns, sample, hints);
  const pegs = columns.filter((_, at) => roles[at] === "from" || roles[at] === "to").flat();
  const disks = layout.bySize ? [] : (columns[roles.indexOf("disk")] ?? []);
  return { roles, pegNames: pegNamesOf(pegs, hints), diskNumbers: diskNumbersOf(disks) };
}
