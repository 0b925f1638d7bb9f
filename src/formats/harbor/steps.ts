import { groupBy, sumOf } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { type Trajectory, withUnrecorded } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstAmount, firstText, recordsOf, timeOf } from "../loose.ts";
import { Conversation } from "../messages/conversation.ts";
import { resultOf } from "../messages/result.ts";
import { personsWords } from "../messages/user-text.ts";
import { everyRecordOf } from "../strict.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

const ABSENT_SUB_AGENT = "a sub-agent's trajectory is not in the results";

export interface AtifFile {
  readonly source: Location;
  readonly record: Fields;
}

/** Finds the file that another refers to. */
export type Resolve = (from: AtifFile, path: unknown) => AtifFile | undefined;

function resultsOf(step: Fields): Fields[] {
  return recordsOf(fieldsOf(step.observation).results);
}

export function subagentsOf(step: Fields): Fields[] {
  return resultsOf(step).flatMap((result) => recordsOf(result.subagent_trajectory_ref));
}

/** Harbor's adapter for Claude Code keeps a sub-agent's steps among the agent's own. */
function isSidechain(step: Fields): boolean {
  return fieldsOf(step.extra).is_sidechain === true;
}

/** That adapter lists the sub-agents' steps first, wherever they happened. */
function inOrder(steps: Fields[]): Fields[] {
  const isTimed = steps.some(isSidechain) && steps.every((step) => timeOf(step.timestamp) !== undefined);
  return isTimed ? steps.toSorted((a, b) => timeOf(a.timestamp)! - timeOf(b.timestamp)!) : steps;
}

/** How many calls a sub-agent's result says that it made. */
function statedCalls({ extra }: Fields): number | undefined {
  return firstAmount(fieldsOf(fieldsOf(fieldsOf(extra).tool_result_metadata).tool_use_result).totalToolUseCount);
}

/** Why a file's steps are not all of them: their numbers skip, or its sub-agents report more calls than it holds. */
function gapIn(steps: readonly Fields[]): string | undefined {
  const skips = ({ step_id: id }: Fields, at: number) => at > 0 && Number(id) > Number(steps[at - 1]!.step_id) + 1;
  if (steps.some(skips)) return "the numbers of its steps skip some; export the whole trajectory";
  const reported = sumOf(steps.flatMap(resultsOf), (result) => statedCalls(result) ?? 0);
  const held = sumOf(steps.filter(isSidechain), (step) => recordsOf(step.tool_calls).length);
  return held < reported && steps.flatMap(subagentsOf).length === 0 ? ABSENT_SUB_AGENT : undefined;
}

/** The result's own flag, or else its step's. */
function hasFailed(result: Fields | undefined, step: Fields): boolean {
  const flags = [fieldsOf(result?.extra), result ?? {}, fieldsOf(step.extra)].flatMap((holder) => [
    holder.tool_result_is_error,
    holder.is_error,
    fieldsOf(holder.tool_result_metadata).is_error,
  ]);
  return flags.find((flag) => typeof flag === "boolean") === true;
}

export class StepReader {
  readonly #conversation = new Conversation();
  readonly #resolve: Resolve;
  readonly #seen = new Set<Fields>();
  /** By the id of each call so far, its key in the conversation while it has no result. */
  readonly #waiting = new Map<string | undefined, string | undefined>();
  #calls = 0;
  #actsInText = false;
  #tracksSubAgents = false;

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
      const listed = everyRecordOf(steps, "steps");
      const gap = gapIn(listed);
      if (gap) this.#conversation.missing(gap, "anywhere");
      for (const step of inOrder(listed)) {
        if (step.is_copied_context !== true) this.#step(step, file, speaks && !isSidechain(step));
        else if (speaks && file === first)
          this.#conversation.missing("it continues a trajectory that is not in the results", "earlier");
      }
      // A sub-agent that no step refers to has acted all the same.
      for (const record of recordsOf(file.record.subagent_trajectories)) this.read({ ...file, record }, false);
      file = this.#resolve(file, next);
      if (next != null && !file)
        this.#conversation.missing("it continues in a file that is not in the results", "later");
    }
    return chain;
  }

  finish(): Trajectory | undefined {
    const trajectory = this.#conversation.finish();
    const hasCalls = trajectory?.steps.some(({ tool }) => tool !== undefined);
    const tracksSubAgents = this.#tracksSubAgents;
    return (
      trajectory && withUnrecorded({ ...trajectory, tracksSubAgents }, { tool_calls: this.#actsInText && !hasCalls })
    );
  }

  #step(step: Fields, file: AtifFile, speaks: boolean): void {
    const conversation = this.#conversation;
    const text = firstText(resultOf(step.message)) ?? "";
    const [calls, results] = [everyRecordOf(step.tool_calls, "tool calls"), resultsOf(step)];
    if (step.source === "system") {
      if (speaks && text) conversation.instruct(text);
      // A system step's sub-agents summarise the context, and do not act.
      if (calls.length === 0) return;
    }
    this.#tracksSubAgents ||= !speaks || results.some((result) => statedCalls(result) !== undefined);
    conversation.nextMessage(timeOf(step.timestamp));
    if (speaks && step.source === "user") conversation.say("user", personsWords(text));
    else if (speaks && step.source !== "system") conversation.say("assistant", text);
    const keys = calls.map((call) => {
      const tool = firstText(call.function_name);
      if (tool === undefined) throw new Unreadable("has a tool call with no name", RUN_AGAIN);
      const key = String(this.#calls++);
      conversation.call(key, tool, call.arguments);
      return key;
    });
    this.#actsInText ||= step.source === "agent" && calls.length === 0 && results.length > 0;
    for (const { trajectory_id: id, trajectory_path: path } of subagentsOf(step)) {
      const record = recordsOf(file.record.subagent_trajectories).find((one) => id != null && one.trajectory_id === id);
      const subagent = record ? { ...file, record } : this.#resolve(file, path);
      if (subagent) this.read(subagent, false);
      // A sub-agent may go on in the background.
      else conversation.missing(ABSENT_SUB_AGENT, "later");
    }
    conversation.nextMessage();
    const byCall = groupBy(results, (result) => firstText(result.source_call_id));
    const unnamed = byCall.get(undefined) ?? [];
    byCall.delete(undefined);
    const answer = (key: string, result: Fields | undefined) =>
      conversation.answer({ id: key, result: resultOf(result?.content), failed: hasFailed(result, step) });
    let next = 0;
    calls.forEach((call, index) => {
      const id = firstText(call.tool_call_id);
      // A terminal agent gets one screen back for all the commands of a step.
      const result = byCall.get(id)?.shift() ?? unnamed[unnamed.length === 1 ? 0 : next++];
      this.#waiting.set(id, result ? undefined : keys[index]);
      if (result ?? hasFailed(result, step)) answer(keys[index]!, result);
    });
    // A result may come in a later step than its call.
    for (const [id, [late]] of byCall) {
      const key = this.#waiting.get(id);
      if (!this.#waiting.has(id)) conversation.unasked(id);
      if (!late || key === undefined) continue;
      answer(key, late);
      this.#waiting.set(id, undefined);
    }
  }
}
