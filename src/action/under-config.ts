import type { Config } from "../config/config.ts";
import { hardViolations } from "../pull-request/check-identity.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { amendReport } from "../gate/conclude.ts";
import { standingFromResults } from "../pull-request/standing-violations.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import type { Project } from "../io/project.ts";
import { unique } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import type { Check, Report } from "../model/report.ts";
import { gateRuns } from "../pipeline/gate-runs.ts";
import { Evidence, type RunInput } from "../evidence/evidence.ts";
import { gradeRun } from "../grade/grade-run.ts";
import type { ReportSources } from "../pipeline/html-report.ts";
import type { Job } from "./job.ts";
import type { Results } from "./results.ts";
import { considerReuse } from "./reuse.ts";
import { standingInStatuses, violationKey, type StatusHistory } from "./status-history.ts";

/** Everything that a verdict rests on, except the config. */
export interface Gathered {
  readonly project: Project;
  readonly results: Results;
  readonly baselines: readonly RunInput[];
  readonly history: StatusHistory;
  readonly acceptHint: string;
  readonly today: string;
}

/** The evidence under one config. */
export interface Judgement {
  readonly report: Report;
  /** The report as it would be with the changes accepted. */
  readonly accepted: () => Promise<Report>;
  /** For later attempts to find, when this one broke a hard rule. */
  readonly violated: readonly string[];
  readonly sources: ReportSources;
  /** Every tool that the judged runs called. */
  readonly tools: readonly string[];
}

export async function judge(job: Job, evidence: Gathered, config: Config): Promise<Judgement> {
  const { project, results, history, acceptHint, today } = evidence;
  const open = (input: RunInput) => new Evidence(input, job.workspace);
  const grade = (input: RunInput) => gradeRun(open(input), config);
  const baselineInputs = evidence.baselines.map((input) => ({ ...input, baseline: true as const }));
  const [own, rerun, baselines] = await Promise.all([
    grade(results.candidate),
    results.rerun && grade(results.rerun),
    Promise.all(baselineInputs.map(grade)),
  ]);
  const reuse = results.absent && baselines[0] ? await considerReuse(job, config, project, baselines[0]) : undefined;

  const shared = { config, project, acceptHint, today, baselineName: job.subject.baseBranches[0], poolOnlyKnown: true };
  const strict = { ...shared, acceptChanges: false, baselines };
  const request = reuse?.run
    ? { ...strict, candidate: reuse.run, baselines: [reuse.run] }
    : { ...strict, candidate: own, rerun };
  const latest = await gateOnGitHub(request);

  const seen: Check[] = [];
  for (const attempt of results.earlier) {
    const earlier = await gateOnGitHub({ ...strict, candidate: await grade(attempt.results) });
    seen.push(...standingFromResults(latest, earlier, attempt));
  }
  const key = violationKey(latest, config);
  const broke = seen.length > 0 || hardViolations(latest).length > 0;
  const checks = broke ? seen : standingInStatuses(history, key);
  const added = { checks, notes: reuse ? [reuse.note] : [] };
  return {
    report: amendReport(latest, added),
    accepted: async () => amendReport(await gateOnGitHub({ ...request, acceptChanges: true }), added),
    violated: broke && !waiverLacksBaseline(config, baselines[0], latest) ? [key] : [],
    sources: {
      config,
      candidate: reuse?.run
        ? { evidence: open(baselineInputs[0]!), run: reuse.run }
        : { evidence: open(results.candidate), run: own },
      baselines: baselines.map((run, at) => ({ evidence: open(baselineInputs[at]!), run })),
    },
    tools: unique([own, rerun, ...baselines].flatMap((run) => run?.tools ?? [])),
  };
}

/** When GitHub withholds the bundle's files, the rest is still judged, so that violations show. */
async function gateOnGitHub(request: Parameters<typeof gateRuns>[0]): Promise<Report> {
  const report = await orFailure(gateRuns(request));
  if (!(report instanceof GitHubError)) return report;
  const { config } = request;
  const components = Object.entries(config.bundle.components).map(([name, options]) => [
    name,
    { ...options, files: undefined },
  ]);
  const bundle = { ...config.bundle, components: Object.fromEntries(components) };
  const rest = await gateRuns({ ...request, config: { ...config, bundle } });
  const reason = `The results cannot be tied to this commit. ${report.message}`;
  return amendReport(rest, {
    checks: [evidenceCheck("bundle-fresh", "inconclusive", reason, { action: report.action })],
  });
}

/** Such a violation may be waived once the baseline is back, so it must not be held against the next attempt. */
function waiverLacksBaseline(config: Config, baseline: Run | undefined, report: Report): boolean {
  const dependent = ({ name }: Check) =>
    config.waivers.some(({ rule, up_to }) => rule === name && up_to === "baseline");
  return baseline !== undefined && baseline.problems.length > 0 && hardViolations(report).every(dependent);
}
