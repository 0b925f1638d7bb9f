import type { Config } from "../config/config.ts";
import type { SliceOptions } from "../config/schema.ts";
import { Observations } from "../metrics/observations.ts";
import { Sample } from "../metrics/sample.ts";
import { entryOf, sumOf, unique } from "../model/collections.ts";
import type { Grade, Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import type { Baseline } from "./baseline.ts";
import type { Shortfall } from "./coverage.ts";
import type { Pair } from "./compare/pairs.ts";
import type { RunView } from "./run-view.ts";

export interface Slice {
  readonly name: string;
  /** Its key in the config: the name, less a group's `=value`. */
  readonly key: string;
  readonly options: SliceOptions;
  readonly grades: readonly Grade[];
  readonly candidate: Sample;
  readonly baselineGrades: readonly Grade[];
  readonly pairs: readonly Pair[];
}

export function sliceKeyOf(name: string, config: Config): string {
  if (Object.hasOwn(config.slices, name)) return name;
  return Object.keys(config.slices).findLast((key) => name.startsWith(`${key}=`)) ?? name;
}

interface Members {
  readonly grades: Grade[];
  readonly baselineGrades: Grade[];
  readonly pairs: Pair[];
}

/** More than this is a `group_by` on something like an id, and a report that nobody could open. */
export const MOST_SLICES = 2000;

/** Whether the groups are too many. Then none of them is built. */
export function hasTooManySlices({ grades }: Run): boolean {
  const names = new Set<string>();
  return unique(grades.map((grade) => grade.slices)).some((list) =>
    list.some((name) => names.add(name).size > MOST_SLICES),
  );
}

/** The config's slices in its order, with each group's values sorted. A slice that matches nothing is there too. */
export function buildSlices(
  config: Config,
  run: RunView,
  baseline: Baseline,
  pairs: ReadonlyMap<string, Pair>,
  shortfalls: readonly Shortfall[],
): Slice[] {
  const members = new Map<string, Members>();
  const membersOf = (name: string) => entryOf(members, name, () => ({ grades: [], baselineGrades: [], pairs: [] }));
  const isIn = (name: string) => (grade: Grade) => name === "all" || grade.slices.includes(name);
  const all = membersOf("all");
  const built = hasTooManySlices(run) ? (name: string) => name in config.slices : () => true;

  function place(task: string, trials: readonly Grade[], known: readonly Grade[]): void {
    const before = baseline.pools.get(known[0]!.suite)?.flatMap((pooled) => pooled.tasks.get(task) ?? []) ?? [];
    const pair = pairs.get(task);
    const usual = known[0]!.slices;
    // Grades share equal lists, and a task's trials are nearly always in the same slices.
    const areAlike = known.every(({ slices }) => slices === usual);
    for (const name of new Set(areAlike ? usual : known.flatMap((grade) => grade.slices)).add("all")) {
      if (!built(name)) continue;
      const slice = membersOf(name);
      const inside = areAlike ? trials : trials.filter(isIn(name));
      // The candidate's tags place a whole task. If its trials differ, as with injected faults, each trial's own tags do.
      const whole = trials.length > 0 && inside.length === trials.length;
      const pick = (grades: readonly Grade[]) => (whole ? grades : grades.filter(isIn(name)));
      for (const grade of inside) slice.grades.push(grade);
      for (const grade of pick(before)) slice.baselineGrades.push(grade);
      if (pair)
        slice.pairs.push(whole ? pair : { candidate: pick(pair.candidate), baselineRuns: pair.baselineRuns.map(pick) });
    }
  }
  for (const [task, trials] of run.tasks) place(task, trials, trials);
  for (const [task, before] of baseline.tasks) if (!run.tasks.has(task)) place(task, [], before);

  const observations = new Observations(all.grades);
  const filled = [...members.keys()].filter((name) => membersOf(name).grades.length > 0).sort(compareText);
  return Object.entries(config.slices).flatMap(([key, options]) => {
    const names = filled.filter((name) => sliceKeyOf(name, config) === key);
    return (names.length > 0 ? names : [key]).map((name) => {
      const { grades, baselineGrades, pairs: slicePairs } = membersOf(name);
      const missing = sumOf(shortfalls, (lost) =>
        name === "all" || lost.like?.slices.includes(name) ? lost.missing : 0,
      );
      const candidate = new Sample(grades, missing, observations);
      return { name, key, options, grades, candidate, baselineGrades, pairs: slicePairs };
    });
  });
}
