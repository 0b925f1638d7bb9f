import type { Acceptance } from "../model/change.ts";
import { PAGE_SIZE, type GitHub } from "./client.ts";
import { getPull, pullMergedAs, type Pull } from "./pulls.ts";
import { listRuns, type WorkflowRun } from "./runs.ts";
import type { Subject } from "./subject.ts";

export interface AcceptanceSearch {
  readonly subject: Subject;
  readonly label: string;
  readonly run: WorkflowRun;
  /** Whether a push to the pull request started `run`. */
  readonly startedByPush: boolean;
}

/** Who applied the label to the subject's pull request. It follows the change into the queue and onto the branch. */
export async function findAcceptance(github: GitHub, search: AcceptanceSearch): Promise<Acceptance | undefined> {
  const { subject, label, run, startedByPush } = search;
  const pull = await pullOf(github, subject);
  // GitHub's label names ignore case.
  const isLabel = (name: string | undefined) => name?.toLowerCase() === label.toLowerCase();
  if (!pull?.labels.some(isLabel)) return undefined;

  const purpose = { to: "read who applied the label", needs: "pull-requests: read" } as const;
  const [events, runs] = await Promise.all([
    github.call(purpose, (octokit, repository) =>
      octokit.paginate(octokit.rest.issues.listEvents, {
        ...repository,
        issue_number: pull.number,
        per_page: PAGE_SIZE,
      }),
    ),
    listRuns(github, run.workflowId, { branch: pull.headBranch }),
  ]);
  events.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
  const labelled = events.findLast(
    (event) => event.event === "labeled" && "label" in event && isLabel(event.label.name),
  );
  if (labelled === undefined) return undefined;

  const acceptance = { pullNumber: pull.number, by: labelled.actor?.login ?? "ghost" };
  // The pull request's own workflow could otherwise label it.
  if (labelled.actor?.type === "Bot") return { ...acceptance, flaw: "bot" };
  const forced = events.findLast((event) => event.event === "head_ref_force_pushed");
  const lastPushMs = Math.max(
    arrivalMs(pull, [run, ...runs]),
    forced ? Date.parse(forced.created_at) : 0,
    startedByPush ? run.createdMs : 0,
  );
  const moved = subject.pullNumber !== undefined && pull.headSha !== subject.sha;
  return moved || Date.parse(labelled.created_at) <= lastPushMs
    ? { ...acceptance, flaw: "before-last-push" }
    : acceptance;
}

async function pullOf(github: GitHub, { pullNumber, queuedPullNumber, sha, proposed }: Subject) {
  const number = pullNumber ?? queuedPullNumber;
  if (number !== undefined) return getPull(github, number);
  return proposed ? undefined : pullMergedAs(github, sha);
}

/**
 * When the branch last arrived at its head commit. Commit dates are the author's to choose and the API has no
 * time of push, so this is when GitHub created the first of the latest row of runs for that commit.
 */
function arrivalMs(pull: Pull, runs: readonly WorkflowRun[]): number {
  const onBranch = runs.filter((run) => run.branch === pull.headBranch).sort((a, b) => b.createdMs - a.createdMs);
  const owner = onBranch.find((run) => run.sha === pull.headSha)?.headOwner;
  let arrival = Infinity;
  for (const run of onBranch.filter(({ headOwner }) => headOwner === owner)) {
    if (run.sha === pull.headSha) arrival = run.createdMs;
    else if (arrival !== Infinity) break;
  }
  return arrival;
}
