import * as z from "zod";
import { type Bundle, differingComponents, isMeasuring } from "../model/bundle.ts";
import { isRecord } from "../model/collections.ts";

const bundle = z.record(z.string(), z.object({ version: z.string().optional(), digest: z.string().optional() }));
const run = z.object({ bundle, bundle_digest: z.string().nullable() });
const figure = z.number().nullable();
const metrics = z.record(z.string(), z.object({ value: figure, numerator: figure, denominator: figure }));

const count = z.number();
const behaviour = z.object({
  trials: count.positive(),
  no_call: count,
  hands_over: count,
  same_reply: figure,
  apologises: count,
  tools: z.array(z.object({ tool: z.string(), trials: count, first: count })),
  forbidden: z.array(z.object({ stage: z.string(), trials: count })),
});

/** What a promotion reads of a `check` report. */
const reportSchema = z.object({
  version: z.literal(1),
  verdict: z.enum(["pass", "fail", "inconclusive"]),
  checks: z
    .array(
      z.object({
        slice: z.string().nullable(),
        name: z.string(),
        status: z.enum(["pass", "warn", "fail", "inconclusive", "skipped"]),
        reason: z.string(),
        comparison: z.object({ finding: z.string() }).optional(),
      }),
    )
    .min(1),
  rules: z.record(z.string(), z.object({ waived: z.number() })),
  slices: z.record(
    z.string(),
    z.object({ critical: z.boolean(), candidate: z.object({ trials: z.number(), metrics }).optional() }),
  ),
  candidate: run.extend({
    digest: z.string().optional(),
    trials: z.number().optional(),
    files: z.array(z.object({ file: z.string() })).optional(),
    started_at: z.iso.datetime().nullish(),
    no_reply_rate: z.number().optional(),
    behaviour: behaviour.optional(),
    suite_bundles: z.array(z.object({ bundle })),
  }),
  baselines: z.array(run),
  spending: z.object({ full: z.boolean() }).optional(),
  config: z.object({ digest: z.string() }),
});

/** The offline evidence for a bundle. */
export interface Release extends z.output<typeof reportSchema> {
  /** Its file, or its workflow run. */
  readonly name: string;
  /** When its evals ran, if that is known. */
  readonly ranAtMs: number | undefined;
}

/** Why there is no release to go by. */
export type MissingRelease =
  | { readonly problem: "absent" | "unreadable" | "not-json" | "promotion-report"; readonly name: string }
  | { readonly problem: "not-a-report"; readonly name: string; readonly field: string }
  | { readonly problem: "not-found"; readonly cause: { readonly message: string; readonly action: string } };

/** `knownTimeMs` dates a release whose trials do not record when they started. */
export function readRelease(name: string, report: unknown, knownTimeMs?: number): Release | MissingRelease {
  if (isRecord(report) && "decision" in report) return { problem: "promotion-report", name };
  const { data, error } = reportSchema.safeParse(report);
  if (error) return { problem: "not-a-report", name, field: error.issues[0]?.path.join(".") ?? "" };
  const startedAt = data.candidate.started_at;
  return { ...data, name, ranAtMs: startedAt ? Date.parse(startedAt) : knownTimeMs };
}

export type ReleaseMetrics = Readonly<z.output<typeof metrics>>;

/** What the release's evals measured in a slice. */
export function metricsOf(release: Release | MissingRelease, slice: string): ReleaseMetrics {
  return ("problem" in release ? undefined : release.slices[slice]?.candidate?.metrics) ?? {};
}

export function bundlesOf({ candidate }: Release): Bundle[] {
  return candidate.suite_bundles.map((suite) => suite.bundle);
}

/** How `seen` differs from the nearest bundle that the release tested. Production need not record a grader. */
export function departures(release: Release, seen: Bundle): { tested: Bundle; components: string[] } {
  const compared = bundlesOf(release).map((tested) => ({
    tested,
    components: differingComponents(tested, seen).filter((name) => seen[name] || !isMeasuring(name)),
  }));
  const [nearest] = compared.sort((a, b) => a.components.length - b.components.length);
  return nearest ?? { tested: {}, components: Object.keys(seen) };
}
