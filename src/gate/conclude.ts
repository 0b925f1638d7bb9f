import { isRecord } from "../model/collections.ts";
import { type Check, LAYERS, type Report, worstStatus } from "../model/report.ts";
import { findCredentials, redactCredentials } from "../model/secrets.ts";
import { headlineOf } from "./headline.ts";

/** Derives what follows from the checks. Fail outranks inconclusive, and no layer offsets another. */
export function conclude(facts: Omit<Report, "verdict" | "headline" | "layers">): Report {
  const checks = LAYERS.flatMap((layer) => facts.checks.filter((check) => check.layer === layer));
  const worst = worstStatus(checks);
  const verdict = worst === "fail" || worst === "inconclusive" ? worst : "pass";
  const layers = Object.fromEntries(
    LAYERS.map((layer) => [layer, worstStatus(checks.filter((check) => check.layer === layer))]),
  ) as Report["layers"];
  const { version, ...rest } = facts;
  const headline = headlineOf({ ...facts, checks, verdict, layers });
  // Spread twice, so that these lead the JSON and also replace those of a report that is being amended.
  const summary = { version, verdict, headline, layers } as const;
  return Object.assign({ ...summary }, rest, summary, { checks, rerun: facts.rerun && verdict !== "fail" });
}

/** A report with more checks or notes, and the verdict that follows from them. */
export function amendReport(report: Report, added: { checks?: readonly Check[]; notes?: readonly string[] }): Report {
  const checks = [...report.checks, ...redactAll(added.checks ?? [])];
  return conclude({ ...report, checks, notes: [...report.notes, ...redactAll(added.notes ?? [])] });
}

/** Excerpts are redacted as they are made. This is for a credential in a task id, a version or a file name. */
export function redactAll<T>(value: T): T {
  const text = JSON.stringify(value);
  // One scan settles nearly every report. An escape must not pass for a letter that joins a credential to its neighbour.
  if (findCredentials(text.replace(/\\[nrt"]/g, " ")).length === 0) return JSON.parse(text) as T;
  return JSON.parse(text, (_, field: unknown) => {
    if (typeof field === "string") return redactCredentials(field);
    return isRecord(field)
      ? Object.fromEntries(Object.entries(field).map(([key, item]) => [redactCredentials(key), item]))
      : field;
  }) as T;
}

/** Scanning many trials for credentials at once is far quicker than one at a time. */
const BATCH = 1000;

export function* inRedactedBatches<T, Out>(items: readonly T[], present: (item: T) => Out): Generator<Out> {
  for (let from = 0; from < items.length; from += BATCH) yield* redactAll(items.slice(from, from + BATCH).map(present));
}
