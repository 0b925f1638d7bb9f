import { groupBy } from "../model/collections.ts";
import type { GridRow, Histogram, Plot, PlotRow, Side } from "../model/drilldown.ts";
import type { Grade, Run } from "../model/grade.ts";
import type { Check, Report } from "../model/report.ts";
import { taskName } from "../model/trial.ts";
import { clopperPearson } from "../stats/bounds.ts";
import { nearestRank } from "../stats/estimators.ts";
import { isHeldOut } from "../gate/held-out.ts";

const MOST_TASKS = 20_000;
const MOST_CELLS = 64;
const MOST_TRIALS = 150;
const BINS = 24;

/** A plot for each thresholded metric's level and its change. Valid success is always there. */
export function plotsOf({ checks, slices }: Report): Plot[] {
  const entries = checks.flatMap((check) => {
    const row = check.threshold && (check.comparison ? changeRow(check) : levelRow(check.slice!, check.name, check));
    return row ? [{ metric: check.name, of: check.comparison ? ("change" as const) : ("level" as const), row }] : [];
  });
  const floored = new Set(
    entries
      .filter((entry) => entry.metric === "valid_success_rate" && entry.of === "level")
      .map((entry) => entry.row.slice),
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
    const kind = check?.threshold?.kind;
    if (value == null || kind === "max_drop" || kind === "max_increase") return undefined;
    const bounds =
      unit === "rate" && Number.isInteger(numerator) ? clopperPearson(numerator!, denominator!, 0.05) : undefined;
    const interval = [bounds?.lower ?? value, bounds?.upper ?? value] as const;
    return { slice, status: check?.status ?? "skipped", value, interval, limit: check?.threshold?.value ?? null };
  }
}

function changeRow({ slice, status, threshold, comparison }: Check): PlotRow {
  const { kind, value, relative } = threshold!;
  const limit = value * (relative ? Math.abs(comparison!.baseline) : 1) * (kind === "max_drop" ? -1 : 1);
  return { slice: slice!, status, value: comparison!.change, interval: comparison!.interval, limit };
}

/** Cost and time among valid successes. */
export function histogramsOf(sides: Readonly<Record<Side, readonly Grade[]>>): Histogram[] {
  const measures = [
    ["cost_usd", "usd"],
    ["duration_ms", "ms"],
  ] as const;
  return measures.flatMap(([measure, unit]) => {
    const valuesOf = (side: Side) =>
      sides[side].flatMap((grade) => (grade.verdict === "pass" ? (grade.measures[measure] ?? []) : []));
    const [baseline, candidate] = [valuesOf("baseline"), valuesOf("candidate")];
    const all = Float64Array.from([...baseline, ...candidate]).sort();
    // One outlier would otherwise squeeze all the rest into the first bin.
    const top = all[nearestRank(all.length, 0.99) - 1];
    if (!top) return [];
    const binned = (values: readonly number[]) => {
      const counts = Array.from({ length: BINS }, () => 0);
      for (const value of values) counts[Math.min(BINS - 1, Math.floor((value / top) * BINS))]!++;
      return counts;
    };
    return { measure, unit, top, counts: { baseline: binned(baseline), candidate: binned(candidate) } };
  });
}

function letterOf(grade: Grade): string {
  if (grade.verdict === "fail") return grade.success ? "c" : "f";
  return grade.verdict === "pass" ? "p" : "i";
}

/** The tasks, worst first, and the trials worth showing: a few of each way to fail, before many of one. */
export function tasksOf(candidate: Run, baselines: readonly Run[]) {
  const before = groupBy(
    baselines.flatMap((run) => run.grades),
    (grade) => grade.task,
  );
  const after = groupBy(candidate.grades, (grade) => grade.task);
  const share = (grades: readonly Grade[]) =>
    grades.filter((grade) => grade.verdict === "pass").length / Math.max(1, grades.length);
  const tasks = [...new Set([...after.keys(), ...before.keys()])]
    .map((task) => {
      const [own, earlier] = [after.get(task) ?? [], before.get(task) ?? []];
      const loss = (earlier.length > 0 ? share(earlier) : 1) - share(own);
      return {
        own,
        earlier,
        weight: Number(own.some((grade) => grade.brokeHardRule)) * 4 + loss + (1 - share(own)) / 100,
      };
    })
    .sort((a, b) => b.weight - a.weight);

  const letters = (grades: readonly Grade[]) => grades.slice(0, MOST_CELLS).map(letterOf).join("");
  const grid = tasks.slice(0, MOST_TASKS).map(({ own, earlier }): GridRow => ({
    task: taskName((own[0] ?? earlier[0])!),
    baseline: letters(earlier),
    candidate: letters(own),
  }));

  const hasSteps = (grade: Grade) => grade.fingerprint !== null && !isHeldOut(grade);
  const pairs = tasks.flatMap(({ own, earlier }) => {
    const passing = earlier.find((grade) => grade.verdict === "pass" && hasSteps(grade));
    const failing = own
      .filter((grade) => grade.verdict !== "pass" && hasSteps(grade))
      .sort((a, b) => b.findings.length - a.findings.length);
    const kinds = groupBy(failing, (grade) => grade.findings[0]?.rule ?? grade.verdict);
    const shown =
      failing.length > 0
        ? [...kinds].map(([kind, [grade]]) => ({ kind, grade }))
        : own
            .filter(hasSteps)
            .slice(0, 1)
            .map((grade) => ({ kind: undefined, grade }));
    return shown.map(({ kind, grade }) => ({ kind, candidate: grade, baseline: passing }));
  });
  const turn = new Map(
    [...groupBy(pairs, ({ kind }) => kind)].flatMap(([kind, group]) =>
      group.map((pair, at) => [pair, kind === undefined ? Infinity : at]),
    ),
  );
  const chosen = new Set(pairs.toSorted((a, b) => Math.sign(turn.get(a)! - turn.get(b)!) || 0).slice(0, MOST_TRIALS));
  return { grid, selection: pairs.filter((pair) => chosen.has(pair)) };
}
