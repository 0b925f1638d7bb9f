import type { Config } from "../config/config.ts";
import { adoptNewTools } from "../pull-request/adopt-tools.ts";
import { underBothConfigs } from "../pull-request/both-configs.ts";
import { amendReport } from "../gate/conclude.ts";
import { newestUploads } from "../github/artifacts.ts";
import { GitHubError } from "../github/failure.ts";
import { baseOf, type Base } from "../github/subject.ts";
import { localProject } from "../io/project.ts";
import { dayOf } from "../model/days.ts";
import { gateRuns } from "../pipeline/gate-runs.ts";
import { Evidence } from "../evidence/evidence.ts";
import { gradeRun } from "../grade/grade-run.ts";
import { defaultConfig } from "../config/load.ts";
import { acceptHintFor, applyLabel } from "./accept.ts";
import { missingRun, resultsFilter, runFetcher } from "./artifact-runs.ts";
import { gatherBaselines } from "./baselines.ts";
import type { Job } from "./job.ts";
import { judge } from "./under-config.ts";
import type { Reported } from "./outcome.ts";
import { gatherConfigs, testedProject } from "./configs.ts";
import { reproduceCommands } from "./reproduce.ts";
import { gatherResults, listUploads } from "./results.ts";
import { readStatusHistory } from "./status-history.ts";

/** Gathers the configs, results and baselines side by side, and judges the results under each config. */
export async function decide(job: Job): Promise<Reported> {
  let found: Promise<Base> | undefined;
  const base = () => (found ??= baseOf(job.github, job.subject, job.trigger));
  const project = testedProject(job);
  const fetchRun = runFetcher(job);
  const listing = listUploads(job);
  const knownName = () =>
    listing.then((all) =>
      all instanceof GitHubError ? undefined : newestUploads(all, resultsFilter(job.inputs))[0]?.name,
    );

  const [configs, results, baselines, history] = await Promise.all([
    gatherConfigs(job, project, base),
    listing.then((uploads) => gatherResults(job, uploads, fetchRun)),
    gatherBaselines(job, { base, knownName, fetchRun }),
    readStatusHistory(job),
  ]);
  const evidence = {
    project,
    results,
    baselines: baselines.runs,
    history,
    acceptHint: acceptHintFor(job),
    today: dayOf(Date.now()),
  };
  // When only one config allows for a rerun, the other judges the first run alone.
  const anyConfirms = [configs.head, configs.base].some((config) => config?.statistics.confirm);
  const under = (config: Config) => {
    const rerun = anyConfirms && !config.statistics.confirm ? undefined : results.rerun;
    return judge(job, { ...evidence, results: { ...results, rerun } }, config);
  };
  const underHead = await under(configs.head);
  const adopted = configs.base && adoptNewTools(configs.base, configs.head, underHead.tools);
  const underBase = adopted && (await under(adopted.config));

  const strict = underBase
    ? underBothConfigs({ base: underBase.report, head: underHead.report }, evidence.acceptHint)
    : underHead.report;
  const report = strict.verdict === "pass" ? strict : await applyLabel(job, strict, await underHead.accepted());
  return {
    // A blocked pull request may be blocked by the base's config alone, and the trials shown should say why.
    sources: (underBase && underHead.report.verdict === "pass" && report.verdict !== "pass" ? underBase : underHead)
      .sources,
    report: amendReport(
      { ...report, reproduce: reproduceCommands(job, report) },
      {
        checks: [...configs.checks, ...(adopted?.checks ?? [])],
        notes: [...configs.notes, ...baselines.notes],
      },
    ),
    violated: [...underHead.violated, ...(underBase?.violated ?? [])],
  };
}

/** The outcome when GitHub withheld something that no judging can do without, such as the config. */
export async function undecided(failure: GitHubError, workspace: string): Promise<Reported> {
  const config = defaultConfig();
  const report = await gateRuns({
    config,
    project: localProject(workspace),
    candidate: await gradeRun(new Evidence(missingRun("GitHub", failure), workspace), config),
    baselines: [],
    acceptChanges: false,
    acceptHint: "",
    today: dayOf(Date.now()),
  });
  return { report, violated: [] };
}
