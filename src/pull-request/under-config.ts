import type { Config } from "../config/config.ts";
import { gateRuns, type GateSettings, type GradedRuns, gradeRuns } from "../evaluate.ts";
import { finding } from "../gate/finding.ts";
import type { gradeRun } from "../grade/grade-run.ts";
import { Unavailable } from "../io/project.ts";
import { unique } from "../model/collections.ts";
import type { Check, Report } from "../model/report.ts";
import type { Sources } from "../pipeline/sources.ts";
import { NOTES } from "../report/wording/pull-request.ts";
import type { Change } from "./change.ts";
import { hardViolations } from "./check-identity.ts";
import { withFindings } from "./findings.ts";
import { findReuseObstacle } from "./reuse.ts";
import { violationKey, violationsInResults, violationsInStatuses } from "./standing-violations.ts";

/** A change, gated under one config. */
interface Gated {
  readonly report: Report;
  /** The report as it would be with the changes accepted. */
  readonly accepted: () => Promise<Report>;
  /** For later attempts to find, when this one broke a hard rule. */
  readonly violated: readonly string[];
  readonly sources: Sources;
  /** The graded runs, but never with the baseline's results in the candidate's place. */
  readonly own: GradedRuns;
  /** Every tool that the runs called. */
  readonly tools: readonly string[];
}

export async function gateUnderConfig(change: Change, config: Config, grade: typeof gradeRun): Promise<Gated> {
  const { open, results, baselines } = change;
  const inputs = { candidate: results.candidate, rerun: results.rerun, baselines };
  const own = await gradeRuns(open, inputs, config, { behaviour: baselines.length > 0, allExcerpts: false }, grade);
  const [newest] = own.baselines;
  const reusable = results.absent ? newest : undefined;
  const obstacle = reusable && (await findReuseObstacle(change, config, reusable.run));
  const graded = reusable && !obstacle ? { config, candidate: reusable, baselines: [reusable] } : own;
  const notes = reusable ? [obstacle ? NOTES.notReused(obstacle) : NOTES.reused(reusable.run.name)] : [];
  const strict = { ...change.settings, acceptChanges: false };
  const { report: latest, sources } = await gateDespiteOutage(graded, strict);

  const seen = [];
  for (const attempt of results.earlier) {
    const { candidate } = await gradeRuns(open, { candidate: attempt.results, baselines: [] }, config, {}, grade);
    const { report: earlier } = await gateDespiteOutage({ config, candidate, baselines: own.baselines }, strict);
    seen.push(...violationsInResults(latest, earlier, attempt));
  }
  const key = violationKey(latest, config);
  const broke = seen.length > 0 || hardViolations(latest).length > 0;
  const findings = broke ? seen : violationsInStatuses(change.statuses, key);
  const amended = (report: Report) => withFindings(report, findings, notes);
  return {
    report: amended(latest),
    accepted: async () => amended((await gateDespiteOutage(graded, { ...strict, acceptChanges: true })).report),
    violated: broke && !waiverLacksBaseline(own, latest) ? [key] : [],
    sources,
    own,
    tools: unique([own.candidate, own.rerun, ...own.baselines].flatMap((one) => one?.run.tools ?? [])),
  };
}

/** When the bundle's files cannot be had, the rest is still gated, so that violations show. */
async function gateDespiteOutage(graded: GradedRuns, settings: GateSettings) {
  try {
    return await gateRuns(graded, settings);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    const { config } = graded;
    const components = Object.entries(config.bundle.components).map(([name, options]) => [
      name,
      { ...options, files: undefined },
    ]);
    const bundle = { ...config.bundle, components: Object.fromEntries(components) };
    const { report, sources } = await gateRuns({ ...graded, config: { ...config, bundle } }, settings);
    const outage = finding("files-unavailable", "inconclusive", { name: "bundle-fresh", cause: error });
    return { report: withFindings(report, [outage]), sources };
  }
}

/** Such a violation may be waived once the baseline is back, so it must not be held against the next attempt. */
function waiverLacksBaseline({ config, baselines: [newest] }: GradedRuns, report: Report): boolean {
  const dependent = ({ name }: Check) =>
    config.waivers.some(({ rule, up_to }) => rule === name && up_to === "baseline");
  return newest !== undefined && newest.run.problems.length > 0 && hardViolations(report).every(dependent);
}
