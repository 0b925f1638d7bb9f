import chiSquareQuantile from "@stdlib/stats-base-dists-chisquare-quantile";
import { sumOf } from "../model/collections.ts";

/** One task in one baseline run. */
export interface RunCounts {
  readonly good: number;
  readonly trials: number;
}

/**
 * The variance to add when baseline runs of one bundle differ by more than trial noise explains, as they do when
 * a provider drifts from day to day. `tasks` has, for each task, its counts in each run. It takes three runs or more.
 */
export function driftVariance(tasks: readonly (readonly RunCounts[])[]): number {
  const runs = tasks[0]?.length ?? 0;
  const means = Array.from(
    { length: runs },
    (_, run) => sumOf(tasks, (task) => task[run]!.good / task[run]!.trials) / tasks.length,
  );
  const mean = sumOf(means, (value) => value) / runs;
  const observed = sumOf(means, (value) => (value - mean) ** 2) / (runs - 1);
  const withinTask = (task: readonly RunCounts[]) => {
    const [b, n] = [sumOf(task, (run) => run.good), sumOf(task, (run) => run.trials)];
    return (b * (n - b)) / (n * (n - 1) * (n / runs));
  };
  const expected = sumOf(tasks, withinTask) / tasks.length ** 2;
  const drifts = (runs - 1) * observed > expected * chiSquareQuantile(0.95, runs - 1);
  return drifts ? (observed - expected) * (1 + 1 / runs) : 0;
}
