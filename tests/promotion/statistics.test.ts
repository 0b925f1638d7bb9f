import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { anytimeZ, looksWorse, testCanary } from "../../src/stats/canary.ts";
import { findRecentHarm } from "../../src/stats/recent.ts";
import { armOf } from "../../src/stats/users.ts";

const arms = (bad, n, controlBad, controlN) => ({ canary: { bad, n }, control: { bad: controlBad, n: controlN } });

// The bounds are from statsmodels 0.15, confint_proportions_2indep(method="newcomb"), at that z.
test.for([
  ["promote", arms(190, 1000, 1800, 9000), 2.911671534154306, -0.04573588646886558, 0.030486058387689856],
  ["hold", arms(45, 200, 360, 1800), 2.7783697085881687, -0.051053090858606695, 0.11969472983059147],
  ["rollback", arms(96, 300, 540, 2700), 2.7912196186126694, 0.04671399419576701, 0.2015586718452062],
])("the reference case for %s", ([decision, counts, z, lower, upper]: any) => {
  expect(anytimeZ(counts, 0.05, 0.05)).toBeCloseTo(z, 10);
  expect(testCanary(counts, 0.05, 0.05)).toEqual({
    decision,
    interval: [expect.closeTo(lower, 10), expect.closeTo(upper, 10)],
  });
});

// The values below are from SciPy 1.17 (beta.ppf and norm.ppf) and NumPy, by the formulas in src/stats/canary.ts.
test.for([
  [10, 7],
  [40, 17],
  [99, 32],
])("of %i trials, it takes %i bad ones to roll back, and none promotes", ([n, bad]) => {
  const decisions = [0, bad - 1, bad].map((count) => testCanary(arms(count, n, 200, 2000), 0.05, 0.05).decision);
  expect(decisions).toEqual(["hold", "hold", "rollback"]);
});

test("the least count that looks worse", () => {
  expect([12, 13].map((bad) => looksWorse(arms(bad, 60, 20, 200), 0.05, 0.05))).toEqual([false, true]);
});

test("users with several trials are more precise than as many single trials", () => {
  const observations = Array.from({ length: 200 }, (_, user) =>
    Array.from({ length: 1 + (user % 5) }, (_trial, at) => ({
      user,
      timeMs: 0,
      value: Number((user * 7 + at * 3) % 10 < 3),
    })),
  );
  expect(armOf(observations.flat())).toEqual({
    bad: expect.closeTo(80.333333, 5),
    n: 200,
    effective: expect.closeTo(693.633, 3),
  });
  expect(armOf(observations.map(([first]) => first))).toEqual({ bad: 60, n: 200, effective: 200 });
});

test.for([
  [3, undefined],
  [4, "hold"],
  [11, "hold"],
  [12, "rollback"],
])("when the newest %i of 1,024 trials are bad: %s", ([bad, decision]: any) => {
  const side = (count) =>
    Array.from({ length: 1024 }, (_, at) => ({ user: at, timeMs: at, value: Number(at >= 1024 - count) }));
  const reference = { whole: armOf(side(0)), observations: side(0) };
  expect(findRecentHarm(side(bad), reference, { margin: 0.05, alpha: 0.05, checks: 1 })?.decision).toBe(decision);
});

test("a real difference within the margin does not roll back", () => {
  expect(testCanary(arms(23_000, 100_000, 20_000, 100_000), 0.05, 0.05).decision).toBe("promote");
});

test("many checks share alpha for a rollback, and not for a promotion", () => {
  const [alone, shared] = [1, 20].map((checks) => testCanary(arms(84, 300, 540, 2700), 0.05, 0.05, checks));
  expect([alone.decision, shared.decision]).toEqual(["rollback", "hold"]);
  expect(shared.interval[1]).toBe(alone.interval[1]);
});

test("the simulation agrees with the engine, and promotes a healthy canary in time", () => {
  const args = ["bench/canary.mjs", "--json", "--scenario", "0", "--runs", "20", "--replays", "1"];
  const [row] = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  // Twenty runs show a gross error. The manual's figures are from the full run.
  expect(Math.max(row.falseRollback, row.falsePromote)).toBeLessThanOrEqual(0.1);
  expect(row.toPromote.users).toBeLessThanOrEqual(1050);
});
