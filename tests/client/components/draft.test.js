// Random walks of typing, pasting, tapping and menus over the form's draft.
import assert from "node:assert/strict";
import test from "node:test";
import * as steps from "../../../client/components/puzzle-form/draft.js";
import { readDraftQuery, writeDraft } from "../../../client/components/puzzle-form/draft-query.js";
import { readDraft } from "../../../client/components/puzzle-form/read-draft.js";
import { readPuzzle } from "../../../client/runtime/puzzle-query.js";
import { code, seededRandom } from "../oracle.js";

const LABELS = { disks: "Disks", start: "Start", goal: "Goal" };
const open = (query) => readDraftQuery(new URLSearchParams(query));
const read = (draft) => readDraft(draft, LABELS);
const type = (draft, side, ...texts) => texts.reduce((each, text) => steps.setCode(each, side, text), draft);

/** All that a page draws. */
const screenOf = (draft) => ({
  fields: [draft.disks, draft.pegs, draft.start.text, draft.goal.text],
  boards: steps.SIDES.map((side) => steps.positionOf(draft, side)),
  ...read(draft),
});

function randomStep(draft, { below }) {
  const pick = (items) => items[below(items.length)];
  const side = pick(steps.SIDES);
  const { text } = draft[side];
  const at = below(text.length + 1);
  const key = () =>
    steps.setCode(draft, side, text.slice(0, at) + pick([..."AABBCCDbＣ2X, "]) + text.slice(at));
  const erase = () => steps.setCode(draft, side, text.slice(0, -1));
  const tap = () =>
    steps.tidy(steps.putDisk(draft, side, 1 + below(steps.lettersOf(draft, side).length), below(draft.pegs)));
  return pick([
    key,
    key,
    erase,
    erase,
    tap,
    tap,
    () => steps.setCode(draft, side, pick(["", "ABCAB", "c, b, a", "AXA", "A".repeat(65)])),
    () => steps.setDisks(draft, pick(["", "0", "1", "3", "12", "７", "x", "99"])),
    () => steps.tidy(steps.setTower(draft, side, below(draft.pegs))),
    () => steps.tidy(steps.setPegs(draft, 3 + below(2))),
    () => steps.tidy({ ...draft, rules: pick(["classic", "classic", "cyclic", "AB,BA,BC,CA", "AB,AD", ""]) }),
    () => steps.tidy(draft),
    () => open(writeDraft(draft, read(draft).puzzle)),
  ])();
}

test("after any step, the puzzle is what the fields show, and the address opens the same", () => {
  let sound = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed);
    let draft = open("");
    for (let step = 0; step < 30; step++) {
      const [before, copy] = [draft, structuredClone(draft)];
      draft = randomStep(draft, random);
      const screen = screenOf(draft);
      const query = writeDraft(draft, screen.puzzle);
      const where = `seed ${seed}: ${JSON.stringify(before)} to ${query}`;
      assert.deepEqual(before, copy, where);
      assert.deepEqual(screenOf(open(query)), screen, where);
      assert.equal(Boolean(screen.puzzle), !screen.faults.length, where);
      if (!screen.puzzle) {
        assert.throws(() => readPuzzle(query), undefined, where);
        continue;
      }
      sound++;
      assert.deepEqual(readPuzzle(query), screen.puzzle, where);
      assert.deepEqual([screen.puzzle.start, screen.puzzle.goal], screen.boards, where);
      assert.deepEqual(read(steps.tidy(draft)).puzzle, screen.puzzle, where);
      assert.equal(steps.tidy(draft).disks, `${screen.puzzle.start.length}`, where);
    }
  }
  assert.ok(sound > 750, `only ${sound} drafts were sound`);
});

test("a code that is cleared key by key keeps its disks", () => {
  const cleared = type(open("pos=ABCCABB"), "start", "ABCCAB", "ABC", "A", "");
  assert.deepEqual([cleared.disks, cleared.start.text, cleared.goal.text], ["7", "", "CCCCCCC"]);
  assert.equal(steps.putDisk(cleared, "start", 3, 1).start.text, "AABAAAA");
});

test("typing one side never changes the reader's own other side, and is only halfway", () => {
  const halfway = type(open("pos=ABCAB"), "goal", "", "B", "BC");
  assert.deepEqual([halfway.disks, halfway.start.text], ["5", "ABCAB"]);
  assert.deepEqual(
    read(halfway).faults.map(({ field, isHalfway }) => [field, isHalfway]),
    [["goal", true]],
  );
  assert.equal(code(read(type(halfway, "goal", "BCBCB")).puzzle.goal), "BCBCB");
});

test("a fault stays with its own side", () => {
  const draft = steps.putDisk(type(open(""), "start", "ABXAB"), "goal", 1, 0);
  assert.deepEqual(
    read(draft).faults.map(({ field }) => field),
    ["start"],
  );
});
