import { expect, test } from "vitest";
import { allowanceFor, standingRuns } from "../../src/history/allowance.ts";
import { findUnrest } from "../../src/history/changes.ts";
import { chanceOfScore, deadTasks, dropScore } from "../../src/history/drop-test.ts";
import { findDips, findLevels } from "../../src/history/levels.ts";
import { fitBeliefs } from "../../src/history/rates.ts";
import { times } from "../support/trials.ts";

// The expected values come from reference.py, beside this file.

const recordOf = (good) => ({ good, trials: good.map(() => 4) });
const RECORDS = [times(5, 4), times(5, 4), [3, 4, 3, 2, 4], [2, 1, 2, 3, 2], [0, 0, 1, 0, 0], [4, 4, 4, 3, 4]].map(
  recordOf,
);
const beliefs = fitBeliefs(RECORDS, 0);
const observed = (counts, of = beliefs) => counts.map((good, task) => ({ belief: of[task], good, trials: 4 }));

test("each task's rate", () => {
  expect(beliefs.map(({ mean }) => mean)).toEqual(
    [
      0.9821326521001015, 0.9821326521001015, 0.7998444824472926, 0.5120463993905994, 0.06145704195738464,
      0.9440494415479612,
    ].map((mean) => expect.closeTo(mean, 8)),
  );
});

test.each([
  [[3, 2, 1, 0, 0, 3], 0, 0, 4.432879544254166, 8.609205126122678e-5],
  [[3, 2, 1, 0, 0, 3], 0.04, 0.04, 4.276114640866872, 0.00014513848116569212],
  [[2, 2, 3, 3, 1, 3], 0.04, 0.2, 2.8658836390574605, 0.007576220134052014],
])("the score of %j, under a drift of %d, and %d on reliable tasks", (counts, logit, proportional, score, p) => {
  const found = dropScore(observed(counts), { logit, proportional });
  expect([found, chanceOfScore(found)]).toEqual([expect.closeTo(score, 8), expect.closeTo(p, 8)]);
});

test("the allowance for drift", () => {
  expect(findLevels(times(10, RECORDS).flat()).drift).toEqual({
    logit: expect.closeTo(0.07247267631295118, 6),
    proportional: expect.closeTo(1.2523477076190697, 6),
  });
});

test.each([
  [0, 4.4813264285403775e-5],
  [0.1, 0.03477714338855031],
])("the chance of a dead task, under a churn of %d", (churn, chance) => {
  const { dead, p, byLuck } = deadTasks(observed([0, 4, 0, 0, 0, 4], fitBeliefs(RECORDS, churn)), 4);
  expect([dead.length, p, byLuck]).toEqual([1, expect.closeTo(chance, 10), expect.closeTo(4.4813264285403775e-5, 10)]);
});

const violations = (of) => times(50, 0).map((_, task) => ({ b: 0, n: 40, c: 0, m: 4, ...of(task) }));

test("scattered violations allow for noise, and a steady one excuses none elsewhere", () => {
  const scattered = violations((task) => ({ b: Number(task < 20), c: Number(task >= 44) }));
  const steady = violations((task) => (task === 0 ? { b: 40, c: 4 } : { c: Number(task >= 48) }));
  expect([allowanceFor(scattered, 0.025), allowanceFor(steady, 0.025)]).toEqual([6, 5]);
});

test("a rule that was fixed no longer stands", () => {
  const runs = [...times(3, { violations: 0, trials: 200 }), ...times(7, { violations: 10, trials: 200 })];
  expect(standingRuns(runs)).toBe(3);
  expect(
    allowanceFor(
      violations((task) => ({ c: Number(task === 0) })),
      0.025,
    ),
  ).toBe(0);
});

test("a task that changed is counted from the change", () => {
  const [belief] = fitBeliefs([[0, 0, ...times(8, 4)], ...times(9, times(10, 4))].map(recordOf), 0);
  expect(belief).toMatchObject({ good: 0, trials: 8, mean: expect.closeTo(0, 0.5) });
});

test("a gain ends the older level, and a fall does not", () => {
  const levels = (newer, older) => findLevels(times(40, [newer, newer, ...times(6, older)]).map(recordOf));
  expect(levels(3, 2).runs).toBe(2);
  expect(levels(2, 3)).toMatchObject({ runs: 8, fall: { since: 2, loss: expect.closeTo(0.25, 8) } });
});

test.each([
  ["two apart", [3, 3, 1, 3, 3, 3, 0, 3, 3], [2, 6]],
  ["one of two runs", [3, 3, 1, 0, 3, 3, 3], [2, 3]],
  ["none where main has not recovered", [1, 3, 3, 3, 3], []],
  ["none before a gain", [3, 3, 1, 1, 1], []],
  ["none in a suite that always swings", [3, 2, 3, 2, 3, 2, 3], []],
])("dips: %s", (_, good, dips) => {
  expect([...findDips(times(100, good).map(recordOf))]).toEqual(dips);
});

test("runs that differ by more than their trials explain raise the allowance for drift", () => {
  const driftOf = (good) => findLevels(times(100, good).map(recordOf)).drift.logit;
  expect(driftOf([2, 3, 2, 3, 2, 3, 2, 3])).toBeGreaterThan(0.2);
  expect(driftOf(times(8, 2))).toBeLessThan(0.025);
});

test("days on which reliable tasks fail are allowed for, though the total hides them", () => {
  const driftOf = (reliable, others) => findLevels([...times(20, reliable), ...times(20, others)].map(recordOf)).drift;
  const drift = driftOf([4, 3, 4, 4, 4, 4, 3, 4], [2, 3, 2, 2, 2, 2, 3, 2]);
  expect([drift.logit < 0.02, drift.proportional > 0.05]).toEqual([true, true]);
});

const fellAt = (since) => [...times(since, 0), ...times(12 - since, 4)];
const roseAt = (since) => fellAt(since).map((good) => 4 - good);

test.each([
  ["none", [], 0, 0],
  ["one fall", [fellAt(3)], 1, 0],
  ["repairs", [roseAt(2), roseAt(5), fellAt(8)], 3, 0],
  ["two falls at one merge", [fellAt(3), fellAt(3)], 2, 0],
  ["a new model", [fellAt(3), fellAt(3), roseAt(3), fellAt(8)], 1, 0],
  ["falls at two merges", [fellAt(3), fellAt(8)], 2, 1 / (0.15 * 42 * 11)],
])("tasks that changed outright: %s", (_, records, changed, churn) => {
  const unrest = findUnrest([...records, ...times(40, times(12, 3))].map(recordOf));
  expect(unrest).toEqual({ changed, churn: expect.closeTo(churn, 10) });
});
