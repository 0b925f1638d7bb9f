import { addedTasks, wasEdited } from "../gate/compare/pairs.ts";
import type { CheckContext } from "../gate/context.ts";
import type { RuleTally } from "../gate/rule-tallies.ts";
import type { RunView, TaskTrials } from "../gate/run-view.ts";
import type { Slice } from "../gate/slices.ts";
import { findMetric, metricNames } from "../metrics/lookup.ts";
import { Observations } from "../metrics/observations.ts";
import { Sample } from "../metrics/sample.ts";
import { countOf, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import {
  type Example,
  MOST_ITEMS,
  type Report,
  type RuleReport,
  type SliceSide,
  type TaskChanges,
  trialName,
} from "../model/report.ts";
import { taskName } from "../model/trial.ts";

const MOST_EXAMPLES = 5;

/** Every metric for every slice, thresholded or not. */
export function reportSlices(slices: readonly Slice[], run: RunView, hasBaseline: boolean): Report["slices"] {
  const trialsPerTask = Math.max(1, ...[...run.suites.values()].map((suite) => suite.trialsPerTask));
  const scores = unique(
    unique(run.grades.map((grade) => grade.scores)).flatMap((own) => Object.keys(own ?? {})),
  ).sort();
  const thresholded = slices.flatMap((slice) => Object.keys(slice.options.thresholds));
  const metrics = unique([...metricNames({ trialsPerTask, scores }), ...thresholded]).flatMap(
    (name) => findMetric(name) ?? [],
  );
  const sidesOf = (gradesOf: (slice: Slice) => readonly Grade[], sampleOf: (slice: Slice) => Sample) => {
    const samples = slices.map(sampleOf);
    return Sample.valuesOf(samples, metrics).map((values, at): SliceSide => ({
      tasks: samples[at]!.allTasks,
      trials: gradesOf(slices[at]!).length,
      metrics: values,
    }));
  };
  const candidates = sidesOf(
    (slice) => slice.grades,
    (slice) => slice.candidate,
  );
  const before = new Observations(slices.find(({ name }) => name === "all")!.baselineGrades);
  const baselines = hasBaseline
    ? sidesOf(
        (slice) => slice.baselineGrades,
        (slice) => new Sample(slice.baselineGrades, 0, before),
      )
    : [];
  return Object.fromEntries(
    slices.map(({ name, options }, at) => [
      name,
      { critical: options.critical, candidate: candidates[at]!, baseline: baselines[at] ?? null },
    ]),
  );
}

export function reportRules({ rules, candidate }: CheckContext): Report["rules"] {
  const ran = candidate.grades.length > 0 ? rules.filter(({ runs }) => runs) : [];
  return Object.fromEntries(ran.map((tally) => [tally.rule.name, reportRule(tally)]));
}

/** One trial from each of five tasks tells more than five trials of one task. */
export function exampleTrials({ unwaived, waived, undecided }: RuleTally): Grade[] {
  const all = [...unwaived, ...waived, ...undecided];
  return all.filter((grade, at) => grade.task !== all[at - 1]?.task).slice(0, MOST_EXAMPLES);
}

function reportRule(tally: RuleTally): RuleReport {
  const { rule, applied, violations, waived, undecided, inBaseline } = tally;
  const exampleOf = (grade: Grade): Example => {
    const { status, step, message, excerpt } = grade.findings.find((finding) => finding.rule === rule.name)!;
    return { ...trialName(grade), rule: rule.name, status, step, message, excerpt, source: grade.source };
  };
  return {
    layer: rule.layer,
    category: rule.category,
    applied,
    violations: violations.length,
    corrupt_successes: rule.hard ? countOf(violations, (grade) => grade.success === true) : 0,
    inconclusive: undecided.length,
    waived: waived.size,
    baseline_violations: inBaseline?.length ?? null,
    examples: exampleTrials(tally).map(exampleOf),
  };
}

const passes = (grade: Grade) => grade.verdict === "pass";
const fails = (grade: Grade) => grade.verdict === "fail";
const nameOf = ([first]: readonly Grade[]) => taskName(first!);

export function reportTasks({ scored: run, baseline, pairing: { pairs } }: CheckContext): TaskChanges {
  const current = [...run.tasks.values()];
  const before = ([first]: TaskTrials) => baseline.tasks.get(first.task);
  const turned = (from: typeof passes, to: typeof passes) =>
    [...pairs.values()]
      .filter(
        ({ candidate, baselineRuns }) =>
          candidate.length > 0 && candidate.every(to) && baselineRuns.every((r) => r.every(from)),
      )
      .map((pair) => nameOf(pair.candidate));
  return {
    broken: turned(passes, fails),
    fixed: turned(fails, passes),
    flaky: current.filter((trials) => trials.some(passes) && trials.some(fails)).map(nameOf),
    added: addedTasks(run, baseline),
    removed: [...baseline.tasks].filter(([task]) => !run.tasks.has(task)).map(([, trials]) => nameOf(trials)),
    edited: current.filter((trials) => before(trials) && wasEdited(before(trials)!, trials)).map(nameOf),
  };
}

export function weakPaths({ candidate: { grades }, config: { path } }: CheckContext): Report["weak_paths"] {
  if (!path) return [];
  const scoreOf = (grade: Grade) => grade.counts.path_score ?? 100;
  return grades
    .filter((grade) => grade.verdict === "pass" && scoreOf(grade) < path.weak_below)
    .sort((a, b) => scoreOf(a) - scoreOf(b))
    .slice(0, MOST_ITEMS)
    .map((grade) => ({ ...trialName(grade), path_score: scoreOf(grade), reason: grade.pathFlaws ?? "" }));
}
