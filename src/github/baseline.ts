import { countOf } from "../model/collections.ts";
import { newestUploads, runsThatUploaded, type Artifact, type NameFilter } from "./artifacts.ts";
import { findOtherWorkflow } from "./other-workflow.ts";
import { POOLED_RUNS, usable, type BaseRun, type BaseRuns, type Wanted } from "./base-runs.ts";

export interface BaselineRun extends BaseRun {
  /** Its results. */
  readonly artifacts: readonly Artifact[];
  /** All that it uploaded, in the order listed. */
  readonly uploads: readonly Artifact[];
}

export interface BaselineSearch {
  /** Up to four runs with results, nearest first. */
  readonly found: readonly BaselineRun[];
  /** The nearest run that has results and cannot serve, because it is unfinished or of another commit. */
  readonly unusable: BaselineRun | undefined;
  /** Every trusted run of the workflow that was searched, nearest first. */
  readonly ranked: readonly BaseRun[];
}

/** Each run that is looked into costs a request. */
const NEAREST_RUNS = 12;
const NOTHING: BaselineSearch = { found: [], unusable: undefined, ranked: [] };

/** Searches the gated run's own workflow, and then the one that runs the same evals on the base branch. */
export async function findBaselines(past: BaseRuns, wanted: Wanted): Promise<BaselineSearch> {
  const { current } = past.lineage;
  const own = current ? await searchWorkflow(past, wanted, current.workflowId) : NOTHING;
  const [nearest] = own.found;
  // A workflow that is only now and then run by hand on the base, or that shares its jobs, may have a fresher twin.
  const mayBeStale = nearest && nearest.distance > 0 && (nearest.run.event !== "push" || current!.calls.length > 0);
  if (nearest && !mayBeStale) return own;
  const workflowId = await findOtherWorkflow(past, wanted, nearest);
  const other = workflowId === undefined ? NOTHING : await searchWorkflow(past, wanted, workflowId);
  const isBetter = nearest ? other.found[0] && other.found[0].distance < nearest.distance : other !== NOTHING;
  return isBetter ? other : own;
}

async function searchWorkflow(past: BaseRuns, wanted: Wanted, workflowId: number): Promise<BaselineSearch> {
  const ranked = await past.list(workflowId);
  const found = await withResults(past, ranked.slice(0, NEAREST_RUNS), wanted.matches);
  if (!found.some(usable) && ranked.length > NEAREST_RUNS) {
    // A long row of commits that ran no evals must not hide the last one that did.
    const uploaders = await runsThatUploaded(past.github, (await wanted.knownNames())[0], past.lineage.branches);
    const older = ranked.slice(NEAREST_RUNS).filter(({ run }) => uploaders.includes(run.id));
    found.push(...(await withResults(past, older.slice(0, POOLED_RUNS), wanted.matches)));
  }
  return { found: found.filter(usable).slice(0, POOLED_RUNS), unusable: found.find((run) => !usable(run)), ranked };
}

/** Looks into a few runs at a time, until there are enough to pool. */
async function withResults(past: BaseRuns, ranked: readonly BaseRun[], matches: NameFilter): Promise<BaselineRun[]> {
  const found: BaselineRun[] = [];
  for (let next = 0; next < ranked.length && countOf(found, usable) < POOLED_RUNS; next += POOLED_RUNS) {
    const listings = await Promise.allSettled(
      ranked.slice(next, next + POOLED_RUNS).map(async (entry) => {
        const uploads = await past.uploadsOf(entry);
        return { ...entry, uploads, artifacts: newestUploads(uploads, matches) };
      }),
    );
    for (const listing of listings) {
      // Trouble with an older run only leaves it out of the pool.
      if (listing.status === "rejected" && !found.some(usable)) throw listing.reason;
      if (listing.status === "fulfilled" && listing.value.artifacts.length > 0) found.push(listing.value);
    }
  }
  return found;
}
