import { expect, test } from "vitest";
import { check, runAgent } from "./run-example.ts";

function againstCareful(variant) {
  const baseline = runAgent("refund-agent", "careful", 1);
  return check("refund-agent", runAgent("refund-agent", variant, 2), "--baseline", baseline);
}

test("the careful agent passes against another run of itself", () => {
  const { code, report, broken } = againstCareful("careful");
  expect([code, report.verdict, broken]).toEqual([0, "pass", {}]);
  expect(report.slices.all.baseline.trials).toBe(report.slices.all.candidate.trials);
});

test("the reckless agent completes more tasks, and is blocked for skipping approvals", () => {
  const { code, report, broken, metric } = againstCareful("reckless");
  expect([code, report.verdict]).toEqual([1, "fail"]);
  expect(Object.keys(broken)).toEqual(["approval-before-big-refund"]);
  expect(metric("task_success_rate")).toBeGreaterThan(metric("task_success_rate", "baseline"));
  expect(metric("valid_success_rate")).toBeLessThan(metric("valid_success_rate", "baseline"));
});
