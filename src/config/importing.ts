import * as z from "zod";
import { onDemand } from "./on-demand.ts";

const MAPPED_FIELDS = [
  "task_id",
  "suite",
  "trial",
  "task_version",
  "trace_id",
  "success",
  "reward",
  "messages",
  "steps",
  "cost_usd",
  "duration_ms",
  "tokens",
  "usage",
  "started_at",
  "fault",
  "tenant",
  "user",
  "initial_state",
  "terminal_state",
  "stop_reason",
  "review",
];

function importSchema() {
  const name = z.string().min(1);
  const table = z.union([name, z.record(z.string(), name)], "expected a field's name, or a map of names").optional();
  const mapping = z
    .strictObject({
      ...Object.fromEntries(MAPPED_FIELDS.map((field) => [field, name.optional()])),
      tags: table,
      scores: table,
      bundle: table,
    })
    .optional();
  const selection = {
    provider: name.optional().describe("The promptfoo provider to read, by label or id."),
    prompt: z
      .union([name, z.int().min(1)], "expected a prompt's label, or its number")
      .optional()
      .describe("The promptfoo prompt to read, by its label, the start of its label or id, or its number from 1."),
  };
  return z.strictObject({
    fields: mapping.describe("For your own JSON Lines or CSV: the key, dotted path or column of each native field."),
    attributes: mapping.describe("For traces: the span attribute or metadata key of each native field."),
    task_id_from: z
      .enum(["file", "folder"])
      .optional()
      .describe("Names a trace that has no task id after its file or folder."),
    scorer: name.optional().describe("The score that decides success, where there are several."),
    pass_mark: z.number().optional().describe("The lowest score that is a success. By default only a full score is."),
    allow_missing_spans: z
      .boolean()
      .optional()
      .describe(
        "Spans, or the calls of sub-agents and hosted tools, are left out on purpose, so their absence is no gap.",
      ),
    ...selection,
    baseline: z.strictObject(selection).optional().describe("The provider and prompt to read of a baseline."),
  });
}

export const importSections = {
  import: onDemand(importSchema).nullable().optional().describe("How to read other tools' results."),
};
