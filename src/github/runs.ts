import { PAGE_SIZE, type GitHub, type Octokit } from "./client.ts";

type RunData = Awaited<ReturnType<Octokit["rest"]["actions"]["getWorkflowRun"]>>["data"];

export interface WorkflowRun {
  readonly id: number;
  readonly workflowId: number;
  /** The workflow's path in the repository. */
  readonly file: string;
  /** The reusable workflows that it called, each as `owner/repository/path`. */
  readonly calls: readonly string[];
  readonly event: string;
  readonly sha: string;
  readonly branch: string | null;
  /** The owner of the repository that `sha` came from; null once a fork is deleted. */
  readonly headOwner: string | null;
  readonly fromFork: boolean;
  readonly ended: boolean;
  /** Whether it ran to its end, green or red. */
  readonly finished: boolean;
  readonly attempt: number;
  /** Re-runs keep this. */
  readonly createdMs: number;
  /** Of the latest attempt. */
  readonly startedMs: number;
  /** Once it has ended, when that was. */
  readonly updatedMs: number;
}

function toRun(data: RunData): WorkflowRun {
  // The description says that a head repository is always there, but a deleted fork's is null.
  const head: RunData["head_repository"] | null = data.head_repository;
  return {
    id: data.id,
    workflowId: data.workflow_id,
    file: withoutRef(data.path),
    calls: (data.referenced_workflows ?? []).map(({ path }) => withoutRef(path)),
    event: data.event,
    sha: data.head_sha,
    branch: data.head_branch,
    headOwner: head?.owner.login ?? null,
    fromFork: head?.id !== data.repository.id,
    ended: data.status === "completed",
    finished: data.status === "completed" && data.conclusion !== "cancelled",
    attempt: data.run_attempt ?? 1,
    createdMs: Date.parse(data.created_at),
    startedMs: Date.parse(data.run_started_at ?? data.created_at),
    updatedMs: Date.parse(data.updated_at ?? data.created_at),
  };
}

function withoutRef(path = ""): string {
  return path.replace(/@.*/s, "");
}

/** Only people with write access start such a run, and it runs the branch's own code. */
export function startedByWriter({ fromFork, event }: WorkflowRun): boolean {
  return !fromFork && ["push", "schedule", "workflow_dispatch"].includes(event);
}

export function runUrl(github: GitHub, id: number, attempt: number): string {
  return `${github.url}/actions/runs/${id}/attempts/${attempt}`;
}

/** The attempt that `runUrl` was given. */
export function attemptOfUrl(url: string): number {
  return Number(/\/attempts\/(\d+)$/.exec(url)?.[1] ?? 1);
}

export function getRun(github: GitHub, id: number): Promise<WorkflowRun> {
  return github.call({ to: `read workflow run ${id}`, needs: "actions: read" }, async ({ rest }, repository) =>
    toRun((await rest.actions.getWorkflowRun({ ...repository, run_id: id })).data),
  );
}

/** One page of a workflow's runs, or of every workflow's. Callers check each field again, since GitHub's filters have failed. */
export function listRuns(
  github: GitHub,
  workflowId: number | undefined,
  filter: { readonly branch?: string; readonly head_sha?: string; readonly page?: number },
): Promise<WorkflowRun[]> {
  return github.call({ to: "list the workflow's runs", needs: "actions: read" }, async ({ rest }, repository) => {
    const query = { ...repository, ...filter, per_page: PAGE_SIZE, exclude_pull_requests: true };
    const { data } = await (workflowId === undefined
      ? rest.actions.listWorkflowRunsForRepo(query)
      : rest.actions.listWorkflowRuns({ ...query, workflow_id: workflowId }));
    return data.workflow_runs.map(toRun);
  });
}

/** The runs of every workflow on one commit, newest first. */
export async function runsOfCommit(github: GitHub, sha: string): Promise<WorkflowRun[]> {
  const runs = await github.call({ to: "list the commit's runs", needs: "actions: read" }, (octokit, repository) =>
    octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, {
      ...repository,
      head_sha: sha,
      per_page: PAGE_SIZE,
      exclude_pull_requests: true,
    }),
  );
  return runs
    .map(toRun)
    .filter((run) => run.sha === sha)
    .sort((a, b) => b.createdMs - a.createdMs);
}

/** When an attempt started. Artifacts do not record their attempt, so their times must tell. */
export async function attemptStartMs(github: GitHub, run: WorkflowRun, attempt: number): Promise<number> {
  if (attempt === run.attempt) return run.startedMs;
  const { data } = await github.call({ to: `read attempt ${attempt}`, needs: "actions: read" }, ({ rest }, repo) =>
    rest.actions.getWorkflowRunAttempt({ ...repo, run_id: run.id, attempt_number: attempt }),
  );
  return toRun(data).startedMs;
}

/** The names of the jobs that ended without succeeding or being skipped. */
export async function failedJobs(github: GitHub, runId: number): Promise<string[]> {
  const jobs = await github.call({ to: "list the run's jobs", needs: "actions: read" }, (octokit, repository) =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
      ...repository,
      run_id: runId,
      per_page: PAGE_SIZE,
    }),
  );
  const harmless = [null, "success", "skipped", "neutral"];
  return jobs.filter((job) => !harmless.includes(job.conclusion)).map((job) => job.name);
}
