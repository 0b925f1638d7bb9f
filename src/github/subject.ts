import { unique } from "../model/collections.ts";
import type { GitHub } from "./client.ts";
import { divergence, parentsOf } from "./commits.ts";
import { openPullsFrom, type Pull } from "./pulls.ts";
import type { WorkflowRun } from "./runs.ts";
import type { Trigger } from "./trigger.ts";

/** What is being gated, and so where its result goes. */
export interface Subject {
  /** The event that ran the evals. */
  readonly event: string;
  /** The commit that gets the status: a pull request's head, never its test merge. */
  readonly sha: string;
  /** The test merge, when that is what the evals checked out. */
  readonly mergeSha: string | undefined;
  /** The open pull request that gets the comment. */
  readonly pullNumber: number | undefined;
  /** In a merge queue, the pull request that this entry adds. */
  readonly queuedPullNumber: number | undefined;
  /** Whether it asks to be merged, so that its base's config has a say. */
  readonly proposed: boolean;
  /** Whether it is an upper layer of one of GitHub's stacks, which is gated as if it targeted the trunk. */
  readonly stacked?: boolean;
  /** The branches whose runs can be its baseline; the first is its base. */
  readonly baseBranches: readonly string[];
}

/** Events whose default checkout is the test merge. */
const MERGE_EVENTS = new Set(["pull_request", "pull_request_review", "pull_request_review_comment"]);
const QUEUE_BRANCH = /^gh-readonly-queue\/(?<base>.+)\/pr-(?<number>\d+)-[0-9a-f]+$/;

/** The subject of the running workflow. */
export async function subjectOfTrigger(github: GitHub, trigger: Trigger): Promise<Subject> {
  const { event, pull, sha, branch } = trigger;
  if (pull) return ofPull(event, pull.headSha, pull, MERGE_EVENTS.has(event) ? sha : undefined, trigger);
  return ofBranch(github, { event, sha, branch, headOwner: github.repository.owner, fromFork: false }, trigger);
}

/** The subject of another workflow run. Only GitHub's record of that run is trusted, never its artifacts. */
export function subjectOfRun(github: GitHub, run: WorkflowRun, trigger: Trigger): Promise<Subject> {
  return ofBranch(github, run, trigger);
}

function ofPull(event: string, sha: string, pull: Pull, mergeSha: string | undefined, trigger: Trigger): Subject {
  const { number, baseBranch, trunk } = pull;
  // A pull request into another one's branch has the default branch's runs among its ancestors.
  const baseBranches = trunk ? [trunk] : unique([baseBranch, trigger.defaultBranch ?? baseBranch]);
  const stacked = trunk !== undefined;
  return {
    event,
    sha,
    mergeSha,
    pullNumber: number,
    queuedPullNumber: undefined,
    proposed: true,
    stacked,
    baseBranches,
  };
}

async function ofBranch(
  github: GitHub,
  { event, sha, branch, headOwner, fromFork }: Pick<WorkflowRun, "event" | "sha" | "branch" | "headOwner" | "fromFork">,
  trigger: Trigger,
): Promise<Subject> {
  const { defaultBranch = branch ?? undefined } = trigger;
  const alone = { event, sha, mergeSha: undefined, pullNumber: undefined, queuedPullNumber: undefined };
  const queued = event === "merge_group" ? QUEUE_BRANCH.exec(branch ?? "")?.groups : undefined;
  if (queued?.base) {
    return { ...alone, queuedPullNumber: Number(queued.number), proposed: true, baseBranches: [queued.base] };
  }

  // A push or a dispatch on a pull request's branch sets the same status, so it must face the same base.
  const proposed = fromFork || event.startsWith("pull_request") || event === "merge_group";
  if (branch !== null && headOwner !== null && (proposed || branch !== defaultBranch)) {
    const pulls = await openPullsFrom(github, headOwner, branch);
    const current = pulls.filter((pull) => pull.headSha === sha);
    const pull = current.find(({ baseBranch }) => baseBranch === defaultBranch) ?? current[0];
    if (pull)
      return ofPull(event, sha, pull, MERGE_EVENTS.has(event) ? (pull.mergeSha ?? undefined) : undefined, trigger);
  }
  const branches = proposed ? [defaultBranch] : [branch, defaultBranch];
  return { ...alone, proposed, baseBranches: unique(branches.filter((name) => typeof name === "string")) };
}

/** The commits that a subject is compared with. */
export interface Base {
  /** Where the search for a baseline starts. Undefined for a repository's first commit. */
  readonly baselineSha: string | undefined;
  /** Whose config has a say, for a proposed change. */
  readonly configSha: string | undefined;
  /** The commit that tells whether the gate was in use before this change. Undefined when there was none. */
  readonly adoptionSha: string | undefined;
}

export async function baseOf(github: GitHub, subject: Subject, trigger: Trigger): Promise<Base> {
  const { event, sha, mergeSha, proposed, stacked, baseBranches } = subject;
  const proposedOn = (baselineSha: string | undefined, configSha = baselineSha) => ({
    baselineSha,
    configSha,
    adoptionSha: configSha,
  });
  if (trigger.queueBaseSha !== undefined) return proposedOn(trigger.queueBaseSha);
  // The payload's `base.sha` can be stale. What was tested is the first parent of the merge.
  if (mergeSha !== undefined && !stacked) return proposedOn((await parentsOf(github, mergeSha))[0]);
  const [branch] = baseBranches;
  if (proposed && branch !== undefined) {
    // The config is today's, or a branch cut from an old commit would face an old one.
    const { tip, mergeBase } = await divergence(github, branch, mergeSha ?? sha);
    return proposedOn(mergeBase, tip);
  }
  // A scheduled or manual run is also compared with earlier runs of its own commit.
  if (event !== "push") return { baselineSha: sha, configSha: undefined, adoptionSha: sha };

  const [parent] = await parentsOf(github, sha);
  // One push can bring several commits, of which the first adopts the gate.
  const before = sha === trigger.sha ? trigger.beforeSha : undefined;
  const createsTrunk = before === null && branch === trigger.defaultBranch;
  return { baselineSha: parent, configSha: undefined, adoptionSha: createsTrunk ? undefined : (before ?? parent) };
}
