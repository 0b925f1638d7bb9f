import type { Config } from "../config/config.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { CheckContext } from "../gate/context.ts";
import { loadTrials } from "../grade/grade-run.ts";
import { groupBy } from "../model/collections.ts";
import type { Grade, Run } from "../model/grade.ts";
import type { TrialView } from "../trajectory/views.ts";

/** A run's grades, and the evidence from which its trials can be loaded again. */
export interface GradedRun {
  readonly evidence: Evidence;
  readonly run: Run;
}

/** The runs that one report is made from. */
export interface Runs<T> {
  readonly candidate: T;
  /** Newest first. */
  readonly baselines: readonly T[];
  /** The confirming second run of the whole suite. */
  readonly rerun?: T;
}

export interface GradedRuns extends Runs<GradedRun> {
  readonly config: Config;
}

/** What a report was made from: the graded runs, and their trials as the checks saw them. */
export interface Sources extends GradedRuns {
  readonly context: CheckContext;
}

/**
 * Loads the trials of some of the context's grades. Those are copies, which may be renamed or renumbered, but a copy
 * shares its `source` with the original. A held-out trial's does not, so it is never loaded.
 */
export async function loadFromSources<T>(
  { config, candidate, rerun, baselines }: Sources,
  grades: Iterable<Grade>,
  show: (view: TrialView, grade: Grade) => T,
): Promise<Map<Grade, T>> {
  const byRef = groupBy(grades, (grade) => grade.ref);
  const shown = new Map<Grade, T>();
  for (const { evidence, run } of new Set([candidate, rerun ?? candidate, ...baselines])) {
    const own: Grade[] = [];
    for (const { ref, source } of run.grades)
      for (const grade of byRef.get(ref) ?? []) if (grade.source === source) own.push(grade);
    if (own.length > 0) for (const entry of await loadTrials(evidence, config, own, show)) shown.set(...entry);
  }
  return shown;
}
