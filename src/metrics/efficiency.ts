import type { Measures } from "../model/measures.ts";
import type { Unit } from "../model/report.ts";
import {
  defineMetric,
  measure,
  type MetricFamily,
  NEEDS_TRAJECTORIES,
  type Observe,
  STATISTICS,
  validSuccess,
} from "./define.ts";

const NEEDS_COST =
  "Record `cost_usd` for every trial, or set `prices` and record its `usage`, with the model as `bundle.model`.";

export const costPerValidSuccess = defineMetric({
  name: "cost_per_valid_success",
  layer: "efficiency",
  unit: "usd",
  better: "lower",
  numerator: "The cost of all trials, failed ones too",
  denominator: "Valid successes",
  example: 0.1 / 2,
  aggregation: { kind: "ratio", over: validSuccess },
  observe: measure("cost_usd"),
  needs: NEEDS_COST,
});

export const toolCallsPerValidSuccess = defineMetric({
  name: "tool_calls_per_valid_success",
  layer: "efficiency",
  unit: "calls",
  better: "lower",
  numerator: "The tool calls of all trials, failed ones too",
  denominator: "Valid successes",
  example: 12 / 2,
  aggregation: { kind: "ratio", over: validSuccess },
  observe: measure("tool_calls"),
  needs: "Record the trajectory of every trial.",
});

/** The mean, p50, p95 and max of a measure among valid successes: fewer steps is no virtue in a trial that failed. */
function distribution(
  name: keyof Measures,
  unit: Unit,
  meaning: string,
  exampleMean: number,
  needs = NEEDS_TRAJECTORIES,
): MetricFamily {
  const read = measure(name);
  const observe: Observe = (grade) => (grade.verdict === "pass" ? read(grade) : undefined);
  const members = Object.entries(STATISTICS).map(([statistic, aggregation]) => ({
    name: `${name}.${statistic}`,
    layer: "efficiency" as const,
    unit,
    better: unit === "points" ? ("higher" as const) : ("lower" as const),
    observe,
    aggregation,
    needs,
  }));
  return {
    pattern: `${name}.*`,
    layer: "efficiency",
    numerator: meaning,
    denominator: "Valid successes",
    example: [`${name}.mean`, exampleMean],
    resolve: (wanted) => members.find((member) => member.name === wanted),
    members: () => members.map((member) => member.name),
  };
}

const NEEDS_TOOLS = "Class the agent's tools under `tools`, and record the trajectories.";

export const turns = distribution("turns", "turns", "The model's responses", 4.5);
export const toolCalls = distribution("tool_calls", "calls", "Tool calls, failed ones too", 3.5);
export const readCalls = distribution("read_calls", "calls", "Calls of class `read`", 2, NEEDS_TOOLS);
export const writeCalls = distribution("write_calls", "calls", "Calls of class `write`", 1.5, NEEDS_TOOLS);
export const retries = distribution("retries", "calls", "Calls that retry a failed one", 1);
export const repeatedCalls = distribution(
  "repeated_calls",
  "calls",
  "Calls equal to an earlier one in tool and arguments",
  1,
);
export const tokens = distribution("tokens", "tokens", "The agent's tokens", 1500, "Record `tokens` for every trial.");
export const duration = distribution(
  "duration_ms",
  "ms",
  "The trial's time",
  3000,
  "Record `duration_ms` for every trial.",
);
export const toolLatency = distribution(
  "tool_latency_ms",
  "ms",
  "The sum of the trial's calls' times",
  350,
  "Record `started_at` and `ended_at` for every call.",
);
export const cost = distribution("cost_usd", "usd", "The trial's cost", 0.015, NEEDS_COST);
export const postSuccessActions = distribution(
  "post_success_actions",
  "calls",
  "Calls after `stop.done` that `stop.allowed_after` does not allow",
  0.5,
  "Say under `stop.done` which step completes the task, and record tool results.",
);
export const pathScore = distribution(
  "path_score",
  "points",
  "The path score",
  80,
  "Give `path.references`, and record the trajectories.",
);
