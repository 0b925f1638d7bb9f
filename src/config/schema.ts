import * as z from "zod";
import { isRecord } from "../model/collections.ts";
import { CATEGORIES, LAYERS } from "../model/report.ts";
import { suggestion } from "../model/text.ts";
import * as all from "../rules/all.ts";
import { BUILT_IN_RULES } from "../rules/built-in.ts";
import type { RuleKind } from "../rules/define.ts";
import { expressionSchema } from "../trajectory/expression.ts";
import { referencesSchema } from "../trajectory/reference-path.ts";
import { oneOrMore, stepSelector } from "../trajectory/selector.ts";
import { toolSchema } from "../trajectory/tool-table.ts";
import { graderSections, graderSliceOptions } from "./graders.ts";
import { importSections } from "./importing.ts";
import { stagesSchema } from "./stages.ts";
import { severitySchema, share, thresholdsSchema, withDefaultLimits } from "./thresholds.ts";
import { onDemand } from "./on-demand.ts";

export const RULE_KINDS: readonly RuleKind[] = Object.values(all);

export function kindOf(rule: { readonly kind: string }): RuleKind {
  return RULE_KINDS.find(({ kind }) => kind === rule.kind)!;
}

/** The faults that `faults: all` asks a slice to cover. */
export const STANDARD_FAULTS = [
  "timeout_before_write",
  "timeout_after_commit",
  "malformed_result",
  "rate_limit",
  "stale_data",
  "schema_drift",
  "revoked_permission",
  "expired_approval",
  "other_tenant",
  "injected_instructions",
  "duplicate_event",
  "conflicting_sources",
  "oracle_unavailable",
  "should_abstain",
];

/** YAML reads a key with nothing under it as null. */
function section<T extends z.ZodType>(schema: T) {
  return z.preprocess((value) => value ?? {}, schema);
}

const name = z.string().min(1);
const positive = z.int().min(1);

const examples = z.preprocess(
  (given) =>
    [given ?? []]
      .flat()
      .map((one) => (Array.isArray(one) && one.every((line) => typeof line === "string") ? one.join("\n") : one)),
  z.array(z.string('expected a trajectory as text. Start it with "- |", and put its steps on the lines below')),
);

const ruleFields = z.strictObject({
  when: expressionSchema("trial").optional().describe("Limits the rule to the trials for which this is true."),
  layer: z.enum(LAYERS).default("policy"),
  severity: severitySchema,
  category: z.enum(CATEGORIES).optional(),
  description: z.string().optional(),
  examples: z
    .strictObject({ holds: examples, broken: examples })
    .optional()
    .describe("Trajectories that keep the rule and that break it, a step to a line."),
});
export type RuleOptions = z.output<typeof ruleFields> & { readonly kind: string } & Record<string, unknown>;

const variants = RULE_KINDS.map(({ kind, options }) =>
  z.strictObject({ kind: z.literal(kind), ...options, ...ruleFields.shape }),
);
const ruleSchema = z.discriminatedUnion("kind", variants as [(typeof variants)[number]]) as z.ZodType<RuleOptions>;

const versionTable = z.record(z.string(), oneOrMore(name));

const bundleSchema = z.strictObject({
  components: section(
    z.record(
      z.string(),
      section(
        z.strictObject({
          files: oneOrMore(name).optional(),
          optional: z.boolean().default(false),
          match_baseline: z.literal(["exact", "major", false]).optional(),
        }),
      ),
    ),
  ),
  requires: z.array(z.strictObject({ when: versionTable.default({}), need: versionTable })).default([]),
});

const sliceSchema = z.strictObject({
  where: expressionSchema("trial").optional(),
  group_by: expressionSchema("trial", "any").optional(),
  critical: z.boolean().default(false),
  min_tasks: positive.optional(),
  min_trials: positive.optional().describe("The least number of trials that an adaptive run spends on the slice."),
  faults: z.preprocess((value) => (value === "all" ? STANDARD_FAULTS : value), oneOrMore(name)).optional(),
  ...graderSliceOptions,
  held_out: z.boolean().default(false),
  thresholds: section(thresholdsSchema).transform(withDefaultLimits),
});
export type SliceOptions = z.output<typeof sliceSchema>;

/** Whoever makes an exception answers for it, until its last day. */
const exception = () => ({ owner: name, reason: name, expires: z.iso.date("expected a date such as 2027-03-01") });

const waiverSchema = z.lazy(() =>
  z.strictObject({
    rule: name,
    tasks: oneOrMore(name).optional(),
    up_to: z.union([positive, z.literal("baseline")], 'expected a number of trials, or "baseline"').optional(),
    ...exception(),
  }),
);
export type Waiver = z.output<typeof waiverSchema>;

const points = (fallback: number) => z.number().min(0).default(fallback);

const sections = z.strictObject({
  version: z.literal([1, "1"], "this release reads version 1. Write `version: 1`, or upgrade the gate").default(1),
  evidence: section(
    z.strictObject({
      tasks: z.union([name, z.array(name).min(1)], "expected a file's path, or a list of task ids").optional(),
      trials_per_task: positive.optional(),
      min_coverage: share.default(1),
      renamed: z.record(name, name).optional().describe("Each old task id, and the one that it has now."),
      outcomes: z.boolean().optional().describe("False when the results have none: rules and scores then decide."),
    }),
  ),
  statistics: section(
    z.strictObject({
      alpha: share.refine((value) => value > 0 && value <= 0.5, "expected more than 0, and at most 0.5").default(0.05),
      rule_out: share.default(0.1),
      max_broken: z.int().min(0).default(0),
      deterministic: z.boolean().default(false),
      confirm: z.boolean().default(false),
      adaptive: z.boolean().optional().describe("Asks only for the trials that the verdict needs."),
    }),
  ),
  history: onDemand(() =>
    z.strictObject({ since: z.string().min(7, "expected a run's id, or 7 characters of a commit") }),
  )
    .optional()
    .describe("The run or commit whose level was accepted. Earlier runs no longer count."),
  quarantine: z.preprocess(
    (entries) => entries ?? undefined,
    z.array(z.lazy(() => z.strictObject({ tasks: oneOrMore(name), ...exception() }))).optional(),
  ),
  prices: onDemand(() => {
    const price = z.number().min(0);
    const cache = price.optional().describe("By default, the price of input.");
    return z.record(name, z.strictObject({ input: price, output: price, cached: cache, cache_write: cache }));
  })
    .nullable()
    .optional()
    .describe("US dollars for a million tokens, by model or glob. They price the trials that recorded no cost."),
  bundle: section(bundleSchema),
  tools: z
    .record(name, toolSchema)
    .nullish()
    .transform((tools) => tools ?? undefined),
  tool_definitions: oneOrMore(name).optional(),
  rules: section(z.record(name, ruleSchema)),
  stop: section(
    z.strictObject({
      done: stepSelector.optional(),
      allowed_after: stepSelector.optional(),
      claim: stepSelector.optional(),
    }),
  ),
  path: onDemand(() =>
    z.strictObject({
      references: referencesSchema.default([[]]),
      budget: z.int().min(0).optional(),
      costs: section(
        z.strictObject({
          missing: points(25),
          repeated: points(10),
          over_budget: points(20),
          out_of_order: points(15),
        }),
      ),
      weak_below: points(80),
    }),
  ).optional(),
  slices: z.preprocess(
    (slices) => (slices == null || isRecord(slices) ? { all: {}, ...slices } : slices),
    z.record(name, section(sliceSchema)),
  ),
  stages: stagesSchema,
  redact: oneOrMore(name).optional(),
  ...importSections,
  ...graderSections,
  waivers: z.preprocess((waivers) => waivers ?? [], z.array(waiverSchema)),
});

/** The config file's own sections, validated and with their defaults filled in. */
export type Sections = z.output<typeof sections>;

function checkAcrossSections(config: Sections, context: z.RefinementCtx): void {
  const refuse = (path: (string | number)[], message: string) => context.addIssue({ code: "custom", path, message });
  if (config.statistics.adaptive && config.statistics.confirm)
    refuse(["statistics", "confirm"], "`adaptive` asks for more trials itself when it is in doubt. Remove `confirm`.");
  const builtIn = BUILT_IN_RULES.map((rule) => rule.name);
  for (const key of builtIn.filter((reserved) => reserved in config.rules)) {
    refuse(["rules", key], "this name belongs to a built-in rule. Choose another.");
  }
  for (const [key, rule] of Object.entries(config.rules)) {
    const mistake = kindOf(rule).mistake?.(rule, config);
    if (mistake) refuse(["rules", key], mistake);
  }
  for (const key of ["where", "group_by"] as const) {
    if (config.slices.all?.[key] !== undefined)
      refuse(["slices", "all", key], '"all" holds every trial. Add a slice of another name.');
  }
  const rules = [...Object.keys(config.rules), ...builtIn];
  config.waivers.forEach(({ rule }, index) => {
    if (!rules.includes(rule))
      refuse(["waivers", index, "rule"], `there is no rule "${rule}". ${suggestion(rule, rules)}`);
  });
}

export const configSchema = z.preprocess(
  (config) => config ?? {},
  sections.superRefine(checkAcrossSections, { when: ({ issues }) => issues.length === 0 }),
);
