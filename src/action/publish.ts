import * as core from "@actions/core";
import { createCheckRun } from "../github/check-run.ts";
import { COMMENT_BYTES, upsertComment } from "../github/comment.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { runUrl } from "../github/runs.ts";
import { setStatus } from "../github/status.ts";
import { sincePreviousPush } from "../report/since-push.ts";
import type { Job } from "./job.ts";
import { warn } from "./log.ts";
import { headlineOf, markdownOf, verdictOf, type Outcome } from "./outcome.ts";

const READ_ONLY =
  "A pull request from a fork or from Dependabot gets a read-only token; a `workflow_run` workflow can post for it.";

/** Posts the comment, the status and the check run. A failure is a warning, and never changes the verdict. */
export async function publish(job: Job, outcome: Outcome, reportUrl: string | undefined): Promise<void> {
  const { github, inputs, subject, trigger } = job;
  const { name, advisory } = inputs;
  const { sha, pullNumber } = subject;
  const run = await job.run;
  const startedMs = run instanceof GitHubError ? Date.now() : run.startedMs;
  const url = runUrl(github, trigger.runId, trigger.attempt);
  const verdict = verdictOf(outcome);
  const passed = verdict === "pass";
  const description = `${advisory && !passed ? "Advisory only. " : ""}${headlineOf(outcome)}`;
  const render = (news?: string) =>
    markdownOf(outcome, { maxBytes: COMMENT_BYTES, title: name, runUrl: url, reportUrl, advisory, news });
  const write = (remembered: unknown) => {
    const { news, memory } =
      "report" in outcome
        ? sincePreviousPush(outcome.report, sha, remembered)
        : { news: undefined, memory: remembered };
    return { markdown: render(news), memory };
  };

  const posts: [string, Promise<"done" | "stale">][] = [];
  if (pullNumber !== undefined && inputs.comment !== "never") {
    const create = inputs.comment === "always" || !passed;
    posts.push(["comment", upsertComment(github, { pullNumber, sha, key: name, startedMs, write, create })]);
  }
  if (inputs.status) {
    const state = passed || advisory ? "success" : verdict === "error" ? "error" : "failure";
    const violated = "report" in outcome ? outcome.violated : [];
    posts.push(["status", setStatus(github, { sha, context: name, state, description, url, startedMs, violated })]);
  }
  if (inputs["check-run"]) {
    const conclusion = passed ? "success" : advisory ? "neutral" : "failure";
    const checks = "report" in outcome ? outcome.report.checks : [];
    const checkRun = { sha, name, conclusion, title: description, summary: render(), url, checks } as const;
    posts.push(["check run", createCheckRun(github, checkRun)]);
  }

  await Promise.all(
    posts.map(async ([what, post]) => {
      const result = await orFailure(post);
      if (result === "stale") core.info(`A newer commit or run has taken over, so the ${what} is left as it is.`);
      if (!(result instanceof GitHubError)) return;
      const hint = result.status === 403 && trigger.event === "pull_request" ? ` ${READ_ONLY}` : "";
      warn(`${result.message} ${result.action}${hint}`);
    }),
  );
}
