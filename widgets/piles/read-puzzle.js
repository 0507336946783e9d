// A puzzle of piles, and a game of it, from an address.
/** @import { Family, Piles, Step } from "../../client/puzzle/piles/piles.js" */
import { catchRefusal } from "../../client/components/typed-form/typed-form.js";
import { movePiece, reasonAgainst } from "../../client/puzzle/piles/piles.js";
import { STEPS } from "../../client/puzzle/piles/search.js";
import { PEGS, toCode } from "../../client/puzzle/position.js";
import { _ } from "../../client/runtime/messages.js";
import { agreedDisks, readPeg } from "../../client/runtime/puzzle-query.js";
import { parameter, readWhole, shorten, toAscii } from "../../client/runtime/typed-input.js";
import { Refusal } from "../../client/runtime/widget.js";

/** @typedef {{ sizes: number, start: Piles, goal: Piles }} PilePuzzle */

/** @type {(family: Family, piles: Piles) => number} */
const countSizes = ({ pieces }, piles) => Math.max(1, ...piles.flat().map((code) => pieces[code].size));

/**
 * Why a piece, as it would lie, cannot go on a pile.
 * @type {(family: Family, piece: string, pile: string[], peg: number) => string | undefined}
 */
function refuseLanding(family, piece, pile, peg) {
  if (pile.length === family.room[peg]) return _("Peg {peg} has no more room.", { peg: PEGS[peg] });
  return reasonAgainst(family, piece, pile.at(-1));
}

/** Why a move cannot be made. @type {(family: Family, piles: Piles, step: Step) => string | undefined} */
export function refuseMove(family, piles, [from, to]) {
  const piece = piles[from].at(-1);
  if (!piece) return _("Peg {peg} is empty.", { peg: PEGS[from] });
  if (from === to) return _("A disk must move to a different peg.");
  return refuseLanding(family, family.pieces[piece].moved, piles[to], to);
}

/** @type {(family: Family, name: string, typed: string) => Piles} */
function readPiles(family, name, typed) {
  const { pieces, usual } = family;
  const written = toAscii(typed)
    .toLowerCase()
    .replace(/\s/g, "")
    .split(/[,;、،]/);
  if (written.length !== 3) {
    const example = usual[Math.min(usual.length, 2) - 1][0];
    throw new Refusal(_("“{name}” needs three piles and two commas, as in “{example}”.", { name, example }));
  }
  const piles = written.map((pile) =>
    Array.from(pile.match(/\d*\D|\d+/gu) ?? [], (word) => {
      const code = Object.keys(pieces).find((each) => each.toLowerCase() === word);
      if (code) return code;
      const values = { name, value: shorten(word) };
      throw new Refusal(_("“{name}” has “{value}”, which is not a piece of this puzzle.", values));
    }),
  );
  const [names, sizes] = [piles.flat().map((code) => pieces[code].name), countSizes(family, piles)];
  for (const { name: piece, size } of Object.values(pieces)) {
    const found = names.filter((each) => each === piece).length;
    if (size <= sizes && found !== 1)
      throw new Refusal(_("“{name}” needs the piece {piece} exactly once.", { name, piece }));
  }
  for (const [peg, pile] of piles.entries())
    for (const [level, piece] of pile.entries()) {
      const reason = refuseLanding(family, piece, pile.slice(0, level), peg);
      if (reason)
        throw new Refusal(
          _("“{name}” breaks a rule on peg {peg}. {reason}", { name, peg: PEGS[peg], reason }),
        );
    }
  return piles;
}

/** Throws a Refusal that names the parameter at fault. @type {(family: Family, query: URLSearchParams) => PilePuzzle} */
export function readPuzzle(family, query) {
  const [pos, goal] = ["pos", "goal"].map((name) =>
    parameter(query, name) ? readPiles(family, name, parameter(query, name)) : undefined,
  );
  const most = family.usual.length;
  const disks = most > 1 && parameter(query, "disks");
  const sizes =
    agreedDisks({
      disks: disks ? Number(readWhole("disks", disks, 1, most)) : 0,
      pos: pos ? countSizes(family, pos) : 0,
      goal: goal ? countSizes(family, goal) : 0,
    }) || Math.min(3, most);
  const usual = family.usual[sizes - 1].map((code) => readPiles(family, family.name, code));
  return { sizes, start: pos ?? usual[0], goal: goal ?? usual[1] };
}

/** @type {(steps: Step[]) => string} */
export const writeSteps = (steps) => toCode(steps.flat());

/**
 * The moves of a game, each written as its two pegs, up to the first that is at fault.
 * @type {(family: Family, start: Piles, typed: string) => { steps: Step[], fault?: string }}
 */
export function readSteps(family, start, typed) {
  const piles = structuredClone(start);
  /** @type {Step[]} */
  const steps = [];
  const refusal = catchRefusal(() => {
    for (const pegs of toAscii(typed).match(/..?/gs) ?? []) {
      /** @type {Step} */
      const step = [readPeg("moves", pegs[0], 3), readPeg("moves", pegs[1] ?? "…", 3)];
      const reason = refuseMove(family, piles, step);
      const values = { step: steps.length + 1, reason: `${reason}` };
      if (reason) throw new Refusal(_("Move {step} in the address breaks a rule. {reason}", values));
      movePiece(family.pieces, piles, step);
      steps.push(step);
    }
  });
  return { steps, fault: refusal?.text };
}

/** Why the search found no way. @type {(family: Family, puzzle: PilePuzzle) => string} */
export function explainNoWay(family, { start, goal }) {
  for (const [name, piles] of Object.entries({ pos: start, goal }))
    if (STEPS.every((step) => refuseMove(family, piles, step)))
      return _("“{name}” is a position in which nothing can move.", { name });
  return _("No moves lead from this start to this goal.");
}
