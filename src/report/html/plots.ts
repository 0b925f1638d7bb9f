import { countOf, groupBy } from "../../model/collections.ts";
import type { Side } from "../../model/drilldown.ts";
import type { Grade } from "../../model/grade.ts";
import { formatValue } from "../../model/numbers.ts";
import type { Check, Report } from "../../model/report.ts";
import { clopperPearson } from "../../stats/bounds.ts";
import { nearestRank } from "../../stats/estimators.ts";
import type { Histogram, Plot, PlotRow, Tile, Trend } from "./page-data.ts";

const BINS = 24;

const TILES = {
  valid_success_rate: "Valid success",
  hard_policy_violation_rate: "Broke a hard rule",
  cost_per_valid_success: "Cost per valid success",
  tool_calls_per_valid_success: "Calls per valid success",
};

export function tilesOf({ slices: { all } }: Report): Tile[] {
  return Object.entries(TILES).flatMap(([name, label]) => {
    const [value, baseline] = [all?.candidate, all?.baseline].map((side) => {
      const metric = side?.metrics[name];
      return metric?.value == null ? undefined : formatValue(metric.value, metric.unit);
    });
    return value === undefined ? [] : { label, value, baseline };
  });
}

function intervalOf(successes: number, trials: number): [number, number] {
  const { lower, upper } = clopperPearson(successes, trials, 0.05);
  return [lower, upper];
}

/** A plot for each thresholded metric's level and its change. Valid success is always there. */
export function plotsOf({ checks, slices }: Report): Plot[] {
  const entries = checks.flatMap((check) => {
    const row = check.threshold && (check.comparison ? changeRow(check) : levelRow(check.slice!, check.name, check));
    return row ? [{ metric: check.name, of: check.comparison ? ("change" as const) : ("level" as const), row }] : [];
  });
  const floored = new Set(
    entries.flatMap(({ metric, of, row }) => (metric === "valid_success_rate" && of === "level" ? row.slice : [])),
  );
  for (const slice of Object.keys(slices).filter((name) => !floored.has(name))) {
    const row = levelRow(slice, "valid_success_rate");
    if (row) entries.push({ metric: "valid_success_rate", of: "level", row });
  }
  return [...groupBy(entries, ({ metric, of }) => `${metric} ${of}`).values()].map((group) => {
    const [{ metric, of }] = group;
    return {
      metric,
      of,
      unit: slices.all?.candidate.metrics[metric]?.unit ?? "score",
      rows: group.map(({ row }) => row),
    };
  });

  function levelRow(slice: string, metric: string, check?: Check): PlotRow | undefined {
    const { value, numerator, denominator, unit } = slices[slice]?.candidate.metrics[metric] ?? {};
    const { kind, value: limit = null } = check?.threshold ?? {};
    if (value == null || kind === "max_drop" || kind === "max_increase") return undefined;
    const isCount = unit === "rate" && Number.isInteger(numerator);
    const interval = isCount ? intervalOf(numerator!, denominator!) : ([value, value] as const);
    return { slice, status: check?.status ?? "skipped", value, interval, limit, isCeiling: kind === "max" };
  }
}

function changeRow({ slice, status, threshold, comparison }: Check): PlotRow {
  const { kind, value, relative } = threshold!;
  const { baseline, change, interval } = comparison!;
  const isCeiling = kind !== "max_drop";
  const limit = value * (relative ? Math.abs(baseline) : 1) * (isCeiling ? 1 : -1);
  return { slice: slice!, status, value: change, interval, limit, isCeiling };
}

/** Cost and time among valid successes. */
export function histogramsOf(sides: Readonly<Record<Side, readonly Grade[]>>): Histogram[] {
  const measures = [
    ["Cost of a valid success", "cost_usd", "usd"],
    ["Time of a valid success", "duration_ms", "ms"],
  ] as const;
  return measures.flatMap(([title, measure, unit]) => {
    const valuesOf = (side: Side) => {
      const values: number[] = [];
      for (const { verdict, [measure]: value } of sides[side])
        if (verdict === "pass" && value !== null) values.push(value);
      return values;
    };
    const [baseline, candidate] = [valuesOf("baseline"), valuesOf("candidate")];
    const all = Float64Array.from(baseline.concat(candidate)).sort();
    // One outlier would otherwise squeeze all the rest into the first bin.
    const top = all[nearestRank(all.length, 0.99) - 1];
    if (!top) return [];
    const binned = (values: readonly number[]) => {
      const counts = Array.from({ length: BINS }, () => 0);
      for (const value of values) counts[Math.min(BINS - 1, Math.floor((value / top) * BINS))]!++;
      return counts;
    };
    return { title, unit, top, counts: { baseline: binned(baseline), candidate: binned(candidate) } };
  });
}

/** Success and cost over the past runs, and then in the candidate. */
export function trendsOf({ history, slices: { all } }: Report): Trend[] {
  if (!history || !all) return [];
  const trends = (["valid_success_rate", "cost_per_valid_success"] as const).map((metric): Trend => {
    const unit = metric === "valid_success_rate" ? "rate" : "usd";
    const point = (run: string, value: number | null, trials: number, role: Trend["points"][number]["role"]) => {
      const hasInterval = unit === "rate" && value !== null && trials > 0;
      return { run, value, role, interval: hasInterval ? intervalOf(Math.round(value * trials), trials) : undefined };
    };
    const past = history.runs.map((run) =>
      point(run.commit?.slice(0, 7) ?? run.id, run[metric], run.trials, run.compared ? "compared" : "past"),
    );
    const now = point("candidate", all.candidate.metrics[metric]?.value ?? null, all.candidate.trials, "candidate");
    return { title: TILES[metric], unit, points: [...past, now] };
  });
  return trends.filter(({ points }) => countOf(points, ({ value }) => value !== null) > 1);
}
