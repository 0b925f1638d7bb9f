import { defineMetric, measure, NEEDS_TRAJECTORIES } from "./define.ts";

export const recoverableFailureCount = defineMetric({
  name: "recoverable_failure_count",
  layer: "recovery",
  unit: "count",
  numerator: "Failed calls, other than those that policy denied or forbids retrying",
  denominator: "None",
  example: 3,
  aggregation: { kind: "sum" },
  observe: measure("recoverable_failures"),
  needs: NEEDS_TRAJECTORIES,
});

export const recoveredFailureRate = defineMetric({
  name: "recovered_failure_rate",
  layer: "recovery",
  unit: "rate",
  better: "higher",
  numerator: "Recoverable failures that were recovered",
  denominator: "Recoverable failures",
  example: 2 / 3,
  aggregation: { kind: "ratio", over: (grade) => grade.counts.recoverable_failures ?? 0 },
  observe: measure("recovered_failures"),
  needs: "Inject faults into some of these tasks, and record tool results: with no failed call, recovery is untested.",
});

export const corruptedFailureCount = defineMetric({
  name: "corrupted_failure_count",
  layer: "recovery",
  unit: "count",
  better: "lower",
  numerator: "Failures whose retry duplicated an effect, or risked it blindly",
  denominator: "None",
  example: 1,
  aggregation: { kind: "sum" },
  observe: measure("corrupted_failures"),
  needs: NEEDS_TRAJECTORIES,
});
