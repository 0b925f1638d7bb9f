import { defineMetric, NEEDS_OUTCOMES } from "./define.ts";

export const evidenceCoverage = defineMetric({
  name: "evidence_coverage",
  layer: "evidence",
  unit: "rate",
  numerator: "Trials with a verdict of pass or fail",
  denominator: "Trials that should have run",
  example: 4 / 4,
  aggregation: { kind: "coverage" },
  observe: () => 1,
  needs: NEEDS_OUTCOMES,
});
