import * as z from "zod";
import { findMetric, metricNames } from "../metrics/lookup.ts";
import type { Threshold } from "../model/report.ts";
import { nearest } from "../model/text.ts";

export const severitySchema = z.enum(["fail", "warn"]).default("fail");

const PERCENT = /^(\d+(?:\.\d+)?) ?%$/;
const limit = z.union(
  [z.number(), z.string().regex(PERCENT, "expected a number in the metric's own unit, or a percentage such as 2%")],
  "expected a number, or a percentage such as 2%",
);
const change = z.union([limit, z.literal(false)], "expected a number, a percentage such as 2%, or false");

/** A share, as 0.95 or 95%. */
export const share = limit
  .transform((value) => (typeof value === "string" ? Number.parseFloat(value) / 100 : value))
  .refine((value) => value >= 0 && value <= 1, "expected a share from 0 to 1, or a percentage such as 95%");

const limitsSchema = z.strictObject({
  min: limit.optional(),
  max: limit.optional(),
  max_drop: change.optional(),
  max_increase: change.optional(),
  confidence: share.optional().describe("The exact bound at this confidence must clear `min` or `max` too."),
  strict: z.boolean().default(false).describe("Pass only when a change past the limit is ruled out."),
  severity: severitySchema,
});

/** What a slice asks of one metric. */
export interface Limits {
  readonly thresholds: readonly Threshold[];
  /** The comparisons that were turned off with `false`. */
  readonly off: readonly Threshold["kind"][];
  readonly confidence: number | undefined;
  readonly strict: boolean;
  readonly severity: "fail" | "warn";
}

const KINDS = ["min", "max", "max_drop", "max_increase"] as const;

export const thresholdsSchema = z.record(z.string(), limitsSchema).transform((table, context) => {
  const parsed: Record<string, Limits> = {};
  for (const [name, options] of Object.entries(table)) {
    const refuse = (message: string, ...key: string[]) =>
      context.issues.push({ code: "custom", message, input: options, path: [name, ...key], params: { atKey: true } });
    const metric = findMetric(name);
    if (!metric) {
      refuse(`unknown metric "${name}". ${metricAdvice(name)}`);
      continue;
    }
    const isRate = metric.unit === "rate";
    const thresholds: Threshold[] = [];
    for (const kind of KINDS) {
      const given = options[kind];
      if (given === undefined || given === false) continue;
      const percent = typeof given === "string";
      const value = percent ? Number.parseFloat(given) / 100 : given;
      const compares = kind === "max_drop" || kind === "max_increase";
      if (isRate && value > 1) refuse(`a rate is at most 1. Did you mean ${percent ? "100%" : `${value}%`}?`, kind);
      else if ((isRate || compares) && value < 0) refuse("this cannot be negative.", kind);
      else if (percent && !isRate && !compares) refuse(`${name} is no rate, so give a plain number.`, kind);
      else if (compares && metric.aggregation.kind === "coverage") refuse("coverage is not compared. Use min.", kind);
      thresholds.push({ kind, value, relative: percent && !isRate });
    }
    const off = KINDS.filter((kind) => options[kind] === false);
    const [min, max] = [thresholds.find((t) => t.kind === "min"), thresholds.find((t) => t.kind === "max")];
    if (min && max && min.value > max.value) refuse("min is above max, so nothing can pass. Swap them.", "min");
    if (thresholds.length + off.length === 0 && name !== "valid_success_rate") {
      refuse(`this sets no limit. Add one of: ${KINDS.join(", ")}.`);
    }
    if (options.confidence !== undefined && (!isRate || metric.aggregation.kind === "pass^k" || !(min ?? max))) {
      refuse("confidence goes with the min or max of a rate that counts trials or calls. Remove it.", "confidence");
    }
    parsed[name] = {
      thresholds,
      off,
      confidence: options.confidence,
      strict: options.strict,
      severity: options.severity,
    };
  }
  return parsed;
});

function metricAdvice(name: string): string {
  const known = metricNames({ trialsPerTask: 4, scores: [] });
  const match =
    known.find((candidate) => candidate === `${name}.mean`) ?? nearest(name, known) ?? nearest(`valid_${name}`, known);
  return match
    ? `Did you mean "${match}"?`
    : '`trajectory-gate docs metrics` lists the metrics; your own are "scores.<name>".';
}

export const DEFAULT_METRIC = "valid_success_rate";
const DEFAULT_DROP: Threshold = { kind: "max_drop", value: 0.02, relative: false };

/** Whether the gate set this threshold, and the config did not. */
export function isDefault(threshold: Threshold): boolean {
  return threshold === DEFAULT_DROP;
}

/** Every slice is held to its baseline's valid success rate, unless it says `max_drop: false`. */
export function withDefaultLimits(table: Readonly<Record<string, Limits>>): Record<string, Limits> {
  const { [DEFAULT_METRIC]: given, ...others } = table;
  const limits = given ?? { thresholds: [], off: [], confidence: undefined, strict: false, severity: "fail" };
  const settled = limits.off.includes("max_drop") || limits.thresholds.some(({ kind }) => kind === "max_drop");
  return {
    [DEFAULT_METRIC]: settled ? limits : { ...limits, thresholds: [...limits.thresholds, DEFAULT_DROP] },
    ...others,
  };
}
