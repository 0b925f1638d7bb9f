import { type Check, LAYERS, type Report, worstStatus } from "../model/report.ts";
import { redactAll } from "../redact/outputs.ts";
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
