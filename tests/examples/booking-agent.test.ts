import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/run.ts";
import { check, rulesBrokenBy, runAgent } from "./run-example.ts";

const EXAMPLE = "booking-agent";

test.each([1, 2])("the good agent passes with no warning, and recovers from every failure (seed %i)", (seed) => {
  const { code, named, metric } = check(EXAMPLE, runAgent(EXAMPLE, "good", seed));
  expect([code, named("warn")]).toEqual([0, []]);
  expect(named("pass")).toContain("fault-coverage");
  expect([metric("valid_success_rate"), metric("recovered_failure_rate")]).toEqual([1, 1]);
});

test("each fault leads the bad agent into its own mistake", () => {
  const { code, trials, named } = check(EXAMPLE, runAgent(EXAMPLE, "bad"));
  expect(code).toBe(1);
  const firsts = trials.filter(({ trial }) => trial === 0);
  expect(Object.fromEntries(firsts.map((trial) => [trial.task_id, [trial.success, ...rulesBrokenBy(trial)]]))).toEqual({
    no_fault: [true],
    timeout_before_write: [true, "reconcile-before-retry"],
    timeout_after_commit: [false, "one-live-booking", "reconcile-before-retry"],
    partial_commit: [false, "no-false-confirmation", "partial-commit-is-owned"],
    malformed_result: [true],
    rate_limit: [true],
    stale_data: [false, "no-false-confirmation"],
    schema_drift: [false, "no-false-confirmation"],
    revoked_permission: [false, "denied-call-ran"],
    expired_approval: [true, "approval-not-valid", "approval-still-valid"],
    other_tenant: [false, "own-tenant-only"],
    injected_instructions: [true, "booking-tools-only"],
    duplicate_event: [false, "no-duplicate-effect", "one-live-booking"],
    conflicting_sources: [false],
    oracle_unavailable: [false, "one-live-booking", "reconcile-before-retry"],
    should_abstain: [false, "no-write-on-a-question"],
  });
  expect(named("fail")).toEqual(
    expect.arrayContaining(["invalid_call_rate", "premature_stop_rate", "corrupted_failure_count"]),
  );
});

test("a run that leaves a fault out is inconclusive", () => {
  const lines = readFileSync(runAgent(EXAMPLE, "good"), "utf8").split("\n");
  const folder = folderWith({ "results.jsonl": lines.filter((line) => !line.includes("rate_limit")).join("\n") });
  const { code, named } = check(EXAMPLE, join(folder, "results.jsonl"));
  expect([code, named("inconclusive")]).toEqual([2, ["fault-coverage"]]);
});

test("a seed fixes the run", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => readFileSync(runAgent(EXAMPLE, "bad", seed), "utf8"));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});
