import { entryOf, groupBy, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { MetricValue } from "../model/report.ts";
import { nearestRank, passAll } from "../stats/estimators.ts";
import { type Metric, type Observe, scoreValue } from "./define.ts";
import { LACKING, Observations } from "./observations.ts";

/** More would save little time, and take 8 bytes a trial each. */
const GROUPS_AT_ONCE = 6;

interface Totals {
  count: number;
  /** Trials that should have a number and do not. */
  lacking: number;
  sum: number;
}

/** The trials of one slice on one side. Inconclusive trials count against coverage and toward nothing else. */
export class Sample {
  /** How many tasks have a decided trial. */
  readonly tasks: number;
  /** How many tasks have any trial. */
  readonly allTasks: number;
  readonly #run: Observations;
  /** Of the decided trials. */
  readonly #rows: Uint32Array;
  readonly #expected: number;
  readonly #totals = new Map<Observe, Totals>();
  #scoreTotals: Map<string, Totals> | undefined;
  #decided: readonly Grade[] | undefined;

  /** `grades` has each task's trials together, in the order of `run`. `missing` counts those that should be there too. */
  constructor(grades: readonly Grade[], missing = 0, run = new Observations(grades)) {
    const rows = run.rowsOf(grades);
    this.#run = run;
    this.#rows = run.decidedAmong(rows);
    this.#expected = grades.length + missing;
    this.tasks = run.countTasks(this.#rows);
    this.allTasks = run.countTasks(rows);
  }

  /** The value of each metric for each of one run's samples. They take the metrics together, and so share the columns. */
  static valuesOf(samples: readonly Sample[], metrics: readonly Metric[]): Record<string, MetricValue>[] {
    const values = samples.map(() => new Map<Metric, MetricValue>());
    const groups = [...groupBy(metrics, (metric) => columnsOf(metric)[0]).values()];
    for (let from = 0; from < groups.length; from += GROUPS_AT_ONCE) {
      const some = groups.slice(from, from + GROUPS_AT_ONCE).flat();
      samples[0]!.#run.read(unique(some.flatMap(columnsOf)));
      samples.forEach((sample, at) => some.forEach((metric) => values[at]!.set(metric, sample.valueOf(metric))));
    }
    return values.map((own) => Object.fromEntries(metrics.map((metric) => [metric.name, own.get(metric)!])));
  }

  get decided(): readonly Grade[] {
    return (this.#decided ??= Array.from(this.#rows, (row) => this.#run.grades[row]!));
  }

  lacking(metric: Metric): number {
    return this.#totalsFor(metric).lacking;
  }

  valueOf(metric: Metric): MetricValue {
    const { aggregation, unit, observe } = metric;
    const { count, sum, lacking } = this.#totalsFor(metric);
    const share = (numerator: number, denominator: number): MetricValue => ({
      value: denominator > 0 ? numerator / denominator : null,
      numerator,
      denominator,
      unit,
    });
    if (aggregation.kind === "coverage") return share(count, this.#expected);
    // A total over some of the trials would pass for the whole: missing cost is not zero.
    if (lacking > 0) return { value: null, numerator: null, denominator: null, unit };
    switch (aggregation.kind) {
      case "rate":
      case "mean":
        return share(sum, count);
      case "ratio":
        return share(sum, this.#totalsOf(aggregation.over).sum);
      case "sum":
        return { value: count > 0 ? sum : null, numerator: sum, denominator: count, unit };
      case "quantile": {
        const value = count > 0 ? this.#run.ranked(observe, this.#rows, nearestRank(count, aggregation.q)) : null;
        return { value, numerator: null, denominator: count, unit };
      }
      case "pass^k": {
        const { tasks, chances } = this.#passAll(observe, aggregation.k);
        // A few tasks may have lost a trial. A minority that ran often enough does not speak for the rest.
        return tasks * 2 <= this.tasks ? { ...share(0, 0), numerator: null } : share(chances, tasks);
      }
    }
  }

  /** The tasks with `k` trials or more, and the sum of their chances that `k` all succeed. */
  #passAll(observe: Observe, k: number) {
    const [column, rows, taskOf] = [this.#run.column(observe), this.#rows, this.#run.tasks];
    const found = { tasks: 0, chances: 0 };
    let [trials, successes] = [0, 0];
    for (let at = 0; at < rows.length; at++) {
      trials++;
      successes += column[rows[at]!] || 0;
      if (at + 1 < rows.length && taskOf[rows[at + 1]!] === taskOf[rows[at]!]) continue;
      if (trials >= k) {
        found.tasks++;
        found.chances += passAll(successes, trials, k);
      }
      trials = successes = 0;
    }
    return found;
  }

  #totalsFor({ observe, score }: Metric): Totals {
    return score === undefined ? this.#totalsOf(observe) : this.#scoreTotalsOf(score);
  }

  #totalsOf(observe: Observe): Totals {
    return entryOf(this.#totals, observe, () => totalsIn(this.#run.column(observe), this.#rows));
  }

  /** All scores are totalled in one pass: a pass for each is quadratic when every trial has names of its own. */
  #scoreTotalsOf(name: string): Totals {
    const trials = this.#rows.length;
    if (!this.#scoreTotals) {
      this.#scoreTotals = new Map();
      for (let at = 0; at < trials; at++) addScores(this.#run.scores[this.#rows[at]!], this.#scoreTotals);
    }
    const { count = 0, sum = 0 } = this.#scoreTotals.get(name) ?? {};
    return { count, sum, lacking: trials - count };
  }
}

/** A score's mean needs none. */
function columnsOf({ observe, aggregation, score }: Metric): Observe[] {
  if (score !== undefined && aggregation.kind === "mean") return [];
  return aggregation.kind === "ratio" ? [observe, aggregation.over] : [observe];
}

/** The result is made first. V8 compiles a long loop as it runs, and would throw that away on meeting new code after it. */
function totalsIn(column: Float64Array, rows: Uint32Array): Totals {
  const totals = { count: 0, lacking: 0, sum: 0 };
  for (let at = 0; at < rows.length; at++) {
    const value = column[rows[at]!]!;
    if (value === LACKING) totals.lacking++;
    else if (!Number.isNaN(value)) {
      totals.count++;
      totals.sum += value;
    }
  }
  return totals;
}

function addScores(scores: Grade["scores"], totals: Map<string, Totals>): void {
  for (const name in scores) {
    const value = scoreValue(scores[name]);
    if (value === null) continue;
    const total = entryOf(totals, name, () => ({ count: 0, lacking: 0, sum: 0 }));
    total.count++;
    total.sum += value;
  }
}
