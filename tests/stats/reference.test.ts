import { describe, expect, test } from "vitest";
import { estimate } from "../../src/gate/compare/estimate.ts";
import * as bounds from "../../src/stats/bounds.ts";
import * as canary from "../../src/stats/canary.ts";
import { driftVariance } from "../../src/stats/drift.ts";
import * as estimators from "../../src/stats/estimators.ts";
import { cohensKappa } from "../../src/stats/kappa.ts";
import * as rates from "../../src/stats/paired-rates.ts";
import { ratioShift } from "../../src/stats/paired-ratios.ts";
import { times } from "../support/trials.ts";
// reference.py computes these, and says how.
import reference from "./reference.json" with { type: "json" };

const tasksOf = (rows) => rows.map(([b, n, c, m]) => ({ b, n, c, m }));
const termsOf = (trials) => trials.map(([value, over]) => ({ value, over }));
const armsOf = ([bad, n, controlBad, controlN]) => ({ canary: { bad, n }, control: { bad: controlBad, n: controlN } });

/** `formula`, with its first argument in the reference's short form. */
const taking =
  (expand, formula) =>
  (first, ...rest) =>
    formula(expand(first), ...rest);

const FORMULAS = {
  ...bounds,
  ...estimators,
  cohensKappa,
  halfWidth: rates.halfWidth,
  detectableDrop: rates.detectableDrop,
  exactTest: taking(tasksOf, rates.exactTest),
  rateDrop: taking(tasksOf, rates.rateDrop),
  passKDrop: taking(tasksOf, rates.passKDrop),
  brokenTasks: taking(tasksOf, rates.brokenTasks),
  trialsNeeded: taking(tasksOf, rates.trialsNeeded),
  anytimeZ: taking(armsOf, canary.anytimeZ),
  testCanary: taking(armsOf, canary.testCanary),
  driftVariance: (tasks) => driftVariance(tasks.map((runs) => runs.map(([good, trials]) => ({ good, trials })))),
  ratioShift: (tasks, logarithmic) =>
    ratioShift(
      tasks.map(([before, after]) => ({ baseline: termsOf(before), candidate: termsOf(after) })),
      logarithmic,
    ),
  estimate: (aggregation, unit, tasks) =>
    estimate(
      { unit, observe: (trial) => trial.value, aggregation: { ...aggregation, over: (trial) => trial.over } },
      tasks.map(([runs, candidate]) => ({ baselineRuns: runs.map(termsOf), candidate: termsOf(candidate) })),
    ),
};

/** Every number to nine significant digits, so that a tiny p-value is tested too. */
function near(value) {
  if (typeof value === "number") return expect.closeTo(value, value === 0 ? 12 : 8 - Math.log10(Math.abs(value)));
  if (Array.isArray(value)) return value.map(near);
  if (typeof value !== "object" || value === null) return value;
  return expect.objectContaining(Object.fromEntries(Object.entries(value).map(([key, each]) => [key, near(each)])));
}

const casesOf = (name) => reference.cases.filter(({ formula }) => formula === name);

describe(`values from ${reference.made_with}`, () => {
  describe.each(Object.keys(FORMULAS))("%s", (name) => {
    test.each(casesOf(name))("case %#", ({ args, expected }) => {
      expect(FORMULAS[name](...args)).toEqual(near(expected));
    });
  });

  // The forecast grows in steps of 5%, and is rounded to two digits.
  test.each(casesOf("trafficToDecide"))(
    "the traffic that decides a canary is about $expected",
    ({ args, expected }) => {
      const ratio = taking(armsOf, canary.trafficToDecide)(...args) / expected;
      expect(ratio).toBeGreaterThan(0.97);
      expect(ratio).toBeLessThan(1.08);
    },
  );
});

describe("values that can be worked out on paper", () => {
  test("twelve tasks lost and none gained is one chance in 2^12", () => {
    expect(FORMULAS.exactTest([...times(12, [1, 1, 0, 1]), ...times(30, [1, 1, 1, 1])]).drop).toEqual(near(2 ** -12));
  });
  test("one task from 4/4 to 0/4 is one way in C(8,4)", () => {
    expect(FORMULAS.brokenTasks([[4, 4, 0, 4]])).toEqual({ count: 1, p: near(1 / 70) });
  });
  test("no failure in n trials bounds the rate at 1 - alpha^(1/n)", () => {
    expect(bounds.clopperPearson(0, 59, 0.05).upper).toEqual(near(1 - 0.05 ** (1 / 59)));
  });
  test("a ratio that never varies is as likely to rise as to drop", () => {
    expect(FORMULAS.ratioShift([[times(2, [3, 1]), times(2, [3, 1])]], true).pIncrease).toBe(0.5);
  });
  test("there is no ratio when either side has no denominator", () => {
    const [some, none] = [times(2, [3, 1]), times(2, [3, 0])];
    expect(FORMULAS.ratioShift([[some, none]], true)).toBeUndefined();
    expect(FORMULAS.ratioShift([[none, some]], true)).toBeUndefined();
  });
  test("a ratio without a denominator says which side lacks it", () => {
    const [some, none] = [[[3, 1]], [[3, 0]]];
    expect(FORMULAS.estimate({ kind: "ratio" }, "usd", [[[some], none]])).toBe("no-pairs");
    expect(FORMULAS.estimate({ kind: "ratio" }, "usd", [[[none], some]])).toBe("baseline-lacks");
  });
  test("a canary's alpha is not shared unless there are several checks", () => {
    const arms = armsOf([24, 110, 140, 1000]);
    for (const formula of [canary.testCanary, canary.trafficToDecide])
      expect(formula(arms, 0.04, 0.05)).toEqual(formula(arms, 0.04, 0.05, 1));
  });
});
