import { localInput, type RunInput } from "../evidence/evidence.ts";
import { type Artifact, listArtifacts, newestUploads } from "../github/artifacts.ts";
import { findBaselines, type BaselineRun, type BaselineSearch } from "../github/baseline.ts";
import { PAGE_SIZE } from "../github/client.ts";
import { shortSha } from "../github/commits.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { BaseRuns } from "../github/base-runs.ts";
import type { WorkflowRun } from "../github/runs.ts";
import type { Base } from "../github/subject.ts";
import { GateError } from "../model/error.ts";
import { counted, listed, quote } from "../model/text.ts";
import { signOfAdoption } from "./adoption.ts";
import { missingRun, resultsFilter, type FetchRun } from "./artifact-runs.ts";
import { keyOf } from "./inputs.ts";
import { required, type Job } from "./job.ts";

export interface Baselines {
  /** Newest first. One that was downloaded has the id of its workflow run. */
  readonly runs: readonly (RunInput & { readonly runId?: number })[];
  readonly notes: readonly string[];
}

interface Needs {
  readonly base: () => Promise<Base>;
  /** The candidate's artifact names. */
  readonly knownNames: () => Promise<readonly string[]>;
  readonly fetchRun: FetchRun;
}

/** A baseline that should exist and cannot be had comes back as a run with a problem, never as no baseline. */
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

async function recentRuns(job: Job, { base, knownNames, fetchRun }: Needs): Promise<Baselines> {
  const { github, inputs, subject } = job;
  const [current, { baselineSha: sha, adoptionSha }] = await Promise.all([required(job.run), base()]);
  if (sha === undefined) return firstRun(job);
  const past = new BaseRuns(github, { branches: subject.baseBranches, sha, current });
  const search = await findBaselines(past, { matches: resultsFilter(inputs), knownNames, key: keyOf(inputs) });
  const [nearest] = search.found;
  if (!nearest) {
    const failure = await whyNone(job, search, { sha, adoptionSha });
    if (failure) throw failure;
    return firstRun(job);
  }

  const refresh = refreshAdvice(job, nearest.run.workflowId === current.workflowId ? undefined : nearest.run);
  const download = async (id: number, artifacts: readonly Artifact[]) => ({
    ...(await fetchRun(`run ${id}`, artifacts, refresh)),
    runId: id,
  });
  const runs = await Promise.all(search.found.map(({ run, artifacts }) => download(run.id, artifacts)));
  return { runs, notes: [describe(nearest, current)] };
}

function firstRun(job: Job): Baselines {
  const note = `The gate is new to ${branchOf(job)}, so there is no baseline yet. The first run there will be one.`;
  return { runs: [], notes: [note] };
}

/** Why a base that should have a baseline has none. Undefined when it has not adopted the gate yet. */
async function whyNone(
  job: Job,
  { unusable, ranked }: BaselineSearch,
  { sha, adoptionSha }: { sha: string; adoptionSha: string | undefined },
): Promise<GitHubError | undefined> {
  if (unusable) {
    const branch = quote(unusable.run.branch ?? "");
    return unusable.run.finished
      ? new GitHubError(
          `The runs on ${branch} that have some are not of ${shortSha(sha)} or the ${PAGE_SIZE - 1} commits before it.`,
          job.subject.proposed
            ? `Run the evals on ${branch}, and bring this branch up to date with it.`
            : refreshAdvice(job),
        )
      : new GitHubError(
          `Run ${unusable.run.id} on ${branch} has some, but it was cancelled or has not ended.`,
          "Let that run finish, then re-run the gate job.",
        );
  }
  const sign = adoptionSha && (await signOfAdoption(job, adoptionSha, ranked));
  if (!sign) return undefined;
  const patterns = listed(job.inputs.artifacts.map(quote));
  const running = ranked.find(({ run, distance }) => distance === 0 && !run.ended);
  return new GitHubError(
    `The gate is in use there (${sign}), but no run has an artifact that matches ${patterns}. They have expired or were deleted, or the evals have not run there.`,
    running
      ? `Let run ${running.run.id} finish, then re-run the gate job.`
      : `${refreshAdvice(job)} If another workflow runs the evals there, give its artifacts the same names. To gate on rules and floors alone, set \`baseline: none\`.`,
  );
}

/** A run on the base branch is a baseline whatever its own verdict, so one run is all that it takes to recover. */
function refreshAdvice(job: Job, other?: WorkflowRun): string {
  if (!job.subject.proposed) {
    return "This run's results are the next baseline, so pull requests need nothing more. To compare this commit, start a new run on it by hand.";
  }
  const workflow = other ? quote(other.file) : "this workflow";
  return `Run ${workflow} on ${branchOf(job)} again, by a push or by hand, bring this branch up to date with it, and re-run the gate job.`;
}

function branchOf({ subject }: Job): string {
  return quote(subject.baseBranches[0] ?? "the base branch");
}

function describe({ run, distance }: BaselineRun, current: WorkflowRun): string {
  const workflow = run.workflowId === current.workflowId ? "" : ` of ${quote(run.file)}`;
  const gap = distance === 0 ? "" : `, ${counted(distance, "commit")} before the base`;
  return `The baseline is run ${run.id}${workflow}, on ${quote(run.branch ?? "")} at ${shortSha(run.sha)}${gap}.`;
}
