import { meaningsOf } from "../../history/past-run.ts";
import { isStale, type LeftOutRun } from "../baseline.ts";
import { mustMatch } from "../compare/bundles.ts";
import { acceptance, type CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import type { RunView } from "../run-view.ts";
import { findMixedBundles } from "./bundle-uniform.ts";
import { defineCheck } from "./define.ts";
import { findConflicts } from "./duplicates.ts";
import { findUnreadable } from "./readable.ts";

const name = "baseline";

/** Whether the baseline runs are sound, and which of them are used. */
export const checkBaseline = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  const { baselines, baseline, poolOnlyKnown } = context;
  const pastRuns = context.remembered?.reference.runs;
  if (baselines.length === 0)
    return [pastRuns ? finding("history-used", "pass", { name, pastRuns }) : findNothingToCompare(context)];
  const faults = baseline.required.flatMap((run) => [...faultsOf(run, context)]);
  if (faults.length > 0) return faults;
  const runs = baseline.runs.map((run) => run.name);
  const pooled = [...baseline.pools.values()].some((pool) => pool.length > 1);
  // Leaving out a run that nobody picked by hand is normal, and only makes a note.
  const leftOut = poolOnlyKnown ? [] : unusedRuns(context);
  return [finding("baseline-used", leftOut.length > 0 ? "warn" : "pass", { name, runs, pooled, leftOut, pastRuns })];
});

/** History cannot be read again under a new `import`, which must not be a silent way out of the comparison. */
function findNothingToCompare(context: CheckContext) {
  const newest = context.history?.runs[0];
  if (!newest || newest.reading === meaningsOf(context.config).reading)
    return finding("no-baseline", "skipped", { name });
  const { status, acceptHint } = acceptance(context);
  return finding("history-stale", status, { name, acceptHint });
}

/** The baseline runs that are neither pooled nor history. Another agent's run is history, if it was measured alike. */
export function unusedRuns({ config, baseline, memory }: CheckContext): LeftOutRun[] {
  const isHistory = (run: LeftOutRun) =>
    run.cause !== "damaged" &&
    (run.cause !== "other-bundle" || run.components.every((name) => !mustMatch(config, name)));
  return baseline.leftOut.filter((run) => !memory || !isHistory(run));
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
