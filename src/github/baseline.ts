import { quote } from "../model/text.ts";
import { listArtifacts, newestUploads, runsThatUploaded, type Artifact, type NameFilter } from "./artifacts.ts";
import { PAGE_SIZE, type GitHub } from "./client.ts";
import { historyOf, shortSha } from "./commits.ts";
import { GitHubError } from "./failure.ts";
import { listRuns, startedByWriter, type WorkflowRun } from "./runs.ts";

export interface BaselineRun {
  readonly run: WorkflowRun;
  /** How many commits before the base it ran; Infinity when it is not among the base's nearest ancestors. */
  readonly distance: number;
  readonly artifacts: readonly Artifact[];
}

export interface BaselineSearch {
  /** The run being gated. Only runs of its workflow count. */
  readonly run: WorkflowRun;
  readonly branches: readonly string[];
  readonly sha: string;
  readonly matches: NameFilter;
  /** One of the candidate's artifact names, by which to find older uploads. */
  readonly knownName: () => Promise<string | undefined>;
}

type Ranked = Omit<BaselineRun, "artifacts">;

const POOLED_RUNS = 4;
/** Each run that is looked into costs a request. */
const NEAREST_RUNS = 12;
const RUN_PAGES = 3;

/**
 * Up to four trusted runs with results, nearest to the base first. Whether they passed plays no part.
 * None means that the branch has uploaded no results; it throws when there are results that cannot serve.
 */
export async function findBaselines(github: GitHub, search: BaselineSearch): Promise<BaselineRun[]> {
  const ranked = await rankRuns(github, search);
  const found = await withResults(github, ranked.slice(0, NEAREST_RUNS), search.matches);
  if (!found.some(usable) && ranked.length > NEAREST_RUNS) {
    // A long row of commits that ran no evals must not look like a branch that never did.
    const uploaders = await runsThatUploaded(github, await search.knownName());
    const older = ranked.slice(NEAREST_RUNS).filter(({ run }) => uploaders.includes(run.id));
    found.push(...(await withResults(github, older.slice(0, POOLED_RUNS), search.matches)));
  }

  const [nearest] = found;
  if (nearest === undefined || found.some(usable)) return found.filter(usable).slice(0, POOLED_RUNS);
  const branch = quote(nearest.run.branch ?? "");
  throw nearest.run.finished
    ? new GitHubError(
        `The runs on ${branch} that have some are not of ${shortSha(search.sha)} or the ${PAGE_SIZE - 1} commits before it.`,
        `Run this workflow on ${branch}, and bring this branch up to date with it.`,
      )
    : new GitHubError(
        `Run ${nearest.run.id} on ${branch} has some, but it was cancelled or has not ended.`,
        "Let that run finish, then re-run the gate job.",
      );
}

/** A run that was cancelled, or is still going, may have uploaded only some of its shards. */
function usable({ run, distance }: Ranked): boolean {
  return run.finished && distance !== Infinity;
}

async function rankRuns(github: GitHub, { run: current, branches, sha }: BaselineSearch): Promise<Ranked[]> {
  // A fork's branch can have any name, so the branch alone proves nothing.
  const trusted = (run: WorkflowRun) =>
    run.id !== current.id &&
    run.workflowId === current.workflowId &&
    startedByWriter(run) &&
    branches.some((branch) => branch === run.branch);
  const history = historyOf(github, sha);

  async function runsOn(branch: string, page = 1): Promise<WorkflowRun[]> {
    const [runs, commits] = await Promise.all([listRuns(github, current.workflowId, { branch, page }), history]);
    const enough = runs.filter((run) => trusted(run) && commits.includes(run.sha)).length >= POOLED_RUNS;
    return enough || runs.length < PAGE_SIZE || page === RUN_PAGES
      ? runs
      : [...runs, ...(await runsOn(branch, page + 1))];
  }

  const [commits, ...lists] = await Promise.all([
    history,
    // The exact filter finds the base's own runs however many have come since.
    listRuns(github, current.workflowId, { head_sha: sha }),
    ...branches.map((branch) => runsOn(branch)),
  ]);
  const runs = new Map(lists.flat().map((run) => [run.id, run]));
  return [...runs.values()]
    .filter(trusted)
    .map((run) => ({ run, distance: commits.includes(run.sha) ? commits.indexOf(run.sha) : Infinity }))
    .sort((a, b) => a.distance - b.distance || b.run.createdMs - a.run.createdMs);
}

/** Looks into a few runs at a time, until there are enough to pool. */
async function withResults(github: GitHub, ranked: readonly Ranked[], matches: NameFilter): Promise<BaselineRun[]> {
  const found: BaselineRun[] = [];
  for (let next = 0; next < ranked.length && found.filter(usable).length < POOLED_RUNS; next += POOLED_RUNS) {
    const batch = ranked.slice(next, next + POOLED_RUNS);
    const listings = await Promise.allSettled(
      batch.map(async (entry) => ({
        ...entry,
        artifacts: newestUploads(await listArtifacts(github, entry.run.id), matches),
      })),
    );
    for (const listing of listings) {
      // Trouble with an older run only leaves it out of the pool.
      if (listing.status === "rejected" && !found.some(usable)) throw listing.reason;
      if (listing.status === "fulfilled" && listing.value.artifacts.length > 0) found.push(listing.value);
    }
  }
  return found;
}
