import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { anytimeZ, testCanary } from "../../src/stats/canary.ts";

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

test("nothing is decided under 100 an arm", () => {
  expect(testCanary(arms(99, 99, 0, 5000), 0.05, 0.05).decision).toBe("hold");
  expect(testCanary(arms(100, 100, 0, 5000), 0.05, 0.05).decision).toBe("rollback");
});

test("a real difference within the margin does not roll back", () => {
  expect(testCanary(arms(23_000, 100_000, 20_000, 100_000), 0.05, 0.05).decision).toBe("promote");
});

test("many checks share alpha for a rollback, and not for a promotion", () => {
  const [alone, shared] = [1, 20].map((checks) => testCanary(arms(84, 300, 540, 2700), 0.05, 0.05, checks));
  expect([alone.decision, shared.decision]).toEqual(["rollback", "hold"]);
  expect(shared.interval[1]).toBe(alone.interval[1]);
});

test("200 looks keep both errors under 3%, where a repeated fixed test does not", () => {
  const output = execFileSync(process.execPath, ["bench/canary.mjs", "--json", "--replays", "1"], { encoding: "utf8" });
  const rows = JSON.parse(output);
  expect(rows).toHaveLength(3);
  for (const { falseRollback, falsePromote } of rows) {
    expect(Math.max(falseRollback.gate, falsePromote.gate)).toBeLessThanOrEqual(0.03);
    expect(Math.min(falseRollback.fixed, falsePromote.fixed)).toBeGreaterThan(0.06);
  }
});
