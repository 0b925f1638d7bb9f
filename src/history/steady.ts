import { sumOf } from "../model/collections.ts";
import { isReliable } from "./drop-test.ts";
import { type Belief, fitBeliefs, ORDINARY_MERGES, type TaskRecord } from "./rates.ts";

/**
 * The tasks that were reliable through all of these runs, with what their whole records say. Every merge is taken for
 * an ordinary one, so that an outage or a gain among other tasks takes nothing from them.
 */
export function steadyTasks(records: ReadonlyMap<string, TaskRecord>, churn: number): Map<string, Belief> {
  const beliefs = fitBeliefs([...records.values()], churn, ORDINARY_MERGES);
  const steady = new Map<string, Belief>();
  [...records].forEach(([task, { trials }], at) => {
    const belief = beliefs[at]!;
    const neverChanged = belief.trials === sumOf(trials, (count) => count);
    if (neverChanged && isReliable(belief)) steady.set(task, belief);
  });
  return steady;
}
