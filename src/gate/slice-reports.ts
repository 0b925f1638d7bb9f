import { findMetric, metricNames } from "../metrics/lookup.ts";
import { Sample } from "../metrics/sample.ts";
import { unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { Report, SliceSide } from "../model/report.ts";
import type { RunView } from "./run-view.ts";
import type { Slice } from "./slices.ts";

/** Every metric for every slice, thresholded or not. */
export function reportSlices(slices: readonly Slice[], run: RunView, hasBaseline: boolean): Report["slices"] {
  const trialsPerTask = Math.max(1, ...[...run.suites.values()].map((suite) => suite.trialsPerTask));
  const scores = unique(run.grades.flatMap((grade) => (grade.scores ? Object.keys(grade.scores) : []))).sort();
  const thresholded = slices.flatMap((slice) => Object.keys(slice.options.thresholds));
  const metrics = unique([...metricNames({ trialsPerTask, scores }), ...thresholded]).flatMap(
    (name) => findMetric(name) ?? [],
  );
  const sideOf = (grades: readonly Grade[], sample: Sample): SliceSide => ({
    tasks: new Set(grades.map((grade) => grade.task)).size,
    trials: grades.length,
    metrics: Object.fromEntries(metrics.map((metric) => [metric.name, sample.valueOf(metric)])),
  });
  return Object.fromEntries(
    slices.map(({ name, options, grades, candidate, baselineGrades }) => [
      name,
      {
        critical: options.critical,
        candidate: sideOf(grades, candidate),
        baseline: hasBaseline ? sideOf(baselineGrades, new Sample(baselineGrades)) : null,
      },
    ]),
  );
}
