import type { Config } from "../config/config.ts";
import type { Grade, Run, TrialResult } from "../model/grade.ts";
import type { Report } from "../model/report.ts";
import { selectBaseline } from "./baseline.ts";
import { compareBundles } from "./bundle-changes.ts";
import { checkBundle } from "./bundle-checks.ts";
import { MOST_ITEMS, trialName } from "./checks.ts";
import { conclude } from "./conclude.ts";
import { assessCoverage } from "./coverage.ts";
import { clusterFailures, findSuspects } from "./diagnosis.ts";
import { withGraderChecks } from "./graders.ts";
import { hideHeldOut } from "./held-out.ts";
import { pairTasks } from "./pairs.ts";
import { checkCopies, checkDuplicates, checkIndependence, checkReadable } from "./readable.ts";
import type { GateRequest } from "./request.ts";
import { withRerun } from "./rerun.ts";
import { checkRules } from "./rule-checks.ts";
import { reportOf, viewOf } from "./run-view.ts";
import { checkMembership, checkSliceEvidence } from "./slice-checks.ts";
import { reportSlices } from "./slice-reports.ts";
import { buildSlices } from "./slices.ts";
import { checkTaskChanges, describeTasks } from "./task-changes.ts";
import { checkThresholds, type Look } from "./thresholds.ts";

/** Applies the five layers to graded runs. */
export function gate(given: GateRequest): Report {
  const request = hideHeldOut(given);
  const { config, candidate, rerun } = request;
  const first = decide({ ...request, rerun: undefined }, candidate, config.statistics.confirm ? "first" : "only");
  // A second run confirms a doubt. It never appeals a failure.
  return rerun && first.verdict !== "fail" ? decide(request, withRerun(candidate, rerun), "second") : first;
}

function decide(request: GateRequest, candidate: Run, look: Look): Report {
  const { config } = request;
  const run = viewOf(candidate);
  const baseline = selectBaseline(request);
  const hasBaseline = baseline.runs.length > 0;
  const coverage = assessCoverage(request, run, baseline);
  const bundles = compareBundles(request, run, baseline);
  const paired = pairTasks(run, baseline, bundles.incomparable);
  const tasks = describeTasks(run, baseline, paired.pairs);
  const slices = buildSlices(config, run, baseline, paired.pairs, coverage.shortfalls);
  const rules = checkRules(request, run, baseline, coverage.tolerated);
  const uncompared = hasBaseline ? "no task of it can be paired with the baseline" : "there is no baseline";
  const thresholds = checkThresholds(config, slices, look, uncompared);
  return conclude({
    version: 1,
    checks: withGraderChecks(request, slices, [
      checkReadable(run),
      checkDuplicates(run),
      ...coverage.checks,
      ...checkBundle(request, run),
      ...checkCopies(request),
      ...baseline.checks,
      ...bundles.checks,
      ...paired.checks,
      ...checkTaskChanges(request, run, baseline, coverage, tasks),
      ...checkIndependence(run, config.statistics.deterministic),
      ...checkMembership(config, run),
      ...(run.grades.length > 0 ? slices.flatMap((slice) => checkSliceEvidence(config, slice)) : []),
      ...rules.checks,
      ...thresholds.checks,
    ]),
    rules: rules.rules,
    slices: reportSlices(slices, run, hasBaseline),
    candidate: reportOf(run),
    baselines: baseline.runs.map(reportOf),
    bundle_changes: bundles.changes,
    tasks,
    clusters: clusterFailures(run, baseline),
    suspects: findSuspects(run, baseline),
    weak_paths: weakPaths(run.grades, config),
    rerun: thresholds.rerun,
    notes: baseline.notes,
    reproduce: [],
    config: { file: config.file, digest: config.digest },
  });
}

function weakPaths(grades: readonly Grade[], { path }: Config): Report["weak_paths"] {
  if (!path) return [];
  const scoreOf = (grade: Grade) => grade.measures.path_score ?? 100;
  return grades
    .filter((grade) => grade.verdict === "pass" && scoreOf(grade) < path.weak_below)
    .sort((a, b) => scoreOf(a) - scoreOf(b))
    .slice(0, MOST_ITEMS)
    .map((grade) => ({ ...trialName(grade), path_score: scoreOf(grade), reason: grade.pathFlaws ?? "" }));
}

export function resultOf(grade: Grade): TrialResult {
  const { suite, taskId, trial, success, verdict, measures, failures, wrongCalls } = grade;
  const findings = grade.findings.map(({ rule, status, step, message }) => ({ rule, status, step, message }));
  return { suite, task_id: taskId, trial, success, verdict, findings, measures, failures, wrong_calls: wrongCalls };
}
