import { entryOf } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import { ARGUMENTS_NOT_RECORDED, type Trial } from "../model/trial.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { argsOf, type StepView, TrialView } from "../trajectory/views.ts";
import { type Approved, noteApprovals } from "./approvals.ts";
import { type CallSample, sampleOf } from "./draft-examples.ts";

export interface ToolUse {
  calls: number;
  trials: number;
  /** The tools that succeeded before every one of its calls, each with the arguments that the two always shared. */
  alwaysAfter: Map<string, Set<string>> | undefined;
  sample?: CallSample;
}

export const GAPS = ["trajectory", "tool_calls", "user", "assistant", "arguments", "results", "incomplete"] as const;
export type Gap = (typeof GAPS)[number];

/** With more values than this, a tag names tasks and not kinds of task. */
export const MAX_TAG_VALUES = 8;

/** What a run's trials show of the agent, gathered one trial at a time. */
export class Survey {
  readonly tools = new Map<string, ToolUse>();
  readonly tags = new Map<string, Set<unknown>>();
  /** By write. */
  readonly approvals = new Map<string, Approved>();
  /** How many trajectories lack each thing. */
  readonly gaps = new Map<Gap, number>();
  readonly #kinds = new StepKinds(compileTools({}));

  add(trial: Trial): void {
    for (const [name, value] of Object.entries(trial.tags)) {
      const values = entryOf(this.tags, name, () => new Set());
      if (values.size <= MAX_TAG_VALUES) values.add(value);
    }
    if (!trial.trajectory) return;
    const { calls, steps } = new TrialView(trial, this.#kinds);
    const gaps: Gap[] = [...(trial.trajectory.unrecorded ?? [])];
    if (trial.trajectory.gap) gaps.push("incomplete");
    if (calls.some(({ raw }) => raw.recorded?.args_hash === ARGUMENTS_NOT_RECORDED)) gaps.push("arguments");
    if (calls.some(({ raw }) => raw.result === undefined)) gaps.push("results");
    for (const gap of gaps) this.gaps.set(gap, (this.gaps.get(gap) ?? 0) + 1);

    noteApprovals(steps, this.approvals);
    const used = new Set<ToolUse>();
    for (const call of calls) {
      const use = entryOf(this.tools, call.raw.tool!, (): ToolUse => ({ calls: 0, trials: 0, alwaysAfter: undefined }));
      use.calls++;
      if (!use.sample && call.succeeded === true) use.sample = sampleOf(call);
      used.add(use);
      if (use.alwaysAfter?.size !== 0) use.alwaysAfter = stillBefore(call, calls, use.alwaysAfter);
    }
    for (const use of used) use.trials++;
  }
}

function stillBefore(call: StepView, calls: readonly StepView[], known: ToolUse["alwaysAfter"]) {
  const before = new Map<string, Set<string>>();
  const args = Object.entries(argsOf(call) ?? {});
  for (const earlier of calls) {
    const tool = earlier.raw.tool!;
    if (tool === call.raw.tool || known?.has(tool) === false) continue;
    if (!earlier.precedes(call) || earlier.succeeded !== true) continue;
    const shared = entryOf(before, tool, () => new Set());
    for (const [name, value] of args) {
      const agrees = canonical(argsOf(earlier)?.[name]) === canonical(value);
      if (agrees && known?.get(tool)?.has(name) !== false) shared.add(name);
    }
  }
  return before;
}
