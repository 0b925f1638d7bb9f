import { entryOf, groupBy } from "../model/collections.ts";
import type { Trial } from "../model/trial.ts";

type Named = Pick<Trial, "suite" | "taskId" | "trial" | "traceId" | "success">;

/**
 * Sorts the records that have no trajectory into overlays, by the trial that each names, and trials in their own right.
 * A record that contradicts a known outcome is no overlay: it stays a second record of that trial.
 */
export function matchOverlays<T extends Named>(traced: readonly T[], bare: readonly Trial[]) {
  const overlays = new Map<T | Trial, Trial[]>();
  const standalone: Trial[] = [];
  if (bare.length === 0) return { overlays, standalone };
  // Those with an outcome first, so that scores attach to them and not the other way round.
  const records = bare.toSorted((a, b) => Number(a.success === null) - Number(b.success === null));
  const byTrace: Map<string | undefined, (T | Trial)[]> = groupBy(traced, (trial) => trial.traceId);
  const byTask: Map<string | null, (T | Trial)[]> = groupBy(traced, (trial) => trial.taskId);
  const byNumber: Map<string, (T | Trial)[]> = groupBy(traced, numberKey);
  const isBare = new Set<T | Trial>(bare);

  for (const record of records) {
    const sameTrace = record.traceId === undefined ? undefined : byTrace.get(record.traceId);
    const named = record.trial === undefined ? byTask.get(record.taskId) : byNumber.get(numberKey(record));
    const target = sameTrace?.[0] ?? onlyMatch(named ?? [], record);
    const known = target && (target.success ?? overlays.get(target)?.find((other) => other.success !== null)?.success);
    const adds = record.success === null || known == null || (known === record.success && !isBare.has(target!));
    if (target && adds) {
      entryOf(overlays, target, () => []).push(record);
      continue;
    }
    const { suite, taskId, trial } = target ?? record;
    const own =
      target && !isBare.has(target) ? { ...record, suite, taskId, trial: trial ?? 0, traceId: target.traceId } : record;
    standalone.push(own);
    isBare.add(own);
    if (own.traceId !== undefined) entryOf(byTrace, own.traceId, () => []).push(own);
    // Without a number it is one repeat among others, which nothing can name.
    if (own.trial !== undefined) entryOf(byNumber, numberKey(own), () => []).push(own);
  }
  return { overlays, standalone };
}

function numberKey({ taskId, trial }: Named): string {
  return `${taskId}\0${trial ?? 0}`;
}

function onlyMatch<T extends Named>(candidates: readonly T[], record: Trial): T | undefined {
  const inSuite = candidates.filter((trial) => trial.suite === record.suite);
  const matches = inSuite.length > 0 || record.suite !== null ? inSuite : candidates;
  const distinctTraces = record.traceId !== undefined && matches[0]?.traceId !== undefined;
  return matches.length === 1 && !distinctTraces ? matches[0] : undefined;
}

export function applyOverlays(trial: Trial, overlays: readonly Trial[] = []): Trial {
  return overlays.reduce((merged, overlay) => {
    const details = Object.entries(overlay.details ?? {}).filter(([, value]) => value !== undefined);
    return {
      ...merged,
      // A trace gets its task from the overlay that names it.
      ...(merged.taskId === null && {
        suite: overlay.suite ?? merged.suite,
        taskId: overlay.taskId,
        trial: overlay.trial,
      }),
      success: merged.success ?? overlay.success,
      costUsd: merged.costUsd ?? overlay.costUsd,
      tags: { ...merged.tags, ...overlay.tags },
      scores: (merged.scores ?? overlay.scores) && { ...merged.scores, ...overlay.scores },
      details: { ...merged.details, ...Object.fromEntries(details) },
    };
  }, trial);
}
