// Takes a text that is sure, and damages it. The verdict must then be the true one, or unsure.
import assert from "node:assert/strict";
import test from "node:test";
import { checkText } from "../../../widgets/check/check-text.js";
import { seededRandom } from "../../client/oracle.js";
import { tower, write } from "./lists.js";

/** Plays the moves on three arrays. */
function play(moves, disks, namesDisks) {
  const pegs = [Array.from({ length: disks }, (_, index) => disks - index), [], []];
  for (const [index, move] of moves.entries()) {
    const disk = pegs[move.from].pop();
    if (!disk || pegs[move.to].at(-1) < disk || (namesDisks && disk !== move.disk))
      return `illegal ${index + 1} of ${moves.length}`;
    pegs[move.to].push(disk);
  }
  const solved = moves.length === 2 ** disks - 1 ? "optimal" : "solved";
  return `${pegs[2].length < disks ? "unfinished" : solved} of ${moves.length}`;
}

const outcome = ({ verdict: { kind, foul, codes }, read }) =>
  `${foul ? `${kind} ${codes.length + 1}` : kind} of ${read}`;

const WORDINGS = [
  ["Move disk % from @ to ^", "\n"],
  ["#. Move disk % from peg @ to peg ^.", "\n"],
  ["- Disk %: @ → ^", "\n"],
  ["@ -> ^", "\n"],
  ["@ to ^", ", "],
  ["@ ^", "\n"],
  ["% @ ^", "\n"],
  ["#: @ ^", "\n"],
  ["(@, ^)", ", "],
  ["[%, @, ^]", ",\n"],
  ["円盤%を@から^へ", "\n"],
  ["Mover disco % de @ a ^", "\n"],
];
const FRAMES = [
  (list) => list,
  (list) => `Answer:\n${list}`,
  (list) => `\`\`\`\n${list}\n\`\`\`\nDone.`,
  (list) => `<think>A to B, A to B</think>\n${list}`,
  (list) => `I tried A to B first.\n<answer>\n${list}\n</answer>`,
];

/** Each gives the pieces of the damaged text and the moves that they truly say, if they say just one list. */
const DAMAGES = {
  drop: ({ pieces, moves, at }) => [pieces.toSpliced(at, 1), moves.toSpliced(at, 1)],
  repeat: ({ pieces, moves, at }) => [pieces.toSpliced(at, 0, pieces[at]), moves.toSpliced(at, 0, moves[at])],
  reverse({ moves, at, piecesOf }) {
    const changed = moves.with(at, { ...moves[at], from: moves[at].to, to: moves[at].from });
    return [piecesOf(changed), changed];
  },
  "strike out": ({ pieces, at, pick }) => [
    pieces.with(at, pick(["~~&~~", "<s>&</s>", "<!-- & -->", "// &", "& ✗"]).replace("&", pieces[at])),
  ],
  deny: ({ pieces, at, pick }) => [
    pieces.with(
      at,
      pick(["Do not &", "not &", "& (no)", "& is wrong", "Undo &", "&ない", "&?"]).replace("&", pieces[at]),
    ),
  ],
  label({ moves, at, pick, piecesOf }) {
    const longer = moves.toSpliced(at, 0, moves[at]);
    const pieces = piecesOf(longer);
    return [
      pieces.with(at, `${pick(["Answer:", "My solution:", "Moves:", "答え："])} ${pieces[at]}`),
      longer,
    ];
  },
  draft: ({ pieces, at, pick, gap }) => [
    pieces.with(
      0,
      `${pieces.slice(0, at + 1).join(gap)}\n${pick(["No.", "Again:", "Final answer:", "---"])}\n${pieces[0]}`,
    ),
  ],
  correction: ({ pieces, at, pick }) => [
    pieces.with(
      -1,
      `${pieces.at(-1)}\n${pick([`Correction: step ${at + 1} goes to B.`, "Oops, skip the last one.", `Step ${at + 1}: B`, "最後は間違いです。"])}`,
    ),
  ],
  "second pupil": ({ pieces, at, pick, gap }) => [
    pieces.with(
      -1,
      `${pieces.at(-1)}\n${pick(["Bo:\n", "Bo: ", "\nMy answer:\n"])}${pieces.toSpliced(at, 1).join(gap)}`,
    ),
  ],
};

for (const [name, damage] of Object.entries(DAMAGES)) {
  test(`${name}: the verdict is the true one, or unsure`, () => {
    const { below } = seededRandom(name.length);
    const pick = (items) => items[below(items.length)];
    for (let round = 0; round < 120; round++) {
      const [disks, [form, gap], names, frame] = [
        2 + below(3),
        pick(WORDINGS),
        pick(["ABC", "123", "012"]),
        pick(FRAMES),
      ];
      const puzzle = { pegs: 3, rules: "classic", start: Array(disks).fill(0), goal: Array(disks).fill(2) };
      const moves = tower(disks);
      const piecesOf = (some) => write(some, form, names);
      const sound = frame(piecesOf(moves).join(gap));
      assert.equal(checkText(sound, puzzle).isSure, true, sound);

      const [pieces, truth] = damage({
        pieces: piecesOf(moves),
        moves,
        at: below(moves.length),
        pick,
        gap,
        piecesOf,
      });
      const text = frame(pieces.join(gap));
      const report = checkText(text, puzzle);
      if (report.isSure) assert.equal(outcome(report), truth && play(truth, disks, form.includes("%")), text);
      // No damage leaves a whole solution of this tower.
      const guessed = checkText(text);
      if (guessed.isSure) assert.notDeepEqual(guessed.verdict.puzzle, puzzle, text);
    }
  });
}
