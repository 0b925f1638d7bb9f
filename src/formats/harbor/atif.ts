import type { Location } from "../../model/error.ts";
import { type Trajectory, type Trial, withUnrecorded } from "../../model/trial.ts";
import { Conversation } from "../messages/conversation.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstAmount, firstText, recordsOf, timeOf, totalOf, versions } from "../loose.ts";
import { resultOf } from "../messages/result.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { everyRecordOf } from "../strict.ts";

export interface AtifFile {
  readonly source: Location;
  readonly record: Fields;
}

/** Finds the file that another refers to. */
export type Resolve = (from: AtifFile, path: unknown) => AtifFile | undefined;

function resultsOf(step: Fields): Fields[] {
  return recordsOf(fieldsOf(step.observation).results);
}

function subagentsOf(step: Fields): Fields[] {
  return resultsOf(step).flatMap((result) => recordsOf(result.subagent_trajectory_ref));
}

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
  const times = steps.flatMap((step) => timeOf(step.timestamp) ?? []);
  // The last segment's totals take in the earlier ones and the sub-agents.
  const total = (name: string) =>
    totalOf(chains.map((chain) => fieldsOf(chain.at(-1)?.record.final_metrics)[`total_${name}`])) ??
    totalOf(steps.map((step) => fieldsOf(step.metrics)[name]));
  const agent = fieldsOf(roots[0]?.record.agent);
  return {
    trajectory: reader.finish(),
    inferredBundle: agentBundle(agent, agent.model_name ?? steps.find((step) => step.model_name)?.model_name),
    tokens: totalOf([total("prompt_tokens"), total("completion_tokens")]) || undefined,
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

class StepReader {
  readonly #conversation = new Conversation();
  readonly #resolve: Resolve;
  readonly #seen = new Set<Fields>();
  #actsInText = false;

  constructor(resolve: Resolve) {
    this.#resolve = resolve;
  }

  /** Returns the segments that it read. A sub-agent does not speak: its "user" is the agent. */
  read(first: AtifFile, speaks: boolean): AtifFile[] {
    const chain: AtifFile[] = [];
    for (let file: AtifFile | undefined = first; file && !this.#seen.has(file.record);) {
      const { steps, continued_trajectory_ref: next }: Fields = file.record;
      if (!Array.isArray(steps)) throw new Unreadable("is a trajectory with no `steps`", RUN_AGAIN);
      this.#seen.add(file.record);
      chain.push(file);
      for (const step of everyRecordOf(steps, "steps")) {
        if (step.is_copied_context !== true) this.#step(step, file, speaks);
        else if (speaks && file === first)
          this.#conversation.missing("it continues a trajectory that is not in the results");
      }
      file = this.#resolve(file, next);
      if (next != null && !file) this.#conversation.missing("it continues in a file that is not in the results");
    }
    return chain;
  }

  finish(): Trajectory | undefined {
    const trajectory = this.#conversation.finish();
    const hasCalls = trajectory?.steps.some(({ tool }) => tool !== undefined);
    return trajectory && withUnrecorded(trajectory, { tool_calls: this.#actsInText && !hasCalls });
  }

  #step(step: Fields, file: AtifFile, speaks: boolean): void {
    const conversation = this.#conversation;
    const text = firstText(resultOf(step.message)) ?? "";
    // A system step's sub-agents summarise the context, and do not act.
    if (step.source === "system") return speaks && text ? conversation.instruct(text) : undefined;
    conversation.nextMessage(timeOf(step.timestamp));
    if (speaks) conversation.say(step.source === "user" ? "user" : "assistant", text);
    const [calls, results] = [everyRecordOf(step.tool_calls, "tool calls"), resultsOf(step)];
    const keys = calls.map((call, index) => {
      const tool = firstText(call.function_name);
      if (tool === undefined) throw new Unreadable("has a tool call with no name", RUN_AGAIN);
      const key = `${this.#seen.size} ${firstText(step.step_id)} ${index}`;
      conversation.call(key, tool, call.arguments);
      return key;
    });
    this.#actsInText ||= step.source === "agent" && calls.length === 0 && results.length > 0;
    for (const reference of subagentsOf(step)) {
      const record = recordsOf(file.record.subagent_trajectories).find(
        (one) => one.trajectory_id === reference.trajectory_id,
      );
      const subagent = record ? { ...file, record } : this.#resolve(file, reference.trajectory_path);
      if (subagent) this.read(subagent, false);
      else conversation.missing("a sub-agent's trajectory is not in the results");
    }
    conversation.nextMessage();
    const unnamed = results.filter((result) => result.source_call_id == null);
    let next = 0;
    calls.forEach((call, index) => {
      const named = results.find(
        (result) => result.source_call_id != null && result.source_call_id === call.tool_call_id,
      );
      // A terminal agent gets one screen back for all the commands of a step.
      const result = named ?? unnamed[unnamed.length === 1 ? 0 : next++];
      const failed =
        [result?.extra, step.extra].some((extra) => fieldsOf(extra).tool_result_is_error === true) ||
        fieldsOf(result?.extra).is_error === true;
      conversation.answer({ id: keys[index], result: resultOf(result?.content), failed });
    });
  }
}
