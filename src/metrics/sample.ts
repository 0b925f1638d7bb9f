import { countOf, entryOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { MetricValue } from "../model/report.ts";
import { nearestRank, passAll } from "../stats/estimators.ts";
import { type Metric, type Observe, scoreValue } from "./define.ts";

/** Few enough grades to stay in the processor's cache while every metric reads them. */
const BLOCK = 128;

interface Column {
  count: number;
  /** Trials that should have a number and do not. */
  lacking: number;
  sum: number;
  /** Sorted. Made only for a quantile: kept for every metric and slice, they would outweigh the grades. */
  values?: Float64Array;
}

/** For each task in turn. */
interface Tallies {
  readonly trials: Uint32Array;
  readonly successes: Uint32Array;
}

/** The trials of one slice on one side. Inconclusive trials count against coverage and toward nothing else. */
export class Sample {
  readonly decided: readonly Grade[];
  /** How many tasks have a decided trial. */
  readonly tasks: number;
  readonly #expected: number;
  readonly #columns = new Map<Observe, Column>();
  readonly #tallies = new Map<Observe, Tallies>();
  #scoreTotals: Map<string, { count: number; sum: number }> | undefined;

  /** `grades` has each task's trials together. `missing` counts those that should be there too. */
  constructor(grades: readonly Grade[], missing = 0) {
    const isDecided = (grade: Grade) => grade.verdict !== "inconclusive";
    this.decided = grades.every(isDecided) ? grades : grades.filter(isDecided);
    this.#expected = grades.length + missing;
    this.tasks = countTasks(this.decided);
  }

  /** The value of each metric, from one pass over the trials. */
  valuesOf(metrics: readonly Metric[]): Record<string, MetricValue> {
    this.#observe(metrics);
    const values = Object.fromEntries(metrics.map((metric) => [metric.name, this.valueOf(metric)]));
    for (const column of this.#columns.values()) column.values = undefined;
    return values;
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
        return share(sum, this.#columns.get(aggregation.over)!.sum);
      case "sum":
        return { value: count > 0 ? sum : null, numerator: sum, denominator: count, unit };
      case "quantile": {
        const value = column.values![nearestRank(count, aggregation.q) - 1] ?? null;
        return { value, numerator: null, denominator: count, unit };
      }
      case "pass^k": {
        const { trials, successes } = this.#talliesOf(metric.observe);
        let [tasks, chances] = [0, 0];
        for (let task = 0; task < this.tasks; task++) {
          if (trials[task]! < aggregation.k) continue;
          tasks++;
          chances += passAll(successes[task]!, trials[task]!, aggregation.k);
        }
        // A few tasks may have lost a trial. A minority that ran often enough does not speak for the rest.
        return tasks * 2 <= this.tasks ? { ...share(0, 0), numerator: null } : share(chances, tasks);
      }
    }
  }

  #talliesOf(observe: Observe): Tallies {
    return entryOf(this.#tallies, observe, () => {
      const tallies = { trials: new Uint32Array(this.tasks), successes: new Uint32Array(this.tasks) };
      let task = -1;
      this.decided.forEach((grade, at) => {
        if (startsTask(this.decided, at)) task++;
        tallies.trials[task]!++;
        tallies.successes[task]! += observe(grade) ?? 0;
      });
      return tallies;
    });
  }

  #column(metric: Metric): Column {
    this.#observe([metric]);
    return this.#columns.get(metric.observe) ?? this.#scoreColumn(metric.score!);
  }

  /** Fills the columns that these metrics need and that are not there yet. */
  #observe(metrics: readonly Metric[]): void {
    const { decided } = this;
    const wanted = new Map<Observe, Column>();
    const want = (observe: Observe) =>
      entryOf(wanted, observe, (): Column => ({ count: 0, lacking: 0, sum: 0, values: undefined }));
    for (const { observe, score, aggregation } of metrics) {
      const known = this.#columns.get(observe);
      const isQuantile = aggregation.kind === "quantile";
      if (isQuantile && !known?.values) want(observe).values ??= new Float64Array(decided.length);
      else if (!known && score === undefined) want(observe);
      if (aggregation.kind === "ratio" && !this.#columns.has(aggregation.over)) want(aggregation.over);
    }
    if (wanted.size === 0) return;
    for (let from = 0; from < decided.length; from += BLOCK) {
      const block = decided.slice(from, from + BLOCK);
      for (const [observe, column] of wanted) addTo(column, block, observe);
    }
    for (const [observe, column] of wanted) {
      column.values?.subarray(0, column.count).sort();
      this.#columns.set(observe, column);
    }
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
}

/** For grades that have each task's trials together. */
export function countTasks(grades: readonly Grade[]): number {
  return countOf(grades.keys(), (at) => startsTask(grades, at));
}

function startsTask(grades: readonly Grade[], at: number): boolean {
  return at === 0 || grades[at]!.task !== grades[at - 1]!.task;
}

function addTo(column: Column, grades: readonly Grade[], observe: Observe): void {
  let { count, lacking, sum } = column;
  for (const grade of grades) {
    const value = observe(grade);
    if (value === null) lacking++;
    else if (value !== undefined) {
      if (column.values) column.values[count] = value;
      count++;
      sum += value;
    }
  }
  Object.assign(column, { count, lacking, sum });
}
