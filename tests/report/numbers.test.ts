import { expect, test } from "vitest";
import { formatMetric } from "../../src/model/numbers.ts";
import { gate } from "../support/run.ts";

test.each([
  [3399, 3400, "99.97%"],
  [1, 100_000, "0.001%"],
  [3400, 3400, "100%"],
  [0, 3400, "0%"],
  [1, 3, "33.3%"],
])("%d of %d is %s", (numerator, denominator, shown) => {
  const metric = { value: numerator / denominator, numerator, denominator, unit: "rate" };
  expect(formatMetric(metric)).toBe(`${shown} (${numerator}/${denominator})`);
});

test("with no valid success, a percentile among them is unknown, and not zero", async () => {
  const report = await gate([{ task_id: "a", success: false, duration_ms: 5 }]);
  expect(report.slices.all.candidate.metrics["duration_ms.p95"].value).toBeNull();
});
