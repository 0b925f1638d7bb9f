import { type MissingRelease, readRelease } from "../promote/release-report.ts";
import type { PromotionRequest } from "../promote/request.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { GateError } from "../model/error.ts";
import type { RegressionCase } from "../model/promotion.ts";
import { promotionStory } from "../report/promotion.ts";
import { gatePromotion } from "../pipeline/promote.ts";
import { loadConfig } from "../config/load.ts";
import { decide } from "./decide.ts";
import { ownJob, type Job, type Setting } from "./job.ts";
import type { Reported } from "./outcome.ts";
import { configFile, testedProject } from "./configs.ts";
import { findRelease, releaseCommit } from "./release-run.ts";

/** A promotion, after the search for its release. */
export interface Promotion {
  /** Says where the decision is posted. */
  readonly job: Job;
  readonly decide: () => Promise<Reported>;
}

export async function startPromotion(setting: Setting): Promise<Promotion> {
  const { inputs } = setting;
  const own = await ownJob(setting);
  // Without its release a canary must still be gated: results can expire while it is doing harm.
  const found = await orFailure(findRelease(own));
  const job = found instanceof GitHubError ? atCommit(own, releaseCommit(own)) : found;
  return {
    // Under the merge gate's own name, a hold would overwrite the commit's verdict.
    job: {
      ...job,
      run: own.run,
      inputs: { ...inputs, name: `${inputs.name}/${inputs.stage}${inputs.watch ? "/watch" : ""}` },
    },
    decide: async () => gateTraffic(job, found instanceof GitHubError ? missing(found) : await gateRelease(found)),
  };
}

async function gateTraffic(job: Job, release: PromotionRequest["release"]): Promise<Reported> {
  const { inputs, open } = job;
  const config = await loadConfig(testedProject(job), configFile(job));
  if (!config)
    throw new GateError("usage", `The release's commit has no "${inputs.config}". Check the input "config".`);
  const cases: RegressionCase[] = [];
  const report = await gatePromotion(open, {
    config,
    release,
    stage: inputs.stage,
    watch: inputs.watch,
    live: inputs["live-path"],
    control: inputs["control-path"],
    drills: inputs["drill-path"],
    onCase: (regression) => cases.push(regression),
  });
  return { report, violated: [], promotion: { ...report, cases, story: (detail) => promotionStory(report, detail) } };
}

/** The results are gated afresh, so that no stored verdict is taken on trust. */
async function gateRelease(job: Job): Promise<PromotionRequest["release"]> {
  const [gated, run] = await Promise.all([orFailure(decide(job)), job.run]);
  if (gated instanceof GitHubError) return missing(gated);
  // Local results may be far older than the run that reads them.
  const ranAtMs = run instanceof GitHubError || job.inputs.path.length > 0 ? undefined : run.createdMs;
  return readRelease(gated.report.candidate.name, gated.report, ranAtMs);
}

function missing(cause: GitHubError): MissingRelease {
  return { problem: "not-found", cause };
}

function atCommit(job: Job, sha: string): Job {
  if (sha === job.trigger.sha) return job;
  return { ...job, subject: { ...job.subject, sha, mergeSha: undefined }, checksOutSubject: false };
}
