import { entryOf, sumOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { MetricValue } from "../model/report.ts";
import { nearestRank, passAll } from "../stats/estimators.ts";
import { type Metric, type Observe, scoreValue } from "./define.ts";

interface Column {
  readonly count: number;
  /** Trials that should have a number and do not. */
  readonly lacking: number;
  readonly sum: number;
  /** Made only for a quantile: kept for every metric and slice, they would outweigh the grades. */
  sorted?: Float64Array;
}

/** The trials of one slice on one side. Inconclusive trials count against coverage and toward nothing else. */
export class Sample {
  readonly decided: readonly Grade[];
  /** The decided trials of each task. */
  readonly byTask: readonly (readonly Grade[])[];
  readonly #expected: number;
  readonly #columns = new Map<Observe, Column>();
  #scoreTotals: Map<string, { count: number; sum: number }> | undefined;

  /** `grades` has each task's trials together. `missing` counts those that should be there too. */
  constructor(grades: readonly Grade[], missing = 0) {
    this.decided = grades.filter((grade) => grade.verdict !== "inconclusive");
    this.#expected = grades.length + missing;
    const byTask: Grade[][] = [];
    for (const grade of this.decided) {
      const last = byTask.at(-1);
      if (last?.[0]?.task === grade.task) last.push(grade);
      else byTask.push([grade]);
    }
    this.byTask = byTask;
  }

  lacking(metric: Metric): number {
    return this.#column(metric).lacking;
  }

  valueOf(metric: Metric): MetricValue {
    const { aggregation, unit } = metric;
    const column = this.#column(metric);
    const { count, sum } = column;
    const share = (numerator: number, denominator: number): MetricValue => ({
      value: denominator > 0 ? numerator / denominator : null,
      numerator,
      denominator,
      unit,
    });
    if (aggregation.kind === "coverage") return share(count, this.#expected);
    // A total over some of the trials would pass for the whole: missing cost is not zero.
    if (column.lacking > 0) return { value: null, numerator: null, denominator: null, unit };
    switch (aggregation.kind) {
      case "rate":
      case "mean":
        return share(sum, count);
      case "ratio":
        return share(sum, sumOf(this.decided, aggregation.over));
      case "sum":
        return { value: count > 0 ? sum : null, numerator: sum, denominator: count, unit };
      case "quantile": {
        const values = (column.sorted ??= this.#sorted(metric.observe, count));
        const value = values[nearestRank(count, aggregation.q) - 1] ?? null;
        return { value, numerator: null, denominator: count, unit };
      }
      case "pass^k": {
        const tasks = this.byTask.filter((trials) => trials.length >= aggregation.k);
        // A few tasks may have lost a trial. A minority that ran often enough does not speak for the rest.
        if (tasks.length * 2 <= this.byTask.length) return { ...share(0, 0), numerator: null };
        const successes = (trials: readonly Grade[]) => sumOf(trials, (grade) => metric.observe(grade) ?? 0);
        return share(
          sumOf(tasks, (trials) => passAll(successes(trials), trials.length, aggregation.k)),
          tasks.length,
        );
      }
    }
  }

  #column({ observe, score }: Metric): Column {
    return entryOf(this.#columns, observe, () => {
      if (score !== undefined) return this.#scoreColumn(score);
      let [count, lacking, sum] = [0, 0, 0];
      for (const grade of this.decided) {
        const value = observe(grade);
        if (value === null) lacking++;
        else if (value !== undefined) {
          count++;
          sum += value;
        }
      }
      return { count, lacking, sum };
    });
  }

  /** All scores are totalled in one pass: a pass for each is quadratic when every trial has names of its own. */
  #scoreColumn(name: string): Column {
    if (!this.#scoreTotals) {
      this.#scoreTotals = new Map();
      for (const { scores } of this.decided) {
        for (const key in scores) {
          const value = scoreValue(scores[key]);
          if (value === null) continue;
          const total = entryOf(this.#scoreTotals, key, () => ({ count: 0, sum: 0 }));
          total.count++;
          total.sum += value;
        }
      }
    }
    const { count = 0, sum = 0 } = this.#scoreTotals.get(name) ?? {};
    return { count, sum, lacking: this.decided.length - count };
  }

  #sorted(observe: Observe, count: number): Float64Array {
    const values = new Float64Array(count);
    let at = 0;
    for (const grade of this.decided) {
      const value = observe(grade);
      if (typeof value === "number") values[at++] = value;
    }
    return values.sort();
  }
}
