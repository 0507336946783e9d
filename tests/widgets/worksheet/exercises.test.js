import assert from "node:assert/strict";
import { test } from "node:test";
import { finishingExercises } from "../../../widgets/worksheet/exercises.js";
import { code, distancesFrom } from "../../client/oracle.js";

test("a seed gives the same exercises for ever", () => {
  // Teachers have printed these and kept the links. A failure here is never mended by editing the list.
  for (const [disks, seed, positions] of [
    [3, 1, "ABC CBC BBA ABA CAA BCA"],
    [4, 1, "AABC CCBC CBBA ACBA BCAA BCCB"],
    [5, 0, "ABBCC AAABC BABBC BCAAB CBCBA BBACB"],
    [6, 2024, "ABBACC BBABCC AACBAC AACABC BCACBC BBCAAB"],
    [7, 4294967295, "BACACCC BACBCCC AABABCC CBCAACC CABBBAC CAABBAC"],
    [8, 42, "ACBACCCC ACABACCC CBCAACCC BCAAABCC BCBBBACC CBCBABCC"],
  ]) {
    assert.equal(finishingExercises(disks, seed).map(code).join(" "), positions);
  }
});

for (let disks = 3; disks <= 8; disks++) {
  const sets = Array.from({ length: 2000 }, (_, seed) => finishingExercises(disks, seed).map(code));

  test(`${disks} disks: six lengths rise strictly, and a pupil can write them out`, () => {
    const distances = distancesFrom(Array(disks).fill(2), 3);
    for (const set of sets) {
      const lengths = set.map((position) => distances.get(position));
      assert.equal(lengths.length, 6);
      assert.ok(
        lengths.every((length, index) => length > (lengths[index - 1] ?? 1) && length <= 48),
        `${set}`,
      );
    }
  });

  test(`${disks} disks: the positions are muddles, and seeds differ`, () => {
    for (const position of sets.flat()) assert.ok(new Set(position).size >= (disks < 5 ? 2 : 3), position);
    assert.ok(new Set(sets.map(String)).size > 1000);
  });
}
