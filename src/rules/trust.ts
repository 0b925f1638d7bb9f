// `ok` and `failed` tell how a call went. An approval that says no went well too, so they seldom settle its answer.
import { isRecord } from "../model/collections.ts";
import { statusOf } from "../trajectory/result-status.ts";
import type { StepView } from "../trajectory/views.ts";
import { unwrapped } from "./plain-yes.ts";

/** What the record or the tool's `failed` vouches for, in a step that succeeded. */
export function trustIn({ raw, kind: { traits, results }, result, text }: StepView): "answer" | "call" | undefined {
  if (raw.ok && !raw.flaggedFine) return "call";
  const failed = traits?.failedSource;
  if (failed === undefined) return undefined;
  const hasFields = isRecord(unwrapped(result));
  // Such a tool throws for a no.
  if (failed === "false") return hasFields ? "call" : "answer";
  const status = statusOf(result, results);
  if (status === undefined) return (result == null || !text?.trim()) && failed.includes("!ok") ? "answer" : undefined;
  // The line that a finding offers excuses one sign. A word that it excuses may stand beside a field that says no.
  const test = typeof status === "object" ? status.test : undefined;
  return test !== undefined && failed.includes(test) && (!hasFields || test.startsWith("has(")) ? "answer" : "call";
}
