import { defaultConfig } from "../config/load.ts";
import { gateRuns, gradeRuns, type OpenEvidence } from "../evaluate.ts";
import { findAcceptance } from "../github/acceptance.ts";
import { missingRun } from "../github/artifact-runs.ts";
import { newestUploads } from "../github/artifacts.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { originOf } from "../github/past.ts";
import { failedJobs } from "../github/runs.ts";
import { listStatuses } from "../github/status.ts";
import { baseOf, type Base } from "../github/subject.ts";
import { localProject } from "../io/project.ts";
import { dayOf } from "../model/days.ts";
import type { Change } from "../pull-request/change.ts";
import { gateChange } from "../pull-request/gate-change.ts";
import { redactAll } from "../redact/outputs.ts";
import { amendReport } from "../report/assemble.ts";
import { acceptHintFor } from "../report/wording/pull-request.ts";
import { gatherBaselines } from "./baselines.ts";
import { gatherConfigs, testedProject } from "./configs.ts";
import { keepHistory, keepsHistory } from "./history.ts";
import { resultsFilter } from "./inputs.ts";
import { type Job, required } from "./job.ts";
import type { Reported } from "./outcome.ts";
import { reproduceOnCheckout } from "./reproduce.ts";
import { gatherResults, listUploads } from "./results.ts";

/** Gathers the configs, results and baselines from GitHub side by side, and gates the change. */
export async function decide(job: Job): Promise<Reported> {
  const { github, inputs, subject } = job;
  let found: Promise<Base> | undefined;
  const base = () => (found ??= baseOf(github, subject, job.trigger));
  const project = testedProject(job);
  const listing = listUploads(job);
  const uploads = listing.then((all) => (all instanceof GitHubError ? [] : all));
  const artifacts = uploads.then((all) => newestUploads(all, resultsFilter(inputs)));
  const knownNames = async () => (await artifacts).map(({ name }) => name);
  const loading = gatherConfigs(job, project, base);

  const [configs, results, baselines, statuses] = await Promise.all([
    loading,
    listing.then((all) => gatherResults(job, all)),
    gatherBaselines(job, { base, configs: loading, knownNames }),
    readStatuses(job),
  ]);
  const { past } = baselines;
  const label = inputs["accept-label"];
  const settings = {
    project,
    acceptHint: acceptHintFor(label, subject.proposed),
    today: dayOf(Date.now()),
    baselineName: subject.baseBranches[0],
    poolOnlyKnown: true,
    history: past?.history,
    baselineOrigins: past?.search.found.map(({ run }) => originOf(run)),
    // A run that stopped early can be neither a baseline nor a release.
    full: !subject.proposed || inputs.stage !== "",
  };
  const change: Change = {
    open: job.open,
    settings,
    results,
    baselines: baselines.runs.map((run) => ({ ...run, baseline: true })),
    statuses,
    label,
    findAcceptance: () => orFailure(lookUpLabel(job)),
    failedJobs: () => failedJobs(github, job.runId),
  };
  const { report, violated, sources, own, accepted, blockedByBaseAlone } = await gateChange(change, configs);
  if (baselines.searched && (await keepsHistory(job))) await keepHistory(job, own, settings, past, accepted);

  const reproduce = reproduceOnCheckout(job, {
    report,
    results,
    uploads: await uploads,
    baselines,
    accepted,
    full: settings.full && configs.head.statistics.adaptive === true,
    configSha: blockedByBaseAlone ? (await base()).configSha : undefined,
  });
  return {
    report: amendReport({ ...report, reproduce: redactAll(reproduce) }, { notes: baselines.notes }),
    violated,
    sources,
    expiresMs: Math.min(...(await artifacts).map(({ expiresMs }) => expiresMs)),
  };
}

/** Even a job that sets no status reads them: a fork's are set by a `workflow_run` workflow. */
async function readStatuses({ github, inputs, subject, run }: Job): Promise<Change["statuses"]> {
  const [statuses, gated] = await Promise.all([orFailure(listStatuses(github, subject.sha, inputs.name)), run]);
  if (!(statuses instanceof GitHubError)) return statuses;
  // A first attempt has no earlier status, and a token that may not read statuses has set none.
  const firstAttempt = gated instanceof GitHubError || gated.attempt === 1;
  return firstAttempt || statuses.status === 403 || statuses.status === 404 ? [] : statuses;
}

async function lookUpLabel({ github, inputs, subject, trigger, run }: Job) {
  const search = { subject, label: inputs["accept-label"], startedByPush: trigger.pushedToPull };
  return findAcceptance(github, { ...search, run: await required(run) });
}

/** The outcome when GitHub withheld something that the gate cannot do without, such as the config. */
export async function undecided(failure: GitHubError, workspace: string, open: OpenEvidence): Promise<Reported> {
  const graded = await gradeRuns(open, { candidate: missingRun("GitHub", failure), baselines: [] }, defaultConfig());
  const settings = { project: localProject(workspace), acceptChanges: false, acceptHint: "", today: dayOf(Date.now()) };
  return { report: (await gateRuns(graded, settings)).report, violated: [] };
}
