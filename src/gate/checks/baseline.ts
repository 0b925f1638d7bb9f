import { isStale } from "../baseline.ts";
import { acceptance, type CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import type { RunView } from "../run-view.ts";
import { findMixedBundles } from "./bundle-uniform.ts";
import { findConflicts } from "./duplicates.ts";
import { findUnreadable } from "./readable.ts";

const name = "baseline";

/** Whether the baseline runs are sound, and which of them are used. */
export function checkBaseline(context: CheckContext) {
  const { baselines, baseline, poolOnlyKnown } = context;
  if (baselines.length === 0) return [finding("no-baseline", "skipped", { name })];
  const faults = baseline.required.flatMap((run) => [...faultsOf(run, context)]);
  if (faults.length > 0) return faults;
  const runs = baseline.runs.map((run) => run.name);
  const pooled = [...baseline.pools.values()].some((pool) => pool.length > 1);
  // Leaving out a run that nobody picked by hand is normal, and only makes a note.
  const leftOut = poolOnlyKnown ? [] : baseline.leftOut;
  return [finding("baseline-used", leftOut.length > 0 ? "warn" : "pass", { name, runs, pooled, leftOut })];
}

function faultsOf(run: RunView, context: CheckContext) {
  if (isStale(run)) {
    // A change to the rules cannot regrade the base branch's shards, so it must be possible to accept this.
    const { status, acceptHint } = acceptance(context);
    return [finding("baseline-stale", status, { name, problem: run.problems[0]!, acceptHint })];
  }
  return [
    ...findUnreadable(run, "baseline", name),
    ...findMixedBundles(run, "baseline", name),
    ...findConflicts(run, "baseline", name),
  ];
}
