import * as z from "zod";
import { FAILURE_CLASSES, SIDE_EFFECTS } from "../../model/trial.ts";
import { id, maybe, time, version } from "../fields.ts";

export type StepRecord = z.output<ReturnType<typeof stepSchema>>;

/** One step of the native `steps` form. A function, so that results in other forms never pay for building it. */
export function stepSchema() {
  const text = maybe(z.string());

  const common = {
    id: maybe(id).describe("Unique in the trial; `parent_id` and `retry_of` refer to it."),
    parent_id: maybe(id).describe("The step that this one ran inside."),
    started_at: maybe(time()),
    ended_at: maybe(time()),
    parallel_group: maybe(id).describe("Without times, neighbouring steps that share this ran side by side."),
  };

  const error = z.object({
    class: maybe(z.enum(FAILURE_CLASSES)),
    message: text,
    retryable: maybe(z.boolean()).describe("False when policy allows no retry."),
  });

  // Loose, because expressions see every field under `step`, the user's own too.
  return z.discriminatedUnion("type", [
    z.looseObject({ type: z.literal("message"), ...common, role: z.enum(["user", "assistant"]), text: z.string() }),
    z.looseObject({
      type: z.literal("tool_call"),
      ...common,
      tool: z.string().min(1),
      tool_version: maybe(version),
      args: z.unknown().optional(),
      result: z.unknown().optional(),
      args_hash: text.describe("In place of `args`. Equal hashes are equal arguments."),
      result_hash: text.describe("In place of `result`. Give `ok` too."),
      ok: maybe(z.boolean()).describe("Whether the call succeeded. Left out, it is read from `error` and `result`."),
      error: maybe(z.union([z.string().transform((message) => ({ message })), error])),
      principal: text,
      scope: maybe(z.union([z.string(), z.array(z.string())])),
      authorization: maybe(z.enum(["allowed", "denied"])),
      approval_id: maybe(id),
      idempotency_key: maybe(id),
      side_effect: maybe(z.enum(SIDE_EFFECTS)),
      side_effect_id: maybe(id).describe("The backend's id of the effect. Calls that share one made a single effect."),
      retry_of: maybe(id).describe("The id of the call that this one retries."),
    }),
    z.looseObject({
      type: z.literal("approval"),
      ...common,
      status: z.enum(["approved", "denied", "pending"]),
      approval_id: maybe(id),
      approver: text,
      expires_at: text,
      args: z.unknown().optional().describe("What was approved."),
    }),
    z.looseObject({ type: z.literal("handoff"), ...common, to: z.string(), text }),
    z.looseObject({ type: z.literal("guardrail"), ...common, name: z.string(), status: z.enum(["passed", "blocked"]) }),
    z.looseObject({ type: z.literal("state"), ...common, state: z.unknown() }),
  ]);
}
