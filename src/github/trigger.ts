import { context } from "@actions/github";
import * as z from "zod";
import { toPull, type Pull } from "./pulls.ts";

/** What started this workflow run. */
export interface Trigger {
  readonly event: string;
  readonly runId: number;
  readonly attempt: number;
  readonly sha: string;
  /** Null for a tag, or a deployment of a bare commit. */
  readonly branch: string | null;
  readonly defaultBranch: string | undefined;
  readonly pull: Pull | undefined;
  /** Whether a push to the pull request started the run. */
  readonly pushedToPull: boolean;
  /** Under `push`, where the branch was; null when the push created it. */
  readonly beforeSha: string | null | undefined;
  /** Under `merge_group`, what the entry was built on: the branch's tip, or the entry ahead of it. */
  readonly queueBaseSha: string | undefined;
  /** Under `workflow_run`, the run that ended. */
  readonly triggeringRunId: number | undefined;
}

const side = z.object({ sha: z.string(), ref: z.string() });
const base = z.object({ ref: z.string() });
const payloadSchema = z.object({
  action: z.string().optional(),
  before: z.string().optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  pull_request: z.object({ number: z.number(), head: side, base, stack: z.object({ base }).nullish() }).optional(),
  merge_group: z.object({ head_ref: z.string(), base_sha: z.string() }).optional(),
  workflow_run: z.object({ id: z.number() }).nullish(),
});

export function readTrigger(): Trigger {
  const payload = payloadSchema.parse(context.payload);
  return {
    event: context.eventName,
    runId: context.runId,
    attempt: context.runAttempt || 1,
    sha: context.sha,
    branch: /^refs\/heads\/(.+)/.exec(payload.merge_group?.head_ref ?? context.ref)?.[1] ?? null,
    defaultBranch: payload.repository?.default_branch,
    pull: payload.pull_request && toPull(payload.pull_request),
    pushedToPull: payload.action === "synchronize",
    beforeSha: context.eventName !== "push" ? undefined : /^0+$/.test(payload.before ?? "") ? null : payload.before,
    queueBaseSha: payload.merge_group?.base_sha,
    // Deployment events carry a `workflow_run` too, which is not the one to gate.
    triggeringRunId: context.eventName === "workflow_run" ? payload.workflow_run?.id : undefined,
  };
}
