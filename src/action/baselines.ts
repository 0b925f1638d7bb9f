import { listArtifacts, newestUploads } from "../github/artifacts.ts";
import { findBaselines, type BaselineRun } from "../github/baseline.ts";
import { shortSha } from "../github/commits.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import type { Base } from "../github/subject.ts";
import { GateError } from "../model/error.ts";
import { counted, listed, quote } from "../model/text.ts";
import { localInput, type RunInput } from "../evidence/evidence.ts";
import { missingRun, resultsFilter, type FetchRun } from "./artifact-runs.ts";
import { required, type Job } from "./job.ts";

export interface Baselines {
  /** Newest first. One that was downloaded has the id of its workflow run. */
  readonly runs: readonly (RunInput & { readonly runId?: number })[];
  readonly notes: readonly string[];
}

interface Needs {
  readonly base: () => Promise<Base>;
  /** One of the candidate's artifact names. */
  readonly knownName: () => Promise<string | undefined>;
  readonly fetchRun: FetchRun;
}

/** A baseline that exists and cannot be had comes back as a run with a problem, never as no baseline. */
export async function gatherBaselines(job: Job, needs: Needs): Promise<Baselines> {
  const { baseline, "baseline-path": paths } = job.inputs;
  if (paths.length > 0) return { runs: [localInput(paths)], notes: [] };
  if (baseline === "none") return { runs: [], notes: [] };
  const found = await orFailure(baseline === "auto" ? recentRuns(job, needs) : givenRun(job, baseline, needs.fetchRun));
  const name = baseline === "auto" ? (job.subject.baseBranches[0] ?? "the base") : `run ${baseline}`;
  return found instanceof GitHubError ? { runs: [missingRun(name, found)], notes: [] } : found;
}

async function givenRun({ github, inputs, runId }: Job, id: number, fetchRun: FetchRun): Promise<Baselines> {
  if (id === runId) throw new GateError("usage", `Run ${id} cannot be its own baseline. Change the input "baseline".`);
  const artifacts = newestUploads(await listArtifacts(github, id), resultsFilter(inputs));
  const action = "Set the `baseline` input to a run whose results are still kept, or to `auto`.";
  if (artifacts.length === 0) {
    throw new GitHubError(`No artifact matches ${listed(inputs.artifacts.map(quote))}.`, action);
  }
  const notes = [`The baseline is run ${id}, as the \`baseline\` input says.`];
  return { runs: [{ ...(await fetchRun(`run ${id}`, artifacts, action)), runId: id }], notes };
}

async function recentRuns(job: Job, { base, knownName, fetchRun }: Needs): Promise<Baselines> {
  const { github, inputs, subject } = job;
  const [run, { baselineSha: sha }] = await Promise.all([required(job.run), base()]);
  const search = { run, branches: subject.baseBranches, matches: resultsFilter(inputs), knownName };
  const found = sha === undefined ? [] : await findBaselines(github, { ...search, sha });
  const branch = quote(found[0]?.run.branch ?? subject.baseBranches[0] ?? "the base branch");
  if (found[0] === undefined) {
    const note = `No earlier run of this workflow on ${branch} has results. Once one has, it will be the baseline.`;
    return { runs: [], notes: [note] };
  }

  const refresh = `Run this workflow on ${branch} again, by a push or by hand, and then re-run the gate job.`;
  const runs = await Promise.all(
    found.map(async ({ run: { id }, artifacts }) => ({
      ...(await fetchRun(`run ${id}`, artifacts, refresh)),
      runId: id,
    })),
  );
  return { runs, notes: [describe(found[0], branch)] };
}

function describe({ run, distance }: BaselineRun, branch: string): string {
  const gap = distance === 0 ? "" : `, ${counted(distance, "commit")} before the base`;
  return `The baseline is run ${run.id}, on ${branch} at ${shortSha(run.sha)}${gap}.`;
}
