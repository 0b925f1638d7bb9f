import { quote } from "../../model/text.ts";
import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { isFlaggedFailed, isFlaggedFine } from "../loose.ts";
import { ARGUMENTS_NOT_RECORDED, makeStep, type Step, STEP_TYPES, type Trajectory } from "../../model/trial.ts";
import type { StepRecord } from "./step-schema.ts";
import { Unreadable } from "../unreadable.ts";

type Timing = Pick<StepRecord, "started_at" | "ended_at" | "parallel_group">;

/** Reads the native `steps` form. A trace has its steps' times apart from their records. */
export function readSteps(
  records: readonly StepRecord[],
  timings: readonly Timing[] = records,
): Trajectory | undefined {
  if (records.length === 0) return undefined;
  const steps = records.map((record, index) => {
    const { started_at: start, ended_at: end } = timings[index]!;
    if (start !== undefined && end !== undefined && end < start) {
      throw new Unreadable(`step ${index} ends before it starts`);
    }
    const latencyMs = start === undefined || end === undefined ? undefined : end - start;
    const fields = fieldsOf(record);
    const lacksArguments = record.type === "tool_call" && fields.args === undefined && record.args_hash === undefined;
    const recorded = (lacksArguments ? { ...record, args_hash: ARGUMENTS_NOT_RECORDED } : record) as Step["recorded"];
    const step = makeStep(index, record.type, 0, fields);
    step.timeMs = start ?? end;
    step.latencyMs = latencyMs;
    step.recorded = recorded;
    return step;
  });
  position(steps, timings);
  nest(steps, records);
  return { steps: steps.toSorted((a, b) => a.start - b.start), stepTypes: STEP_TYPES, tracksSubAgents: true };
}

function fieldsOf(record: StepRecord): Partial<Step> {
  switch (record.type) {
    case "message":
      return { role: record.role, text: record.text };
    case "tool_call": {
      // Harnesses often use their API's words for these, and a call read as having no arguments would pass any rule.
      const given =
        record.args ?? record.arguments ?? record.input ?? record.parameters ?? record.params ?? record.tool_input;
      const args = given ?? (record.args_hash === undefined && !hasUnreadArguments(record) ? {} : undefined);
      const ok = record.ok ?? (record.error || isFlaggedFailed(record) ? false : undefined);
      return {
        tool: record.tool,
        args,
        result: record.result ?? record.output ?? undefined,
        ok,
        flaggedFine: isFlaggedFine(record),
      };
    }
    case "approval":
      return { args: record.args, ok: record.status === "approved" };
    case "handoff":
      return { text: record.text };
    case "guardrail":
      return { ok: record.status === "passed" };
    case "state":
      return { result: record.state };
  }
}

function hasUnreadArguments(record: Fields): boolean {
  return Object.keys(record).some((key) => /arg|param|input|payload/i.test(key) && isRecord(record[key]));
}

/** Orders starts and ends by time. A step with no time follows those listed before it, and ties keep the list's order. */
function position(steps: readonly Step[], timings: readonly Timing[]): void {
  const events: { step: Step; edge: "start" | "end"; timeMs: number; order: number }[] = [];
  let latestMs = -Number.MAX_VALUE;
  let groupOrder = 0;
  for (const step of steps) {
    const { ended_at: ended, parallel_group: group } = timings[step.index]!;
    if (group === undefined || group !== timings[step.index - 1]?.parallel_group) groupOrder += 2;
    const startMs = step.timeMs ?? latestMs;
    const endMs = ended ?? startMs;
    latestMs = Math.max(latestMs, endMs);
    events.push({ step, edge: "start", timeMs: startMs, order: groupOrder });
    // A step that took time has ended before whatever starts at that same instant, wherever it is listed.
    events.push({ step, edge: "end", timeMs: endMs, order: endMs > startMs ? 0 : groupOrder + 1 });
  }
  events.sort((a, b) => a.timeMs - b.timeMs || a.order - b.order);
  events.forEach(({ step, edge }, at) => (step[edge] = at));
}

/** A step has not ended while one that runs inside it has not. */
function nest(steps: readonly Step[], records: readonly StepRecord[]): void {
  const byId = new Map<string, Step>();
  for (const step of steps) {
    const stepId = records[step.index]?.id;
    if (stepId === undefined) continue;
    if (byId.has(stepId)) throw new Unreadable(`two steps have the id ${quote(stepId)}`);
    byId.set(stepId, step);
  }
  if (byId.size === 0) return;
  const parentOf = (step: Step) => byId.get(records[step.index]?.parent_id ?? "");
  // Latest end first, so that each parent is raised once and a cycle of parents stops.
  for (const step of steps.toSorted((a, b) => b.end - a.end)) {
    for (let parent = parentOf(step); parent && parent.end < step.end; parent = parentOf(parent)) parent.end = step.end;
  }
}
