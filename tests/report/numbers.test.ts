import { expect, test } from "vitest";
import { formatMetric } from "../../src/model/numbers.ts";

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
