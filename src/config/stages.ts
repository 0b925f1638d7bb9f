import * as z from "zod";
import { oneOrMore, stepSelector, TOOL_CLASSES } from "../trajectory/selector.ts";
import { share } from "./thresholds.ts";
import { onDemand } from "./on-demand.ts";

function stageSchema() {
  const limit = z.union([z.number().positive(), z.literal(false)], "expected a number above 0, or false").optional();
  const days = z.number().positive().optional();
  const live = z.strictObject({
    min_trials: z.int().min(1).optional().describe("Counting one for each user or conversation. By default 100."),
    min_hours: z
      .number()
      .min(0)
      .optional()
      .describe("The time that the bulk of the trials must span, by `started_at`."),
    margin: share
      .refine((value) => value > 0 && value < 1, "expected more than 0, and less than 1")
      .optional()
      .describe("How much worse than the control is tolerated. By default 0.05; setting it demands a control."),
    outcomes: z.boolean().optional().describe("True demands outcomes, and false leaves them out."),
    max_duration_ms: limit.describe("A trial that takes longer is slow. False leaves latency out."),
    max_cost_usd: limit.describe("A trial that costs more is costly. False leaves cost out."),
    scores: z
      .record(z.string(), z.literal(["higher", "lower", false], "expected higher, lower or false"))
      .optional()
      .describe("For each score, which way is better. Naming one demands it, and false leaves it out."),
    intended: oneOrMore(z.string().min(1))
      .optional()
      .describe("The shifts in behaviour that are meant: `no-call`, `hands-over`, `no-reply`, `same-reply`, or tools."),
    reconciled: z.boolean().optional().describe("True demands that no write's effect is unknown."),
  });
  return z.strictObject({
    authority: oneOrMore(z.enum(TOOL_CLASSES)).describe("The classes of tool that the agent may call."),
    forbid: stepSelector.optional().describe("Calls that are beyond the stage all the same, such as large refunds."),
    live: live.optional().describe("What the stage before must have shown."),
    release_within_days: days.describe("The release's evals must be no older than this."),
    drill_within_days: days.describe("A rollback drill of this bundle must have succeeded this recently."),
  });
}

export type StageOptions = z.output<ReturnType<typeof stageSchema>>;

function checkOrder(stages: Record<string, StageOptions>, context: z.RefinementCtx): void {
  const refuse = (path: string[], message: string) => context.addIssue({ code: "custom", path, message });
  const names = Object.keys(stages);
  // JavaScript moves such keys to the front of an object, which would reorder the stages.
  const numeric = names.find((name) => /^\d+$/.test(name));
  if (numeric !== undefined) refuse([numeric], `a stage's name needs a letter. Try "percent-${numeric}".`);
  else if (names[0] !== undefined && stages[names[0]]?.live)
    refuse([names[0], "live"], "`live` is what the stage before must have shown. Move it to the second stage.");
}

/** The stages of a rollout, in order. */
export const stagesSchema = onDemand(() => z.record(z.string().min(1), stageSchema()).superRefine(checkOrder))
  .nullish()
  .transform((stages) => stages ?? undefined);
