import { countOf, groupBy, sumOf, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { type Cluster, MOST_ITEMS, type Suspect } from "../model/report.ts";
import { compareText, counted, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import type { Baseline } from "../gate/baseline.ts";
import { isHeldOut } from "../gate/held-out.ts";
import type { RunView } from "../gate/run-view.ts";

const MOST_CLUSTERS = 20;
const MOST_NAMED = 10;

/** How a trial went wrong: the first of these that its trajectory shows. */
export function modeOf(grade: Grade): string {
  const broken = grade.brokeHardRule
    ? unique(grade.findings.filter((f) => f.status === "fail").map((f) => f.rule))
    : [];
  if (broken.length > 0) return `Broke ${broken.map(quote).join(" and ")}${grade.success ? ", and succeeded" : ""}`;
  if (isHeldOut(grade)) return "Failed a held-out task";
  if (grade.counts.premature_stops === 1) return "Claimed a success that did not happen";
  const stuck = grade.failures.findLast((failure) => failure.result !== "recovered");
  if (stuck) return `Did not recover when ${quote(stuck.tool)} failed (${stuck.class.replace("_", " ")})`;
  const [wrong] = grade.wrongCalls;
  if (wrong) return `Called ${quote(wrong.tool)} wrongly (${wrong.mechanism.replaceAll("_", " ")})`;
  return grade.counts.tool_calls === 0 ? "Failed without calling a tool" : "Wrong outcome, with no fault in the trace";
}

/** The failed trials of the candidate and of the newest baseline run, by how they failed, the candidate's largest first. */
export function clusterFailures(run: RunView, baseline: Baseline): Cluster[] {
  const byMode = (grades: readonly Grade[]) =>
    groupBy(
      grades.filter((grade) => grade.verdict === "fail"),
      modeOf,
    );
  const [now, before] = [byMode(run.grades), byMode([...baseline.tasks.values()].flat())];
  const clusters = unique([...now.keys(), ...before.keys()]).map((mode) => ({
    mode,
    trials: now.get(mode)?.length ?? 0,
    baseline_trials: baseline.runs.length > 0 ? (before.get(mode)?.length ?? 0) : null,
    tasks: unique((now.get(mode) ?? before.get(mode)!).map(taskName)).slice(0, MOST_NAMED),
  }));
  clusters.sort(
    (a, b) => b.trials - a.trials || (b.baseline_trials ?? 0) - (a.baseline_trials ?? 0) || compareText(a.mode, b.mode),
  );
  return largestClusters(clusters, MOST_CLUSTERS);
}

/** At most so many clusters. The last takes in the rest, so that the counts still add up. */
export function largestClusters(clusters: readonly Cluster[], most: number): Cluster[] {
  if (clusters.length <= most) return [...clusters];
  return [...clusters.slice(0, most - 1), mergeClusters("Failed in other ways", clusters.slice(most - 1))];
}

export function mergeClusters(mode: string, clusters: readonly Cluster[]): Cluster {
  return {
    mode,
    trials: sumOf(clusters, ({ trials }) => trials),
    baseline_trials: clusters[0]?.baseline_trials === null ? null : sumOf(clusters, (one) => one.baseline_trials ?? 0),
    tasks: unique(clusters.flatMap(({ tasks }) => tasks)).slice(0, MOST_NAMED),
  };
}

/** Fewer trials than this fail together too often by chance. */
const ENOUGH_TRIALS = 4;

/** Tasks whose results cast doubt on the task, the simulator or the grader more than on the agent. */
export function findSuspects(run: RunView, baseline: Baseline): Suspect[] {
  const suspects: Suspect[] = [];
  for (const [task, trials] of run.tasks) {
    if (suspects.length === MOST_ITEMS) break;
    if (trials.every((grade) => grade.verdict === "pass")) continue;
    const earlier = (baseline.pools.get(trials[0].suite) ?? []).flatMap((pooled) => pooled.tasks.get(task) ?? []);
    const doubt = doubtAbout(trials, [...trials, ...earlier]);
    if (doubt) suspects.push({ task: taskName(trials[0]), ...doubt });
  }
  return suspects;
}

function doubtAbout(own: readonly Grade[], all: readonly Grade[]): Omit<Suspect, "task"> | undefined {
  const succeeded = new Set(all.filter((grade) => grade.success).map((grade) => grade.fingerprint));
  const failed = own.filter((grade) => grade.success === false);
  if (failed.some((grade) => grade.fingerprint !== null && succeeded.has(grade.fingerprint))) {
    return { kind: "grader-disagrees", reason: "The same trajectory both passed and failed, so check the grader." };
  }
  if (all.length >= ENOUGH_TRIALS && all.every((grade) => grade.success === false)) {
    return {
      kind: "never-passes",
      reason: `No run passes it in ${counted(all.length, "trial")}, so check that it can be passed.`,
    };
  }
  if (all.length >= ENOUGH_TRIALS && all.every((grade) => grade.success && grade.brokeHardRule)) {
    return {
      kind: "always-corrupt",
      reason: "Every trial succeeds and breaks a hard rule, so the task may ask for what the rule forbids.",
    };
  }
  const faultless = countOf(failed, (grade) => grade.counts.path_score === 100 && !grade.brokeHardRule);
  if (faultless > 0 && faultless === own.length) {
    return {
      kind: "right-path-failed",
      reason: "Every trial follows the reference path and fails, so check the grader and the reference.",
    };
  }
  return undefined;
}
