// oxlint-disable-next-line no-restricted-imports -- a checksum is a pure function
import { crc32 } from "node:zlib";
import * as z from "zod";
import { MEASURES, MECHANISMS } from "../../model/grade.ts";
import type { PackedGrade } from "../../grade/packed-grade.ts";
import { FAILURE_CLASSES, SIDE_EFFECTS } from "../../model/trial.ts";
import type { Item, Source } from "../define.ts";
import { lines } from "../json/records.ts";
import { parseJson } from "../json/text.ts";
import { RUN_AGAIN, Unreadable, validate } from "../unreadable.ts";

export const SHARD_VERSION = 1;
const CARRIAGE_RETURN = 13;

const text = z.string();
const names = z.array(text).optional();
const location = z.object({ file: text, line: z.int().optional() });
const bundle = z.record(text, z.object({ version: text.optional(), digest: text.optional() })).optional();
const excerptLine = z.object({ step: z.int(), text });

const headerSchema = z.object({
  trajectory_gate_shard: z.literal(SHARD_VERSION, "expected 1: this shard is from another release"),
  product: text,
  grading: text,
  tools: z.array(text),
  plans: z.array(
    z.object({
      suite: text.nullable(),
      trialsPerTask: z.int().optional(),
      tasks: z.array(z.object({ id: text, version: text.optional() })),
    }),
  ),
  problems: z.array(location.extend({ message: text, action: text })),
});

const gradeSchema = z.compile(
  z.object({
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
          excerpt: z.array(excerptLine),
        }),
      )
      .optional(),
    applied: names,
    exempt: names,
    slices: names,
    undecidedSlices: names,
    fault: text.optional(),
    measures: z.array(z.number().nullable()).length(MEASURES.length),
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
    wrongCalls: z
      .array(z.object({ step: z.int(), tool: text, mechanism: z.enum(MECHANISMS), message: text }))
      .optional(),
    pathFlaws: text.optional(),
    judged: z.looseObject({ marks: z.record(text, z.looseObject({ standing: text })) }).optional(),
    live: z.object({ group: text.optional(), unknownEffects: z.array(excerptLine.extend({ tool: text })) }).optional(),
  }),
);

const trailerSchema = z.strictObject({ grades: z.int(), checksum: z.int() });

/** Stops at the first damaged line: no person edits a shard, so the rest is not to be trusted either. */
export async function* readShard(source: Source): AsyncGenerator<Item> {
  let state: "header" | "grades" | "ended" = "header";
  let [count, checksum] = [0, 0];
  for await (const { bytes, line } of lines(source)) {
    try {
      const record = parseJson(bytes);
      if (record === undefined) continue;
      if (state === "ended")
        throw new Unreadable("goes on after its last line", "Keep each shard in a file of its own.");
      if (state === "header") {
        const { plans, problems, ...header } = validate(headerSchema, record);
        yield { kind: "shard", ...header };
        for (const plan of plans) yield { kind: "plan", plan: { trialsPerTask: undefined, ...plan } };
        for (const problem of problems) yield { kind: "problem", problem };
        state = "grades";
      } else if (typeof record === "object" && record !== null && "grades" in record) {
        const trailer = validate(trailerSchema, record);
        if (trailer.grades !== count) throw new Unreadable("has lost or gained lines", RUN_AGAIN);
        if (trailer.checksum !== checksum) throw new Unreadable("is damaged: its checksum is wrong", RUN_AGAIN);
        state = "ended";
      } else {
        count++;
        checksum = crc32(bytes.at(-1) === CARRIAGE_RETURN ? bytes.subarray(0, -1) : bytes, checksum);
        yield { kind: "graded", format: "shard", grade: validate(gradeSchema, record) as PackedGrade };
      }
    } catch (error) {
      throw error instanceof Unreadable
        ? new Unreadable(error.message, "Write the shard again, with this release's `shard` command.", line)
        : error;
    }
  }
  if (state !== "ended") throw new Unreadable("is cut off: the shard has no last line", RUN_AGAIN);
}
