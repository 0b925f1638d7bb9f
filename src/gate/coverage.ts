import { countOf, groupBy, sumOf } from "../model/collections.ts";
import { formatLocation } from "../model/error.ts";
import type { Grade } from "../model/grade.ts";
import { formatValue } from "../model/numbers.ts";
import type { Check } from "../model/report.ts";
import { compareText, counted, listed, quote } from "../model/text.ts";
import { taskKey, taskName } from "../model/trial.ts";
import type { Baseline } from "./baseline.ts";
import { evidenceCheck, SLACK, trialLabel } from "./checks.ts";
import type { GateRequest } from "./request.ts";
import type { RunView } from "./run-view.ts";

/** Trials of a task that should be there and are not. */
export interface Shortfall {
  readonly name: string;
  readonly missing: number;
  readonly expected: number;
  /** A trial of that task from either side, which tells its slices. */
  readonly like: Grade | undefined;
  /** Only the baseline says that this task exists. */
  readonly onlyInBaseline?: true;
}

export interface Coverage {
  readonly shortfalls: readonly Shortfall[];
  /** Whether `min_coverage` allows for all that is missing or undecided. */
  readonly tolerated: boolean;
  readonly checks: readonly Check[];
}

export function assessCoverage(request: GateRequest, run: RunView, baseline: Baseline): Coverage {
  const { min_coverage: required } = request.config.evidence;
  const shortfalls = findShortfalls(request, run, baseline);
  const expected = run.grades.length + sumOf(shortfalls, ({ missing }) => missing);
  const decided = countOf(run.grades, (grade) => grade.verdict !== "inconclusive");
  const tolerated = required < 1 && decided > 0 && decided / expected >= required - SLACK;
  const status = tolerated ? "warn" : "inconclusive";
  const share =
    required < 1 ? ` Coverage is ${formatValue(decided / expected, "rate")}, and \`min_coverage\` is ${required}.` : "";

  const checks: Check[] = [];
  if (shortfalls.length === 0) {
    const reason = `Nothing is missing: ${counted(expected, "trial")} of ${counted(run.tasks.size, "task")}.`;
    checks.push(
      evidenceCheck("coverage", expected > 0 ? "pass" : "skipped", expected > 0 ? reason : "There are no trials."),
    );
  } else {
    const names = shortfalls.map(({ name }) => quote(name));
    const items = shortfalls.map(
      (s, at) => `${names[at]}: ${s.expected - s.missing} of ${counted(s.expected, "trial")}`,
    );
    const reason = `${expected - run.grades.length} of ${expected} expected trials are missing, in ${listed(names, 3)}.${share}`;
    const otherwise = shortfalls.some((shortfall) => shortfall.onlyInBaseline)
      ? `Or were the tasks removed on purpose? ${request.acceptHint}`
      : "If fewer are intended, set `evidence.tasks` or `evidence.trials_per_task`.";
    checks.push(
      evidenceCheck("coverage", status, reason, {
        items,
        action: `Run the missing trials; a shard may have crashed. ${otherwise}`,
      }),
    );
  }

  const unknown = run.grades.filter((grade) => grade.success === null);
  if (unknown.length > 0) {
    const reason = `${counted(unknown.length, "trial has", "trials have")} no outcome, such as ${trialLabel(unknown[0]!)}.${share}`;
    const items = unknown.map((grade) => `${trialLabel(grade)}: ${quote(formatLocation(grade.source))}`);
    const action = "Record `success` or `reward` for each trial, and run again those whose harness crashed.";
    checks.push(evidenceCheck("outcomes", status, reason, { items, action }));
  } else if (expected > 0) checks.push(evidenceCheck("outcomes", "pass", "Every trial has an outcome."));
  return { shortfalls, tolerated, checks };
}

function findShortfalls({ config, rerun, acceptChanges }: GateRequest, run: RunView, baseline: Baseline): Shortfall[] {
  const plans = groupBy(run.plans, (plan) => plan.suite);
  const trialsFor = (suite: string | null): number => {
    const here = run.suites.get(suite)?.trialsPerTask ?? 0;
    const declared = Math.max(0, ...(plans.get(suite) ?? []).map((plan) => plan.trialsPerTask ?? 0));
    const inBaseline = baseline.newest.get(suite)?.suites.get(suite)?.trialsPerTask;
    const runs = rerun ? 2 : 1;
    const configured = config.evidence.trials_per_task;
    // More trials than were asked for are welcome, but then every task should have them.
    return configured ? configured * runs : Math.max(here, (declared || (acceptChanges ? 0 : inBaseline) || 1) * runs);
  };
  const expectedBySuite = new Map([...run.suites.keys()].map((suite) => [suite, trialsFor(suite)]));
  const shortfalls = new Map<string, Shortfall>();
  const absent = (task: string, suite: string | null, name: string, like?: Grade, onlyInBaseline?: true) => {
    const expected = expectedBySuite.get(suite) ?? trialsFor(suite);
    if (!run.tasks.has(task) && !shortfalls.has(task))
      shortfalls.set(task, { name, expected, missing: expected, like, onlyInBaseline });
  };

  for (const [task, trials] of run.tasks) {
    const [like] = trials;
    const expected = expectedBySuite.get(like.suite) ?? 1;
    if (trials.length < expected)
      shortfalls.set(task, { name: taskName(like), expected, missing: expected - trials.length, like });
  }
  if (config.taskList) {
    const byName = (tasks: RunView["tasks"]) =>
      new Map(
        [...tasks.values()].flatMap(([grade]) => [[grade.taskId, grade] as const, [taskName(grade), grade] as const]),
      );
    const [present, known] = [byName(run.tasks), byName(baseline.tasks)];
    const [firstSuite = null] = run.suites.keys();
    for (const name of config.taskList.filter((listedName) => !present.has(listedName))) {
      const like = known.get(name);
      absent(like?.task ?? name, like ? like.suite : firstSuite, name, like);
    }
  } else {
    for (const { suite, tasks } of run.plans) {
      for (const { id } of tasks)
        absent(taskKey(suite, id), suite, taskName({ suite, taskId: id }), baseline.tasks.get(taskKey(suite, id))?.[0]);
    }
    if (!acceptChanges)
      for (const [task, [like]] of baseline.tasks) absent(task, like.suite, taskName(like), like, true);
  }
  return [...shortfalls.values()].sort((a, b) => compareText(a.name, b.name));
}
