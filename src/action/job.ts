import type { OpenEvidence } from "../evaluate.ts";
import type { Download } from "../github/artifact-runs.ts";
import type { GitHub } from "../github/client.ts";
import { orFailure, GitHubError } from "../github/failure.ts";
import { getRun, type WorkflowRun } from "../github/runs.ts";
import { subjectOfRun, subjectOfTrigger, type Subject } from "../github/subject.ts";
import type { Trigger } from "../github/trigger.ts";
import { GateError } from "../model/error.ts";
import { shortSha } from "../github/commits.ts";
import type { Inputs } from "./inputs.ts";

/** What the runner hands to the Action. */
export interface Setting {
  readonly inputs: Inputs;
  readonly trigger: Trigger;
  readonly github: GitHub;
  readonly workspace: string;
  /** What it saves is removed when the Action ends. */
  readonly download: Download;
  /** What it opens stays open until the Action ends, so that the HTML report can load its trials. */
  readonly open: OpenEvidence;
}

/** One run of the gate, once it knows what it is gating. */
export interface Job extends Setting {
  readonly subject: Subject;
  /** The run whose results are gated. */
  readonly runId: number;
  /** Local paths can be gated without it, so a failure to read it is a value. */
  readonly run: Promise<WorkflowRun | GitHubError>;
  /** Whether a default checkout holds the files that the evals ran on. */
  readonly checksOutSubject: boolean;
}

function jobOfRun(setting: Setting, runId: number): Omit<Job, "subject"> {
  const run = orFailure(getRun(setting.github, runId));
  return { ...setting, runId, run, checksOutSubject: setting.trigger.event !== "pull_request_target" };
}

/** The job of gating the running workflow's own results. */
export async function ownJob(setting: Setting): Promise<Job> {
  const { github, trigger } = setting;
  return { ...jobOfRun(setting, trigger.runId), subject: await subjectOfTrigger(github, trigger) };
}

export async function startJob(setting: Setting): Promise<Job> {
  const { inputs, trigger, github } = setting;
  const runId = inputs["run-id"] ?? trigger.triggeringRunId ?? trigger.runId;
  if (runId === trigger.runId) return ownJob(setting);

  const job = jobOfRun(setting, runId);
  const other = await required(job.run);
  if (trigger.pull === undefined && trigger.event !== "push" && trigger.event !== "merge_group") {
    return { ...job, subject: await subjectOfRun(github, other, trigger), checksOutSubject: false };
  }
  // On these events the job's own result counts for the commit, so another commit's results must not decide it.
  const subject = await subjectOfTrigger(github, trigger);
  if (other.sha === subject.sha) return { ...job, subject };
  const mismatch = `Run ${runId} tested ${shortSha(other.sha)}, not ${shortSha(subject.sha)}.`;
  throw new GateError("usage", `${mismatch} Set the input "run-id" to a run of this commit.`);
}

/** For a step that cannot go on without the answer. */
export async function required<T>(answer: Promise<T | GitHubError>): Promise<T> {
  const value = await answer;
  if (value instanceof GitHubError) throw value;
  return value;
}
