import { withCauses } from "../gate/causes.ts";
import { unusedRuns } from "../gate/checks/baseline.ts";
import { spendingOf } from "../gate/checks/sampling.ts";
import type { CheckContext } from "../gate/context.ts";
import type { MergeDecision } from "../gate/decide.ts";
import { type CheckFinding, verdictOf } from "../gate/finding.ts";
import { reportOf } from "../gate/run-view.ts";
import { type Check, LAYERS, type Report, worstStatus } from "../model/report.ts";
import { quote } from "../model/text.ts";
import { taskKey } from "../model/trial.ts";
import { redactAll } from "../redact/outputs.ts";
import { clusterFailures, findSuspects } from "./clusters.ts";
import { countReasons } from "./failure-reasons.ts";
import { reportRules, reportSlices, reportTasks, weakPaths } from "./figures.ts";
import { reportHistory } from "./trend.ts";
import { WORDING } from "./wording/all.ts";
import { describeLeftOut } from "./wording/baseline.ts";
import { headlineOf, withCorruptSuccess } from "./wording/headline.ts";
import { wordFindings, type Wording } from "./wording/words.ts";

/** The report on whether graded runs may merge. */
export function gateReport({ context, findings }: MergeDecision): Report {
  const wording = { ...WORDING, "rule-broken": withCorruptSuccess(WORDING["rule-broken"], context) };
  return assembleReport(context, withCauses(findings, context), wording);
}

/** The report on a merge or a promotion: its findings in words, and the figures behind them. */
export function assembleReport<Found extends CheckFinding>(
  context: CheckContext,
  findings: readonly Found[],
  wording: NoInfer<Wording<Found>>,
): Report {
  const { config, candidate, scored, baseline, slices, sampling } = context;
  // Live traffic is no fixed set of tasks, so a promotion has nothing to say about tasks.
  const hasTasks = context.purpose === "merge";
  return conclude({
    version: 1,
    checks: wordFindings(findings, wording),
    rules: reportRules(context),
    slices: reportSlices(slices, scored, baseline.runs.length > 0),
    candidate: reportOf(candidate),
    baselines: baseline.runs.map(reportOf),
    bundle_changes: context.bundles.changes,
    tasks: hasTasks ? reportTasks(context) : { broken: [], fixed: [], flaky: [], added: [], removed: [], edited: [] },
    // The pipeline adds these two, since it can load trials again.
    behaviour_changes: [],
    divergence: null,
    failure_reasons: hasTasks ? countReasons(scored, baseline) : [],
    clusters: hasTasks ? clusterFailures(scored, baseline) : [],
    suspects: hasTasks ? findSuspects(scored, baseline) : [],
    weak_paths: hasTasks ? weakPaths(context) : [],
    rerun: findings.some((found) => found.asksRerun),
    next: nextOf(context),
    spending: sampling && spendingOf(context, sampling),
    history: reportHistory(context),
    notes: notesOf(context),
    reproduce: [],
    config: { file: config.file, digest: config.digest },
  });
}

/** A report with more checks or notes, and the verdict that follows from them. */
export function amendReport(report: Report, added: { checks?: readonly Check[]; notes?: readonly string[] }): Report {
  const checks = [...report.checks, ...redactAll(added.checks ?? [])];
  return conclude({ ...report, checks, notes: [...report.notes, ...redactAll(added.notes ?? [])] });
}

/** A harness cannot run a held-out task by its number, so this one list has the real ids. */
function nextOf({ sampling, revealed }: CheckContext): Report["next"] {
  return (sampling?.next ?? []).map((trial) => ({
    ...trial,
    task_id: revealed?.get(taskKey(trial.suite, trial.task_id))?.taskId ?? trial.task_id,
  }));
}

function notesOf(context: CheckContext): string[] {
  const { candidate, baseline, poolOnlyKnown, purpose } = context;
  const side = purpose === "merge" ? "Baseline" : "Control";
  return [
    ...(candidate.notes ?? []),
    ...baseline.runs.flatMap(({ name, notes = [] }) => notes.map((note) => `${side} ${quote(name)}: ${note}`)),
    ...(poolOnlyKnown ? unusedRuns(context).map(describeLeftOut) : []),
  ];
}

/** Adds what follows from the checks. */
function conclude(facts: Omit<Report, "verdict" | "headline" | "layers">): Report {
  const byLayer = LAYERS.map((layer) => [layer, facts.checks.filter((check) => check.layer === layer)] as const);
  const checks = byLayer.flatMap(([, own]) => own);
  const verdict = verdictOf(checks);
  const layers = Object.fromEntries(byLayer.map(([layer, own]) => [layer, worstStatus(own)])) as Report["layers"];
  const summary = { version: facts.version, verdict, headline: headlineOf({ ...facts, checks, verdict }), layers };
  // The summary is given twice: first to lead the JSON, then to replace that of a report that is being amended.
  return Object.assign({ ...summary }, facts, summary, {
    checks,
    rerun: facts.rerun && verdict !== "fail",
    next: verdict === "inconclusive" ? facts.next : [],
  });
}
