import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { context } from "@actions/github";
import { type OpenEvidence, withEvidence } from "../evaluate.ts";
import { temporary } from "../io/temporary.ts";
import { downloader } from "../github/artifact-runs.ts";
import { connect } from "../github/client.ts";
import { GitHubError } from "../github/failure.ts";
import { readTrigger } from "../github/trigger.ts";
import { limitHeapGrowth } from "../io/heap.ts";
import { GateError, messageOf } from "../model/error.ts";
import { EXIT_CODES } from "../model/report.ts";
import { printable } from "../model/text.ts";
import { redactAll } from "../redact/outputs.ts";
import { decide, undecided } from "./decide.ts";
import { parseInputs } from "./inputs.ts";
import { startJob, type Job, type Setting } from "./job.ts";
import type { Outcome } from "./outcome.ts";
import { publish } from "./publish.ts";
import { finishStep } from "./step-result.ts";

const tempRoot = process.env.RUNNER_TEMP ?? tmpdir();
const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();

async function main(): Promise<void> {
  // Downloads are raw traces. They must not outlast the step, even a cancelled one.
  const scratch = mkdtempSync(join(tempRoot, "trajectory-gate-"));
  await withEvidence(workspace, (open) => runStep(scratch, open)).finally(temporary(scratch));
}

async function runStep(scratch: string, open: OpenEvidence): Promise<void> {
  let setting: Setting | undefined;
  let job: Job | undefined;
  let outcome: Outcome;
  try {
    const inputs = parseInputs(core.getInput);
    const github = connect(inputs.token, context.repo, context.serverUrl, context.apiUrl);
    setting = { inputs, trigger: readTrigger(), github, workspace, download: downloader(github, scratch), open };
    const promotion = inputs.stage ? await (await import("./promote.ts")).startPromotion(setting) : undefined;
    job = promotion?.job ?? (await startJob(setting));
    outcome = await (promotion ? promotion.decide() : decide(job));
  } catch (error) {
    outcome = await outcomeOfError(error, open);
  }
  const reportUrl = await finishStep(outcome, { setting, staged: core.getInput("stage") !== "", tempRoot });
  if (job) await publish(job, outcome, reportUrl);
}

async function outcomeOfError(error: unknown, open: OpenEvidence): Promise<Outcome> {
  if (error instanceof GitHubError) return undecided(error, workspace, open);
  if (error instanceof GateError) return { error: redactAll(error.message) };
  const { sourceStack } = await import("../io/crash.ts");
  for (const line of redactAll(sourceStack(error)).split("\n")) core.info(printable(line));
  return {
    error: `${redactAll(messageOf(error))}. This is a bug in trajectory-gate; please report it with the step's log.`,
  };
}

limitHeapGrowth();
// Only trouble with the runner's own files gets this far. It must not exit 1, which means a failed gate.
main().catch((error: unknown) => {
  core.error(printable(`The gate could not run: ${redactAll(messageOf(error))}`));
  process.exitCode = EXIT_CODES.error;
});
