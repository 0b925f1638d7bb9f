import { evidenceCheck } from "../gate/checks.ts";
import { standingFromStatus } from "../pull-request/standing-violations.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { listStatuses, type StatusRecord } from "../github/status.ts";
import { canonical, digestOf } from "../model/hash.ts";
import type { Check, Report } from "../model/report.ts";
import type { Config } from "../config/config.ts";
import type { Job } from "./job.ts";

/** This gate's earlier statuses on the commit, newest first, or why a re-run could not read them. */
export type StatusHistory = readonly StatusRecord[] | GitHubError;

export async function readStatusHistory({ github, inputs, subject, run }: Job): Promise<StatusHistory> {
  // Even a job that sets no status reads them: a fork's are set by a `workflow_run` workflow.
  const [history, judged] = await Promise.all([orFailure(listStatuses(github, subject.sha, inputs.name)), run]);
  if (!(history instanceof GitHubError)) return history;
  // A first attempt has no past, and a token that may not read statuses has recorded none.
  const firstAttempt = judged instanceof GitHubError || judged.attempt === 1;
  return firstAttempt || history.status === 403 || history.status === 404 ? [] : history;
}

/** Equal for two attempts exactly when their bundle and config are. */
export function violationKey({ candidate }: Report, config: Config): string {
  return digestOf(canonical([candidate.bundle_digest, config.digest])).slice(-16);
}

export function standingInStatuses(history: StatusHistory, key: string): Check[] {
  if (history instanceof GitHubError) {
    const reason = `This is a re-run, and what its earlier attempts saw is unknown. ${history.message}`;
    return [evidenceCheck("earlier-attempt", "inconclusive", reason, { action: history.action })];
  }
  const first = history.findLast(({ violated }) => violated.includes(key));
  if (first === undefined) return [];
  const attempt = Number(/\/attempts\/(\d+)$/.exec(first.url)?.[1] ?? 1);
  return [standingFromStatus(first.description, { attempt, url: first.url })];
}
