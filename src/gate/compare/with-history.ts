import { chanceOfScore, dropScore } from "../../history/drop-test.ts";
import { fairDrop } from "../../history/plan.ts";
import { groupBy, sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { phi } from "../../stats/distributions.ts";
import { type Memory, type Reference, resultsOf, type TaskResults } from "../memory.ts";
import type { RunView } from "../run-view.ts";
import type { Slice } from "../slices.ts";
import { type Estimate, ofShare } from "./estimate.ts";

/** The candidate's trials that count, beside what the past runs expect of their tasks. */
export interface HistoryPairing {
  readonly reference: Reference;
  readonly tasks: ReadonlyMap<string, TaskResults>;
}

export function pairWithHistory(
  memory: Memory,
  reference: Reference,
  trials: ReadonlyMap<string, readonly Grade[]>,
  followUps?: ReadonlySet<Grade>,
): HistoryPairing {
  const tasks = new Map<string, TaskResults>();
  for (const [task, belief] of reference.beliefs) {
    const results = resultsOf(memory, belief, trials.get(task) ?? [], followUps);
    if (results.fair.trials > 0) tasks.set(task, results);
  }
  return { reference, tasks };
}

/** A slice's side of that pairing. */
export interface Remembered {
  readonly reference: Reference;
  readonly tasks: readonly TaskResults[];
}

/** History keeps whole tasks. So it says nothing of a slice that has only some of a task's trials, as with faults. */
export function rememberedOf(pairing: HistoryPairing | undefined, slice: Slice, run: RunView): Remembered | undefined {
  if (!pairing) return undefined;
  const inside = [...groupBy(slice.grades, (grade) => grade.task)];
  if (inside.some(([task, { length }]) => length < run.tasks.get(task)!.length)) return undefined;
  const tasks = inside.flatMap(([task]) => pairing.tasks.get(task) ?? []);
  return tasks.length > 0 ? { reference: pairing.reference, tasks } : undefined;
}

/** How valid success moved from what history expects. */
export function estimateFromHistory({ tasks, reference: { drift } }: Remembered): Estimate {
  const { counts, ...plain } = fairDrop(tasks);
  const slope = sumOf(tasks, ({ belief: { mean } }) => mean * (1 - mean)) / tasks.length;
  const spread = { ...plain, variance: plain.variance + drift.logit * slope ** 2 };
  const baseline = sumOf(counts, ({ b, n }) => b / n) / counts.length;
  const p = { drop: chanceOfScore(dropScore(tasks, drift)), rise: phi(spread.drop / Math.sqrt(spread.variance)) };
  return { ...ofShare(tasks.length, baseline, spread), p, counts };
}
