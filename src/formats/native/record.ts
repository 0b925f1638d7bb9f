import * as z from "zod";
import { isRecord } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import type { Scores, Trial } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import * as field from "../fields.ts";
import { isAiSdkStep } from "../messages/dialects/ai-sdk.ts";
import { adviceOnMessages } from "./misplaced-messages.ts";
import { allowingForOneSide } from "./partial-messages.ts";
import { reviewSchema } from "./review.ts";
import { stepSchema } from "./step-schema.ts";
import { trajectoryOf, trajectoryOfAiSdk, withSystemPrompt } from "./trajectory.ts";
import { fieldReader, Unreadable } from "../unreadable.ts";
import { usageOf } from "../usage.ts";

const anything = (description: string) => () => z.unknown().describe(description);

/** The native record: the source of the reader's validation and of the published JSON Schema. Null is as good as absent. */
export const TRIAL_FIELDS = {
  task_id: () => field.id.describe("With `suite`, names the task. Needed unless `trace_id` is given."),
  suite: () => z.union([z.string(), z.int()], "expected text").transform(String),
  trial: () => field.trialNumber.describe("Which repeat of the task this is."),
  task_version: () => field.version.describe("Change it when the task is edited: two versions are not compared."),
  trace_id: () => field.id,
  tags: () => {
    const names = z.array(z.string()).transform((list) => Object.fromEntries(list.map((name) => [name, true])));
    return z.union([z.record(z.string(), z.unknown()), names], "expected an object, or a list of names");
  },
  bundle: field.bundle,
  success: () => field.boolean().describe("The outcome. Null when the harness could not tell."),
  reward: () => field.number.describe("In place of `success`: 1 is a success."),
  reason: anything("Why the trial failed, in the harness's own words. Only text is read."),
  assertions: anything("The outcome's separate checks, by name."),
  messages: () => z.array(z.unknown()).describe("As a model's API or an agent framework gives them."),
  // Harnesses also use this name for a count.
  steps: () => z.preprocess((value) => (typeof value === "number" ? [] : value), z.array(stepSchema())),
  cost_usd: () => field.amount,
  duration_ms: () => field.amount,
  tokens: () => z.union([field.amount, field.usage], "expected a number"),
  usage: () => field.usage.describe("In place of `tokens`, as a model's API gives it."),
  started_at: field.time,
  scores: () =>
    z.record(z.string(), z.unknown()).describe("Numbers, booleans or {value, version}. Others are unknown."),
  graders: () => z.record(z.string(), z.unknown()).describe("By name, what is known of each score's grader."),
  fault: anything("The name of the fault that the harness injected."),
  tenant: anything("Whose data the trial may touch."),
  user: anything("Who the agent acted for."),
  initial_state: anything("Any value, or a fingerprint of it."),
  terminal_state: anything("Any value, or a fingerprint of it."),
  stop_reason: anything("Why the agent stopped."),
  review: reviewSchema,
};

const readFields = fieldReader(TRIAL_FIELDS);

interface Reading {
  /** The caller adds the trajectory, so nothing is spent on advice for a record that lacks one. */
  readonly isTraced?: boolean;
}

export function readTrial(fields: Fields, source: Location, { isTraced }: Reading = {}): Trial {
  const aiSdkSteps = Array.isArray(fields.steps) && isAiSdkStep(fields.steps[0]) ? fields.steps : undefined;
  if (isRecord(fields.messages)) throw new Unreadable("has `messages` that are not a list", adviceOnMessages(fields));
  const record = readFields(aiSdkSteps ? { ...fields, steps: null } : fields);
  if (record.task_id === undefined && record.trace_id === undefined) throw new Unreadable("has no `task_id`");
  const { assertions, tenant, user, initial_state, terminal_state, stop_reason, review } = record;
  const graders = record.scores ? withScoreVersions(record.graders, record.scores) : record.graders;
  const { steps, messages } = record;
  const read = aiSdkSteps ? trajectoryOfAiSdk(fields, aiSdkSteps, messages) : trajectoryOf(steps, messages);
  const prompted = withSystemPrompt(read, fields.system ?? fields.system_prompt);
  const { trajectory, callSigns, ifCallsTraced } = allowingForOneSide(prompted, aiSdkSteps ?? messages);
  return {
    source,
    suite: record.suite || null,
    taskId: record.task_id ?? null,
    trial: record.trial,
    traceId: record.trace_id,
    taskVersion: record.task_version,
    tags: record.tags ?? {},
    bundle: record.bundle,
    success: record.success ?? field.successFromReward(record.reward),
    trajectory,
    callSigns,
    ifCallsTraced,
    trajectoryAdvice: trajectory || isTraced ? undefined : adviceOnMessages(fields),
    costUsd: record.cost_usd,
    durationMs: record.duration_ms,
    tokens: record.tokens ?? record.usage ?? trajectory?.tokens,
    usage: usageOf(fields.usage) ?? usageOf(fields.tokens) ?? trajectory?.usage,
    startedAtMs: record.started_at,
    scores: record.scores && scoreValues(record.scores),
    fault: typeof record.fault === "string" ? record.fault : undefined,
    reason: typeof record.reason === "string" ? record.reason || undefined : undefined,
    details: { assertions, tenant, user, initial_state, terminal_state, stop_reason, review, graders },
  };
}

function withScoreVersions(graders: Fields | undefined, scores: Fields): Fields | undefined {
  let all = graders;
  for (const name in scores) {
    const [score, known] = [scores[name], all?.[name]];
    if (isRecord(score) && score.version != null)
      all = { ...all, [name]: { version: score.version, ...(isRecord(known) && known) } };
  }
  return all;
}

function scoreValues(scores: Fields): Scores {
  const values: Record<string, unknown> = { ...scores };
  for (const name in scores) {
    const entry = scores[name];
    const value = isRecord(entry) ? entry.value : entry;
    values[name] = typeof value === "number" || typeof value === "boolean" ? value : null;
  }
  return values as Scores;
}
