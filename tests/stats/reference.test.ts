import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ruleOn } from "../../src/gate/status-table.ts";
import { clopperPearson, quantileRanks } from "../../src/stats/bounds.ts";
import { nearestRank, passAll } from "../../src/stats/estimators.ts";
import { zOf } from "../../src/stats/distributions.ts";
import * as rates from "../../src/stats/paired-rates.ts";
import { ratioShift } from "../../src/stats/paired-ratios.ts";
import { times } from "../support/trials.ts";

const tasksOf = (rows) => rows.flatMap(([b, n, c, m, count]) => times(count, { b, n, c, m }));

const functions = {
  exactP: ({ tasks }) => ({ p: rates.exactTest(tasksOf(tasks)).drop }),
  rateCheck({ tasks: rows, kind, weight }) {
    const tasks = tasksOf(rows);
    const spread = rates.rateDrop(tasks);
    const p = rates.exactTest(tasks).drop;
    const U = Math.min(1, spread.drop + rates.halfWidth(spread, zOf(0.95)));
    const levels = { alpha: 0.05 * weight, suspectAlpha: 0.2 * weight, tolerance: 0.02, ruleOut: 0.1 };
    const [finding, status] = ruleOn({
      ...levels,
      harm: spread.drop,
      harmBound: U,
      p,
      pImproved: 1,
      tasks: tasks.length,
      role: kind,
    });
    const verdict = { pass: "PASS", fail: "FAIL" }[status] ?? "INCONCLUSIVE";
    const mde = rates.detectableDrop(spread, levels.alpha);
    return {
      p,
      d: spread.drop,
      V: spread.variance,
      M: spread.size,
      U,
      mde,
      verdict,
      reason: status === "pass" ? null : finding,
    };
  },
  brokenTasks: ({ tasks }) => rates.brokenTasks(tasksOf(tasks)),
  trialsNeeded: ({ tasks, target, weight }) => ({
    trialsPerTaskBothArms: rates.trialsNeeded(tasksOf(tasks), target, 0.05 * weight),
  }),
  passK({ trials, tasksBySuccessCount: counts }) {
    const total = counts.reduce((a, b) => a + b);
    return {
      k1to4: [1, 2, 3, 4].map((k) => counts.reduce((sum, tasks, c) => sum + tasks * passAll(c, trials, k), 0) / total),
    };
  },
  passKTest({ tasks, k }) {
    const { drop, variance, p } = rates.passKDrop(tasksOf(tasks), k);
    return { d: drop, V: variance, p };
  },
  clopperPearson: ({ x, n, oneSidedAlpha }) => clopperPearson(x, n, oneSidedAlpha),
  costRatio(input) {
    const terms = (side, task) =>
      input[`${side}Cost`][task].map((value, at) => ({ value, over: input[`${side}Success`][task][at] }));
    const shift = ratioShift(
      input.baselineCost.map((_, task) => ({ baseline: terms("baseline", task), candidate: terms("candidate", task) })),
      true,
    );
    const ratio = shift.candidate / shift.baseline;
    return {
      ratio,
      seLog: shift.standardError,
      p: shift.pIncrease,
      upper: ratio * Math.exp(zOf(0.95) * shift.standardError),
    };
  },
  quantileRanks({ n, q, oneSidedAlpha }) {
    const { lower, upper } = quantileRanks(n, q, oneSidedAlpha);
    return { rank: nearestRank(n, q), lowerRank: lower, upperRank: upper };
  },
};

const near = (value) =>
  typeof value === "number" ? expect.closeTo(value, 9) : Array.isArray(value) ? value.map(near) : value;

/** A folder with values computed by SciPy and statsmodels. */
const folder = process.env.TRAJECTORY_GATE_REFERENCE;

describe.skipIf(!folder)("independently computed values", () => {
  const { cases } = folder
    ? JSON.parse(readFileSync(join(folder, "statistics-reference.json"), "utf8"))
    : { cases: [] };
  test.each(cases.filter(({ fn }) => fn in functions))("$id", ({ fn, input, expected }) => {
    expect(functions[fn](input)).toMatchObject(
      Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value)])),
    );
  });
});

describe("values that can be worked out by hand", () => {
  test("twelve tasks lost and none gained is one chance in 2^12", () => {
    expect(
      functions.exactP({
        tasks: [
          [1, 1, 0, 1, 12],
          [1, 1, 1, 1, 30],
        ],
      }).p,
    ).toBeCloseTo(2 ** -12, 12);
  });
  test("one task from 4/4 to 0/4 is one way in C(8,4)", () => {
    expect(functions.brokenTasks({ tasks: [[4, 4, 0, 4, 1]] })).toEqual({ count: 1, p: near(1 / 70) });
  });
  test("no failure in n trials bounds the rate at 1 - alpha^(1/n)", () => {
    expect(clopperPearson(0, 59, 0.05).upper).toBeCloseTo(1 - 0.05 ** (1 / 59), 9);
  });
  test("a p95 has an upper bound from 59 values on", () => {
    expect([58, 59].map((n) => quantileRanks(n, 0.95, 0.05).upper)).toEqual([null, 59]);
  });
});
