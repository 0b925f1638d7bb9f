// A task that collapsed in the base branch's newest runs is no longer reliable, so it cannot count as dead. But it may
// only have had an outage there, and a real loss should not pass in silence either.
import { deadTasks } from "../history/drop-test.ts";
import type { TaskRecord } from "../history/rates.ts";
import { steadyTasks } from "../history/steady.ts";
import { countOf, sumOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { taskName } from "../model/trial.ts";
import { LEAST_RUNS, type Memory, resultsOf } from "./memory.ts";

export interface Counts {
  readonly good: number;
  readonly trials: number;
}

/** A task that was steady, fell on the base branch, and fails every trial of the candidate. */
export interface FallenTask {
  readonly task: string;
  readonly before: Counts;
  readonly lately: Counts;
  readonly here: Counts;
}

interface FallenTasks {
  readonly tasks: readonly FallenTask[];
  /** Those that fell in what looks like an outage in the newest run, if they would block without that run. */
  readonly unconfirmed: readonly FallenTask[];
  /** How many others fell in that run, and pass every trial of the candidate. */
  readonly recovered: number;
}

type Trials = ReadonlyMap<string, readonly Grade[]>;

const total = (counts: readonly number[]) => sumOf(counts, (count) => count);

/** A task that has failed for `LEAST_RUNS` runs is known to fail, and is no news. */
export function findFallenTasks(memory: Memory, trials: Trials, alpha: number): FallenTasks {
  const falls = Array.from({ length: LEAST_RUNS - 1 }, (_, at) => fallenIn(at + 1, memory, trials, alpha));
  const tasks = new Map(falls.flatMap((fall) => fall?.tasks ?? []).map((found) => [found.task, found]));
  const [newest] = falls;
  return {
    tasks: [...tasks.values()],
    unconfirmed: newest?.wouldBlock && newest.isMostlyBack ? newest.tasks : [],
    recovered: newest?.recovered ?? 0,
  };
}

/** Whether the task lost half or more of its trials in each of the newest runs, and had passed in the run before. */
function fell({ good, trials }: TaskRecord, runs: number): boolean {
  const isLow = (age: number) => 2 * good[age]! <= trials[age]!;
  const earlier = trials.findIndex((count, age) => age >= runs && count > 0);
  const lately = trials.slice(0, runs);
  return earlier >= 0 && !isLow(earlier) && lately.at(-1)! > 0 && lately.every((_, age) => isLow(age));
}

function fallenIn(runs: number, memory: Memory, trials: Trials, alpha: number) {
  const { records, steady, churn, isGood } = memory;
  const low = new Set([...records].flatMap(([task, record]) => (fell(record, runs) && !steady.has(task) ? task : [])));
  if ([...low].every((task) => trials.get(task)?.some(isGood))) return undefined;

  const earlier = [...records]
    .map(([task, record]) => [task, { good: record.good.slice(runs), trials: record.trials.slice(runs) }] as const)
    .filter(([, record]) => total(record.trials) > 0);
  const results = [...steadyTasks(new Map(earlier), churn)].map(([task, belief]) => {
    const record = records.get(task)!;
    const lately = { good: total(record.good.slice(0, runs)), trials: total(record.trials.slice(0, runs)) };
    const here = resultsOf(memory, belief, trials.get(task) ?? []);
    // The other steady tasks never count as dead here, but each was one more chance of bad luck.
    return { ...here, here, lately, trials: low.has(task) ? here.trials : 0 };
  });
  const together = results.map((task) =>
    task.trials > 0 && task.lately.good === 0 ? { ...task, trials: task.trials + task.lately.trials } : task,
  );
  const { dead, byLuck } = deadTasks(together, 1);
  if (byLuck > alpha) return undefined;
  // A task that only became flaky, as under a new model, passes some trials too. That is no sign of an outage.
  const recovered = countOf(results, (task) => task.trials > 0 && task.good === task.trials);
  return {
    tasks: dead.map(({ like, belief, lately, here }) => ({ task: taskName(like), before: belief, lately, here })),
    wouldBlock: deadTasks(results, 1).p <= alpha,
    recovered,
    isMostlyBack: 2 * recovered > countOf(results, (task) => task.trials > 0),
  };
}
