import type { StepRecord } from "../formats/native/step-schema.ts";
import { readSteps } from "../formats/native/steps.ts";
import { isRecord } from "../model/collections.ts";
import { parseTime } from "../model/days.ts";
import { STEP_TYPES, type Trial } from "../model/trial.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** A step in the `steps` form. Its place in the list is its order, whatever its times say. */
export interface Line extends Fields {
  readonly type: string;
  readonly tool?: string | undefined;
  readonly role?: string | undefined;
  /** It ran in parallel with the line before. */
  readonly beside?: boolean | undefined;
}

/** A trial as plain data, which can be written in a config, and changed. */
export interface Script {
  /** What expressions see under `trial`, with `tags` and `suite`. */
  readonly fields: Fields;
  readonly lines: readonly Line[];
  readonly instructions?: string | undefined;
}

const UNTIMED = { id: undefined, parent_id: undefined, started_at: undefined, ended_at: undefined };

function timeOf(value: unknown): number | undefined {
  const ms = typeof value === "string" ? parseTime(value) : value;
  return typeof ms === "number" && !Number.isNaN(ms) ? ms : undefined;
}

export function trialOf({ fields, lines, instructions }: Script): Trial {
  let group = 0;
  const records = lines.map((line) => ({ ...line, ...UNTIMED, parallel_group: String(line.beside ? group : ++group) }));
  const steps = (readSteps(records as unknown as StepRecord[])?.steps ?? []).map((step) => ({
    ...step,
    timeMs: timeOf(lines[step.index]!.started_at),
    recorded: { ...step.recorded, ...lines[step.index] },
  }));
  const numberAt = (name: string) => (typeof fields[name] === "number" ? fields[name] : undefined);
  const textAt = (name: string) => (typeof fields[name] === "string" ? fields[name] : undefined);
  return {
    source: { file: "example" },
    suite: textAt("suite") ?? null,
    taskId: textAt("task_id") ?? "example",
    trial: numberAt("trial") ?? 0,
    tags: isRecord(fields.tags) ? fields.tags : {},
    success: fields.success === undefined || fields.success === true,
    trajectory: { steps, instructions, stepTypes: STEP_TYPES },
    costUsd: numberAt("cost_usd"),
    durationMs: numberAt("duration_ms"),
    tokens: numberAt("tokens"),
    startedAtMs: timeOf(fields.started_at),
    scores: isRecord(fields.scores) ? (fields.scores as Trial["scores"]) : undefined,
    fault: textAt("fault"),
    details: fields,
  };
}

const isoTime = (ms: number | undefined) => (ms === undefined ? undefined : new Date(ms).toISOString());

/** Its lines are in the order of the view's steps. */
export function scriptOf({ trial, steps }: TrialView): Script {
  const lineOf = (step: StepView, at: number): Line => {
    const { type, role, text, tool, ok, recorded, timeMs } = step.raw;
    const content = type === "tool_call" ? { tool, args: step.args, result: step.result, ok } : { role, text };
    const beside = at > 0 && !steps[at - 1]!.precedes(step);
    return { ...recorded, type, ...content, started_at: isoTime(timeMs), beside };
  };
  const { suite, taskId, tags, success, costUsd, durationMs, tokens, scores, fault } = trial;
  const own = { suite, task_id: taskId, trial: trial.trial, tags, success, scores, fault, tokens };
  const measured = { cost_usd: costUsd, duration_ms: durationMs, started_at: isoTime(trial.startedAtMs) };
  // A grader's notes tie its score to the trajectory as it was recorded.
  const fields = { ...trial.details, graders: undefined, ...own, ...measured };
  return { fields, lines: steps.map(lineOf), instructions: trial.trajectory?.instructions };
}
