import { defineMetric, measure, validSuccess } from "./define.ts";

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
  needs: "Record `cost_usd` for every trial.",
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
