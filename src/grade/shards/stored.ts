import * as z from "zod";
import { isRecord } from "../../model/collections.ts";
import { DOUBT_CAUSES, ENDINGS, MECHANISMS } from "../../model/grade.ts";
import { FAILURE_CLASSES, SIDE_EFFECTS } from "../../model/trial.ts";
import type { PackedGrade } from "../packed-grade.ts";

// A shard is a header line, a line for each grade, and a last line that counts them.

/** Version 1 did not name its measures, so they are listed here. */
const VERSION_1_MEASURES = [
  "turns",
  "tool_calls",
  "read_calls",
  "write_calls",
  "retries",
  "repeated_calls",
  "tokens",
  "duration_ms",
  "tool_latency_ms",
  "cost_usd",
  "post_success_actions",
  "path_score",
  "premature_stops",
  "invalid_calls",
  "unauthorized_calls",
  "duplicate_effects",
  "recoverable_failures",
  "recovered_failures",
  "corrupted_failures",
];

const text = z.string();
const names = z.array(text).optional();
const signs = z.array(z.enum(["tool-span", "reply-call", "message-call", "sub-agent-call"]));
const location = z.object({ file: text, line: z.int().optional() });
const bundle = z.record(text, z.object({ version: text.optional(), digest: text.optional() })).optional();
const excerptLine = z.object({ step: z.int(), text });

export const headerSchema = z.object({
  trajectory_gate_shard: z.literal([1, 2], "expected 1 or 2: this shard is from a later release"),
  product: text,
  grading: text,
  tools: z.array(text),
  measures: z.array(text).default(VERSION_1_MEASURES),
  callSigns: signs.default([]),
  plans: z.array(
    z.object({
      suite: text.nullable(),
      trialsPerTask: z.int().optional(),
      tasks: z.array(z.object({ id: text, version: text.optional() })),
    }),
  ),
  problems: z.array(location.extend({ message: text, action: text })),
});

/** The compiler asks for a line here for each field of a grade. */
const gradeFields = {
  source: location,
  suite: text.nullable(),
  taskId: text,
  trial: z.int().optional(),
  traceId: text.optional(),
  taskVersion: text.optional(),
  bundle,
  inferredBundle: bundle,
  fingerprint: text.nullable(),
  startedAtMs: z.number().optional(),
  success: z.boolean().nullable(),
  verdict: z.enum(["pass", "fail", "inconclusive"]),
  brokeHardRule: z.boolean(),
  findings: z
    .array(
      z.object({
        rule: text,
        status: z.enum(["fail", "warn", "inconclusive"]),
        step: z.int().nullable(),
        message: text,
        cause: z.enum(DOUBT_CAUSES).optional(),
        excerpt: z.array(excerptLine),
      }),
    )
    .optional(),
  applied: names,
  exempt: names,
  nearMisses: z
    .array(
      z.object({
        rule: text,
        key: z.enum(["when", "where"]),
        depth: z.int(),
        part: text,
        reads: text.optional(),
        value: z.union([text, z.number()]).optional(),
      }),
    )
    .optional(),
  unclassed: names,
  slices: names,
  undecidedSlices: names,
  fault: text.optional(),
  measures: z.array(z.number().nullable()),
  scores: z.record(text, z.union([z.number(), z.boolean(), z.null()])).optional(),
  failures: z
    .array(
      z.looseObject({
        step: z.int(),
        tool: text,
        class: z.enum(FAILURE_CLASSES),
        side_effect: z.enum(SIDE_EFFECTS),
        result: text,
      }),
    )
    .optional(),
  wrongCalls: z.array(z.object({ step: z.int(), tool: text, mechanism: z.enum(MECHANISMS), message: text })).optional(),
  reason: text.optional(),
  pathFlaws: text.optional(),
  assessment: z.looseObject({ marks: z.record(text, z.looseObject({ status: text })) }).optional(),
  behaviour: names,
  live: z
    .object({
      group: text.optional(),
      ending: z.enum(ENDINGS).optional(),
      reply: text.optional(),
      apologises: z.boolean().optional(),
      forbiddenIn: names,
      unknownEffects: z.array(excerptLine.extend({ tool: text })),
    })
    .optional(),
} satisfies Record<Exclude<keyof PackedGrade, "ifCallsTraced">, z.ZodType>;

export const gradeSchema = z.compile(
  z.object({ ...gradeFields, ifCallsTraced: z.object({ signs, grade: z.object(gradeFields) }).optional() }),
);

/** Version 1 called a grade's assessment `judged`, and a mark's status `standing`. */
export function fromVersion1(record: unknown): unknown {
  if (!isRecord(record)) return record;
  const { judged, ...grade } = record;
  if (!isRecord(judged) || !isRecord(judged.marks)) return record;
  const marks = Object.entries(judged.marks).map(([grader, stored]) => {
    const { standing, ...mark } = isRecord(stored) ? stored : {};
    return [grader, { ...mark, status: standing }];
  });
  return { ...grade, assessment: { ...judged, marks: Object.fromEntries(marks) } };
}

export const trailerSchema = z.strictObject({ grades: z.int(), checksum: z.int() });
