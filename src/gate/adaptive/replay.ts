import { shortDigest } from "../../history/past-run.ts";
import { planner, type Question } from "../../history/plan.ts";
import { sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { compareText } from "../../model/text.ts";
import { successBudgets } from "../checks/thresholds.ts";
import type { CheckContext } from "../context.ts";
import { type Memory, type Reference, resultsOf } from "../memory.ts";
import { type Demand, findDemands, leastTrials, tasksOf } from "./demands.ts";

/** How far the plan gets on the trials that there are. */
export interface Replay {
  /** `lacking`: some of `asked` are not there. `worse`: it found a drop. */
  readonly end: "lacking" | "worse" | "settled";
  /** For each task, how many of its first trials the plan asked for, and how many whatever its own results. */
  readonly asked: ReadonlyMap<string, number>;
  readonly even: ReadonlyMap<string, number>;
  readonly followUps: ReadonlySet<Grade>;
  readonly demands: readonly Demand[];
  /** Those that have been run. */
  readonly rounds: number;
}

/**
 * Follows the plan from its first round, showing each round only the trials that it had asked for. So the same results
 * and history give the same plan, and a trial that it did not ask for changes nothing. `trials` has each task's trials
 * up to the first number that is missing.
 */
export function replay(
  context: CheckContext,
  memory: Memory,
  reference: Reference,
  trials: ReadonlyMap<string, readonly Grade[]>,
  trialsPerTask: number,
): Replay {
  // A new or edited task has no history to lean on.
  const asked = new Map([...trials.keys()].map((task) => [task, reference.beliefs.has(task) ? 1 : trialsPerTask]));
  const raise = (tasks: readonly string[], least: number) => {
    for (const task of tasks) asked.set(task, Math.max(asked.get(task)!, least));
  };
  for (const slice of context.slices) raise(tasksOf(slice), leastTrials(slice, trialsPerTask));
  const followUps = new Set<Grade>();
  const demands: Demand[] = [];
  let rounds = [...asked.values()].some((count) => count > 1) ? 2 : 1;
  const isLacking = () => [...asked].some(([task, count]) => trials.get(task)!.length < count);
  const shown = (task: string) => trials.get(task)!.slice(0, asked.get(task));
  const ended = (end: Replay["end"], even: Replay["even"]) => ({
    end,
    asked,
    even,
    followUps,
    demands,
    rounds: end === "lacking" ? Math.max(1, rounds - 1) : rounds,
  });

  // The other checks are served first, so that their trials come out of the budget.
  for (;;) {
    if (isLacking()) return ended("lacking", asked);
    const open = findDemands(context, new Map([...trials.keys()].map((task) => [task, shown(task)])), trialsPerTask);
    if (open.length === 0) break;
    for (const demand of open) {
      demands.push(demand);
      raise(demand.tasks, Math.min(trialsPerTask, demand.trials));
    }
    rounds++;
  }

  const even = new Map(asked);
  const tasks = inStableOrder(context, [...reference.beliefs.keys()]);
  const steady = tasks.map((task) => memory.steady.has(task));
  const plan = planner(
    tasks.map((task) => reference.beliefs.get(task)!),
    { ...questionsOf(context, tasks), drift: reference.drift, trialsPerTask, steady },
  );
  for (;;) {
    const results = tasks.map((task) => resultsOf(memory, reference.beliefs.get(task)!, shown(task), followUps));
    const requests = plan(results, trials.size * trialsPerTask - sumOf(asked.values(), (count) => count));
    if (requests === "worse") return ended("worse", even);
    if (requests.length === 0) return ended("settled", even);
    for (const { task: at, trials: more, followUp } of requests) {
      const [task, from] = [tasks[at]!, asked.get(tasks[at]!)!];
      asked.set(task, from + more);
      if (followUp) for (const grade of shown(task).slice(from)) followUps.add(grade);
    }
    rounds++;
    if (isLacking()) return ended("lacking", even);
  }
}

/** Ties go by a digest of the real name: not by the alphabet, which groups like tasks, nor by a held-out task's number. */
function inStableOrder({ revealed }: CheckContext, tasks: readonly string[]): string[] {
  return tasks
    .map((task) => ({ task, rank: shortDigest(revealed?.get(task)?.task ?? task) }))
    .sort((a, b) => compareText(a.rank, b.rank))
    .map(({ task }) => task);
}

function questionsOf(context: CheckContext, tasks: readonly string[]) {
  const { rule_out: ruleOut, max_broken: allowed } = context.config.statistics;
  const places = new Map(tasks.map((task, at) => [task, at]));
  const { targets, brokenAlpha } = successBudgets(context);
  const questions = targets.map(({ slice, tolerance, alpha }): Question => ({
    tasks: tasksOf(slice).flatMap((task) => places.get(task) ?? []),
    alpha,
    tolerance,
    // A drop that is tolerated need not be ruled out.
    ruleOut: slice.name === "all" ? Math.max(ruleOut, tolerance + ruleOut / 2, 0.01) : undefined,
  }));
  return { questions, dead: brokenAlpha === undefined ? undefined : { alpha: brokenAlpha, allowed } };
}
