import * as z from "zod";
import { isRecord } from "../model/collections.ts";
import type { Scores } from "../model/trial.ts";
import type { RecordFormat } from "./define.ts";
import * as field from "./fields.ts";
import { readMessages } from "./messages.ts";
import { readSteps, stepSchema } from "./steps.ts";
import { Unreadable, validate } from "./unreadable.ts";

const { maybe } = field;

const plainScore = z.union([z.number(), z.boolean(), z.null()]);
const score = z.union([plainScore, z.object({ value: plainScore, version: maybe(field.version) }), z.unknown()]);

/** The native record: the source of the reader's validation and of the published JSON Schema. */
export const trialSchema = z.object({
  task_id: maybe(field.id).describe("With `suite`, names the task. Needed unless `trace_id` is given."),
  suite: maybe(z.union([z.literal("").transform(() => undefined), field.id])),
  trial: maybe(field.trialNumber).describe("Which repeat of the task this is."),
  task_version: maybe(field.version).describe("Change it when the task is edited: versions are not compared."),
  trace_id: maybe(field.id),
  tags: maybe(
    z.union(
      [
        z.record(z.string(), z.unknown()),
        z.array(z.string()).transform((names) => Object.fromEntries(names.map((name) => [name, true]))),
      ],
      "expected an object, or a list of names",
    ),
  ),
  bundle: maybe(field.bundle),
  success: maybe(field.boolean).describe("The outcome. Null when the harness could not tell."),
  reward: maybe(field.number).describe("In place of `success`: 1 is a success."),
  assertions: maybe(z.unknown()).describe("The outcome's separate checks, by name."),
  messages: maybe(z.array(z.unknown())).describe("As the OpenAI chat, OpenAI Responses or Anthropic API gives them."),
  // Harnesses also use this name for a count.
  steps: maybe(z.preprocess((value) => (typeof value === "number" ? [] : value), z.array(stepSchema))),
  cost_usd: maybe(field.amount),
  duration_ms: maybe(field.amount),
  tokens: maybe(z.union([field.amount, field.usage], "expected a number")),
  usage: maybe(field.usage).describe("In place of `tokens`, as a model's API gives it."),
  started_at: maybe(field.time),
  scores: maybe(z.record(z.string(), score)).describe(
    "Numbers or booleans, or {value, version}. The rest are unknown.",
  ),
  fault: maybe(z.unknown()).describe("The name of the fault that the harness injected."),
  tenant: maybe(z.unknown()),
  user: maybe(z.unknown()),
  initial_state: maybe(z.unknown()).describe("Any value, or a fingerprint of it."),
  terminal_state: maybe(z.unknown()).describe("Any value, or a fingerprint of it."),
  stop_reason: maybe(z.unknown()),
  review: maybe(z.unknown()).describe("The status of a human review."),
});

export const native: RecordFormat = {
  layout: "records",
  recognises(record) {
    if ("traj" in record) return false;
    const hasEvidence = ["messages", "steps", "success", "reward", "scores"].some((key) => key in record);
    if (!("task_id" in record)) return "trace_id" in record && (hasEvidence || "tags" in record);
    const isLogLine = !hasEvidence && ("msg" in record || "message" in record) && !("trial" in record);
    const isOurOutput = "verdict" in record && "findings" in record && "measures" in record;
    return !isLogLine && !isOurOutput;
  },
  read(fields, source) {
    const record = validate(trialSchema, fields);
    if (record.task_id === undefined && record.trace_id === undefined) throw new Unreadable("has no `task_id`");
    const { assertions, tenant, user, initial_state, terminal_state, stop_reason, review } = record;
    return {
      kind: "trial",
      format: "native",
      trial: {
        source,
        suite: record.suite ?? null,
        taskId: record.task_id ?? null,
        trial: record.trial,
        traceId: record.trace_id,
        taskVersion: record.task_version,
        tags: record.tags ?? {},
        bundle: record.bundle,
        success: record.success ?? field.successFromReward(record.reward),
        trajectory: readSteps(record.steps ?? []) ?? readMessages(record.messages ?? []),
        costUsd: record.cost_usd,
        durationMs: record.duration_ms,
        tokens: record.tokens ?? record.usage,
        startedAtMs: record.started_at,
        scores: record.scores && scoreValues(record.scores),
        fault: typeof record.fault === "string" ? record.fault : undefined,
        details: { assertions, tenant, user, initial_state, terminal_state, stop_reason, review },
      },
    };
  },
};

function scoreValues(scores: Readonly<Record<string, unknown>>): Scores {
  return Object.fromEntries(
    Object.entries(scores).map(([name, entry]) => {
      const value = isRecord(entry) ? entry.value : entry;
      return [name, typeof value === "number" || typeof value === "boolean" ? value : null];
    }),
  );
}
