import type { Trial } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstAmount, firstText, recordsOf, timeOf, totalOf, versions } from "../loose.ts";
import { usageOf } from "../usage.ts";
import { type AtifFile, type Resolve, StepReader, subagentsOf } from "./steps.ts";

/** The paths of a trajectory's continuation and of its sub-agents. */
export function referencesOf({ record }: AtifFile): unknown[] {
  const delegated = recordsOf(record.steps).flatMap(subagentsOf);
  return [record.continued_trajectory_ref, ...delegated.map((reference) => reference.trajectory_path)];
}

/** Reads trajectories that follow one another as one, with their continuations and their sub-agents' calls. */
export function readAtif(roots: readonly AtifFile[], resolve: Resolve) {
  const reader = new StepReader(resolve);
  const chains = roots.map((root) => reader.read(root, true));
  const steps = chains
    .flat()
    .flatMap(({ record }) => recordsOf(record.steps).filter((step) => !step.is_copied_context));
  const times = steps.flatMap((step) => timeOf(step.timestamp) ?? []).sort((a, b) => a - b);
  // The last segment's totals take in the earlier ones and the sub-agents.
  const total = (name: string) =>
    totalOf(chains.map((chain) => fieldsOf(chain.at(-1)?.record.final_metrics)[`total_${name}`])) ??
    totalOf(steps.map((step) => fieldsOf(step.metrics)[name]));
  const agent = fieldsOf(roots[0]?.record.agent);
  return {
    trajectory: reader.finish(),
    inferredBundle: agentBundle(agent, agent.model_name ?? steps.find((step) => step.model_name)?.model_name),
    tokens: totalOf([total("prompt_tokens"), total("completion_tokens")]) || undefined,
    usage: usageOf({
      input: total("prompt_tokens"),
      output: total("completion_tokens"),
      cacheRead: total("cached_tokens"),
    }),
    costUsd: firstAmount(total("cost_usd")) || undefined,
    durationMs: times.length > 1 ? times.at(-1)! - times[0]! : undefined,
    startedAtMs: times[0],
  } satisfies Partial<Trial>;
}

export function agentBundle({ name, version }: Fields, model: unknown) {
  return versions({
    model: firstText(model),
    agent: [name, version].flatMap((part) => firstText(part) ?? []).join(" "),
  });
}
