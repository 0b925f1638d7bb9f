import { allowanceFor, type Frequency, standingRuns, together } from "../history/allowance.ts";
import { meaningsOf, type PastRun, rulesBrokenBy } from "../history/past-run.ts";
import { runsSince } from "../history/timeline.ts";
import { countOf, groupBy, sumOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { taskKey } from "../model/trial.ts";
import type { Baseline } from "./baseline.ts";
import { fullTrials } from "./past.ts";
import type { TaskId } from "./renamed.ts";
import type { GateRequest } from "./request.ts";

/** The tasks that a waiver is about. */
export type Scope = (task: TaskId) => boolean;

/** How often the base branch breaks a rule, in the past runs that had it as it is now, or else in the baseline. */
export function standingOf(
  request: GateRequest,
  baseline: Baseline | undefined,
  rule: string,
  scope: Scope,
): Frequency {
  if (request.history) return together(pastRuns(request, rule, scope).map((run) => frequencyIn(run, rule, scope)));
  return frequencyOf([...(baseline?.tasks.values() ?? [])].flat().filter(scope), rule);
}

/** The violations that noise explains. Part-way through an adaptive run, that is as many as in the full one. */
export function baselineAllowance(request: GateRequest, rule: string, scope: Scope): number {
  const { config, candidate, history } = request;
  const { adaptive, deterministic, alpha } = config.statistics;
  const least = adaptive ? fullTrials(request, history?.runs[0]) : 0;
  const tasks = new Map(
    [...groupBy(candidate.grades.filter(scope), ({ task }) => task)].map(([task, grades]) => {
      const { violations: c, trials } = frequencyOf(grades, rule);
      return [task, { b: 0, n: 0, c, m: Math.max(trials, least) }];
    }),
  );
  for (const run of pastRuns(request, rule, scope)) {
    const counts = run.tasks.map(({ suite, taskId }) => tasks.get(taskKey(suite, taskId)));
    counts.forEach((task, at) => task && (task.n += run.trials[at]!));
    for (const { task, rules } of run.breaches) if (counts[task] && rules.includes(rule)) counts[task].b++;
  }
  if (!deterministic) return allowanceFor([...tasks.values()], alpha / 2);
  return Math.round(sumOf(tasks.values(), ({ b, n, m }) => (n > 0 ? (b * m) / n : 0)));
}

function pastRuns({ config, history }: GateRequest, rule: string, scope: Scope): PastRun[] {
  const meaning = meaningsOf(config).rules[rule];
  const runs = runsSince(history?.runs ?? [], config.history?.since).filter((run) => run.rules[rule] === meaning);
  return runs.slice(0, standingRuns(runs.map((run) => frequencyIn(run, rule, scope))));
}

function frequencyIn({ tasks, trials, breaches }: PastRun, rule: string, scope: Scope): Frequency {
  return {
    violations: countOf(breaches, ({ task, rules }) => rules.includes(rule) && scope(tasks[task]!)),
    trials: sumOf(trials.keys(), (task) => (scope(tasks[task]!) ? trials[task]! : 0)),
  };
}

function frequencyOf(grades: readonly Grade[], rule: string): Frequency {
  return { violations: countOf(grades, (grade) => rulesBrokenBy(grade).includes(rule)), trials: grades.length };
}
