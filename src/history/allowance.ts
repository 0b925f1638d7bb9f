// A waiver with `up_to: baseline` covers as many violations as noise explains, by an exact test at half of `alpha`.
// After 20 violations in 2,000 trials of main, that is about 6 in 200. If main has none, it covers none. A task that
// breaks the rule again and again is tested apart, so its violations excuse none elsewhere. Only runs that had the rule
// as it is now count, and none from before a clear change in how often main breaks it.
import { firstWhere, sumOf } from "../model/collections.ts";
import { chanceWithin, hypergeometric, sumOfCounts } from "../stats/distributions.ts";
import type { TaskCounts } from "../stats/paired-rates.ts";

/** How many of some trials broke a rule. */
export interface Frequency {
  readonly violations: number;
  readonly trials: number;
}

/** Older runs stop counting where they differ from the newer ones by this much. It is tried at every merge, so it is small. */
const CHANGED = 0.0005;

export function together(runs: readonly Frequency[]): Frequency {
  return { violations: sumOf(runs, (run) => run.violations), trials: sumOf(runs, (run) => run.trials) };
}

/** Fisher's exact test: the chance that `side` gets at least its share of both sides' violations. */
function chanceOfSoMany(side: Frequency, other: Frequency): number {
  const shares = hypergeometric(side.trials + other.trials, side.violations + other.violations, side.trials);
  return chanceWithin(shares, side.violations, Infinity);
}

/** How many of the runs, newest first, show how often a rule is broken now. A fix, or a new fault, ends the older ones. */
export function standingRuns(runs: readonly Frequency[]): number {
  if (together(runs).violations === 0) return runs.length;
  const splits = runs.slice(1).map((_, at) => {
    const [newer, older] = [together(runs.slice(0, at + 1)), together(runs.slice(at + 1))];
    return { since: at + 1, p: Math.min(chanceOfSoMany(newer, older), chanceOfSoMany(older, newer)) };
  });
  const [change] = splits.sort((a, b) => a.p - b.p);
  return change && change.p <= CHANGED ? standingRuns(runs.slice(0, change.since)) : runs.length;
}

/**
 * The most violations that noise explains, where each task had `b` in `n` past trials and has `c` in `m`. A rule that the
 * base branch keeps allows none. A task that breaks it again and again is tested apart, since its steady violations are
 * no noise that could excuse others. The rest are tested together, so that new tasks are held to their rate.
 */
export function allowanceFor(tasks: readonly TaskCounts[], alpha: number): number {
  if (tasks.every(({ b }) => b === 0)) return 0;
  const isApart = ({ b, n, c }: TaskCounts) => n > 0 && b + c > 1;
  const rest = tasks.filter((task) => !isApart(task));
  const canSplit = rest.length === 0 || rest.some(({ n }) => n > 0);
  const groups = canSplit ? [...tasks.filter(isApart).map((task) => [task]), rest] : [tasks];
  const total = sumOfCounts(
    groups.map((group) => {
      const sum = (of: (task: TaskCounts) => number) => sumOf(group, of);
      return [
        hypergeometric(
          sum(({ n, m }) => n + m),
          sum(({ b, c }) => b + c),
          sum(({ m }) => m),
        ),
        1,
      ];
    }),
  );
  const most = total.first + total.chances.length;
  return firstWhere(1, most, (violations) => chanceWithin(total, violations, Infinity) <= alpha) - 1;
}
