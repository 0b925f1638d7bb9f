import { localInput, type RunInput } from "../evidence/evidence.ts";
import { fetchRun, missingRun } from "../github/artifact-runs.ts";
import { type Artifact, listArtifacts, newestUploads } from "../github/artifacts.ts";
import type { BaselineRun, BaselineSearch } from "../github/baseline.ts";
import { PAGE_SIZE } from "../github/client.ts";
import { shortSha } from "../github/commits.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { keyOf } from "../github/own-artifacts.ts";
import { FURTHER_RUNS, gatherPast, type Past } from "../github/past.ts";
import type { WorkflowRun } from "../github/runs.ts";
import type { Base } from "../github/subject.ts";
import { MOST_RUNS } from "../history/past-run.ts";
import { GateError } from "../model/error.ts";
import { counted, listed, quote } from "../model/text.ts";
import type { Configs } from "../pull-request/configs.ts";
import { signOfAdoption } from "./adoption.ts";
import { historyNotes, keepsHistory } from "./history.ts";
import { resultsFilter } from "./inputs.ts";
import { required, type Job } from "./job.ts";

export interface Baselines {
  /** Newest first. */
  readonly runs: readonly RunInput[];
  /** For each that was downloaded, its workflow run and all that run's uploads. */
  readonly sources: readonly { readonly id: number; readonly uploads: readonly Artifact[] }[];
  readonly notes: readonly string[];
  /** Whether the base branch's runs were searched to the end. Then `sha` and `past` are set, if there is a base. */
  readonly searched?: boolean;
  readonly sha?: string;
  readonly past?: Past;
}

interface Needs {
  readonly base: () => Promise<Base>;
  readonly configs: Promise<Configs>;
  /** The candidate's artifact names. */
  readonly knownNames: () => Promise<readonly string[]>;
}

const NONE: Baselines = { runs: [], sources: [], notes: [] };

/** A baseline that should exist and cannot be had comes back as a run with a problem, never as no baseline. */
export async function gatherBaselines(job: Job, needs: Needs): Promise<Baselines> {
  const { baseline, "baseline-path": paths } = job.inputs;
  if (paths.length > 0) return { ...NONE, runs: [localInput(paths)] };
  if (baseline === "none") return NONE;
  const found = await orFailure(baseline === "auto" ? recentRuns(job, needs) : givenRun(job, baseline));
  return found instanceof GitHubError ? missing(job, found) : found;
}

function missing({ inputs: { baseline }, subject }: Job, failure: GitHubError): Baselines {
  const name = baseline === "auto" ? (subject.baseBranches[0] ?? "the base") : `run ${baseline}`;
  return { ...NONE, runs: [missingRun(name, failure)] };
}

async function givenRun({ github, inputs, runId, download }: Job, id: number): Promise<Baselines> {
  if (id === runId) throw new GateError("usage", `Run ${id} cannot be its own baseline. Change the input "baseline".`);
  const uploads = await listArtifacts(github, id);
  const artifacts = newestUploads(uploads, resultsFilter(inputs));
  const action = "Set the `baseline` input to a run whose results are still kept, or to `auto`.";
  if (artifacts.length === 0) {
    throw new GitHubError(`No artifact matches ${listed(inputs.artifacts.map(quote))}.`, action);
  }
  const notes = [`The baseline is run ${id}, as the \`baseline\` input says.`];
  return { runs: [await fetchRun(download, `run ${id}`, artifacts, action)], sources: [{ id, uploads }], notes };
}

async function recentRuns(job: Job, needs: Needs): Promise<Baselines> {
  const { github, inputs, subject, download } = job;
  const [current, base, configs] = await Promise.all([required(job.run), needs.base(), needs.configs]);
  const { baselineSha: sha, adoptionSha } = base;
  if (sha === undefined) return { ...firstRun(job), searched: true };
  const past = await gatherPast(github, {
    branches: subject.baseBranches,
    sha,
    current,
    matches: resultsFilter(inputs),
    knownNames: needs.knownNames,
    key: keyOf(inputs),
    configs,
    download,
    // The run that keeps a lost history rebuilds all of it, once, for every run that follows.
    furtherRuns: (await keepsHistory(job)) ? MOST_RUNS - 1 : FURTHER_RUNS,
    refresh: (run) => refreshAdvice(job, run.workflowId === current.workflowId ? undefined : run),
  });
  const searched = { searched: true, sha, past };
  const [nearest] = past.search.found;
  if (!nearest) {
    const failure = await whyNone(job, past.search, { sha, adoptionSha });
    return { ...(failure ? missing(job, failure) : firstRun(job)), ...searched };
  }
  const sources = past.search.found.map(({ run, uploads }) => ({ id: run.id, uploads }));
  return { runs: past.baselines, sources, notes: [describe(nearest, current), ...historyNotes(past)], ...searched };
}

function firstRun(job: Job): Baselines {
  const note = `The gate is new to ${branchOf(job)}, so there is no baseline yet. The first run there will be one.`;
  return { ...NONE, notes: [note] };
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
