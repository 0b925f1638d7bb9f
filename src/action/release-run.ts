// Which results are the release, by the input that is given:
// - none: the newest trusted run of this workflow's commit that has results, this run included. Under `workflow_run`,
//   the run that ended.
// - `release-commit`: the same, for that commit. Set it when the branch moves on during a rollout.
// - `run-id`: that run, if it is trusted.
// - `path`: those local results.
//
// A trusted run was started by a push, a schedule or a dispatch, on the default branch or on this workflow's own
// commit. Results of pull requests and forks never count. The search looks into the commit's pushes, and the five
// newest runs of each workflow.
import { listArtifacts } from "../github/artifacts.ts";
import { shortSha } from "../github/commits.ts";
import { GitHubError } from "../github/failure.ts";
import { getRun, runsOfCommit, startedByWriter, type WorkflowRun } from "../github/runs.ts";
import { subjectOfRun } from "../github/subject.ts";
import { groupBy } from "../model/collections.ts";
import { listed, quote } from "../model/text.ts";
import { resultsFilter } from "./inputs.ts";
import type { Job, Setting } from "./job.ts";

/** Of each workflow. A run that is looked into costs a request. */
const RECENT_RUNS = 5;
const TRUSTED = "a push, a schedule or a dispatch, on the default branch or on this workflow's own commit";

/** The job of gating the release: the run that `run-id` names, or else the newest trusted one of the commit with results. */
export async function findRelease(own: Job): Promise<Job> {
  const { inputs, github, trigger } = own;
  const named = inputs["run-id"] ?? (inputs["release-commit"] ? undefined : trigger.triggeringRunId);
  if (inputs.path.length > 0 && named === undefined && !own.subject.proposed) return own;
  const run = named === undefined ? await searchCommit(own) : await getRun(github, named);
  if (!isTrusted(own, run)) {
    throw new GitHubError(`Run ${run.id} is not trusted with a release.`, `Name a run that was started by ${TRUSTED}.`);
  }
  if (run.id === own.runId) return own;
  const subject = await subjectOfRun(github, run, trigger);
  return { ...own, runId: run.id, run: Promise.resolve(run), subject, checksOutSubject: run.sha === trigger.sha };
}

export function releaseCommit({ inputs, trigger }: Setting): string {
  return inputs["release-commit"] || trigger.sha;
}

/** A pull request writes its own results, so they never promote anything. */
function isTrusted({ trigger, subject }: Job, run: WorkflowRun): boolean {
  if (run.id === trigger.runId) return !subject.proposed;
  return startedByWriter(run) && (run.branch === trigger.defaultBranch || run.sha === trigger.sha);
}

/** Whether a run passed plays no part: an older pass must not hide a newer failure. */
async function searchCommit(own: Job): Promise<WorkflowRun> {
  const { github, inputs, trigger } = own;
  const sha = releaseCommit(own);
  const matches = resultsFilter(inputs);
  const runs = (await runsOfCommit(github, sha)).filter(
    (run) => isTrusted(own, run) && (run.finished || run.id === trigger.runId),
  );
  // An hourly workflow, such as the one that promotes, piles up runs on a commit. They must not bury its push.
  const byWorkflow = groupBy(runs, (run) => run.workflowId);
  const isRecent = (run: WorkflowRun) => byWorkflow.get(run.workflowId)!.indexOf(run) < RECENT_RUNS;
  for (const run of runs.filter((other) => other.event === "push" || isRecent(other))) {
    if ((await listArtifacts(github, run.id)).some(({ name }) => matches(name))) return run;
  }
  throw new GitHubError(
    `No trusted run of ${shortSha(sha)} has ended with an artifact that matches ${listed(inputs.artifacts.map(quote))}.`,
    `Run the evals on that commit, by ${TRUSTED}. Or name their run with \`run-id\`.`,
  );
}
