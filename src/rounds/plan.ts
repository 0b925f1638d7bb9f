import { isIncurable } from "../gate/adaptive/sampling.ts";
import { groupBy } from "../model/collections.ts";
import type { Check, Report, TrialName } from "../model/report.ts";
import { taskKey, taskName } from "../model/trial.ts";

// Whether another round may run. Nothing here has effects.

/** A round that has run. */
export interface Round {
  /** The trials that the harness was called for. */
  readonly asked: readonly TrialName[];
  /** The trials on record before it, and after. */
  readonly before: readonly TrialName[];
  readonly after: readonly TrialName[];
  /** What the gate asks for now. Undefined when the results are too damaged to tell. */
  readonly next: readonly TrialName[] | undefined;
}

const keyOf = ({ suite, task_id }: TrialName) => taskKey(suite, task_id);

/** Until there are results, a plan may not know a task's suite: it then has the bare id, or `suite/id` as the id. */
function keysOf(trial: TrialName): string[] {
  const { suite, task_id: taskId } = trial;
  return suite === null
    ? [keyOf(trial)]
    : [keyOf(trial), taskKey(null, taskId), taskKey(null, taskName({ suite, taskId }))];
}

function countsOf(trials: readonly TrialName[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of trials.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** What a round left undone. It goes by counts, since a harness may number its trials in its own way. */
export function outcomeOf({ asked, before, after, next }: Round) {
  const [had, has] = [countsOf(before), countsOf(after)];
  const needed = next && countsOf(next);
  const tasks = [...groupBy(asked, keyOf)].map(([key, trials]) => ({
    trials,
    gained: Math.max(0, (has.get(key) ?? 0) - (had.get(key) ?? 0)),
    // The first round may name a task that the harness no longer has.
    isRemoved: !has.has(key) && needed?.has(key) === false,
  }));
  // Many harnesses take a list of tasks, and no count for each. Such a one has dropped nothing.
  const ranEachTaskOnce = tasks.every(({ gained, isRemoved }) => gained === 1 || isRemoved);
  const owed = ranEachTaskOnce ? tasks.filter(({ isRemoved }) => !isRemoved) : tasks;
  return { undone: owed.flatMap(({ trials, gained }) => trials.slice(gained)), ranEachTaskOnce };
}

/** The undone trials whose tasks the next plan has again. To run them now would retry a crash until it went away. */
export function stillNeeded(undone: readonly TrialName[], next: readonly TrialName[]): TrialName[] {
  const needed = countsOf(next);
  return undone.filter((trial) => needed.has(keyOf(trial)));
}

/** The planned trials whose tasks have none among `trials`. */
export function ofOtherTasks(plan: readonly TrialName[], trials: readonly TrialName[]): TrialName[] {
  const counts = countsOf(trials);
  return plan.filter((trial) => !counts.has(keyOf(trial)));
}

/** Each task's first trial in a plan. One that comes up in two plans was written under another number. */
export function leadingTrials(plan: readonly TrialName[]): string[] {
  return [...groupBy(plan, keyOf)].map(([key, [first]]) => `${key}\0${first.trial}`);
}

/** A fault in the results so far that no further trial can mend. */
export function obstacleIn({ checks, candidate }: Report): Check | undefined {
  return candidate.trials === 0 ? undefined : checks.find(isIncurable);
}
