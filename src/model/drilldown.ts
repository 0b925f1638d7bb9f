import type { Finding, Verdict } from "./report.ts";
import { printable, quote, shorten } from "./text.ts";
import type { StepType } from "./trial.ts";

export type Side = "baseline" | "candidate";

/** In JSON, a whole number that parsing may round. Such a text is shown as it was recorded. */
export const LONG_NUMBER = /(?:^|[:,[])\s*-?\d{16}/;

/** What a step says, redacted. */
export interface StepText {
  readonly type: StepType;
  /** A call's tool, a message's role, or else the type. */
  readonly name: string;
  /** A call's arguments, or what was said. */
  readonly text: string;
  /** Only a call has one. */
  readonly result?: string;
}

export interface StepMark {
  /** Such as "retries step 2" or "effect unknown". */
  readonly text: string;
  /** It tells of something that went wrong. */
  readonly warns?: true;
}

/** One step for a reader, with what the gate saw in it. */
export interface ShownStep extends StepText {
  readonly step: number;
  readonly marks: readonly StepMark[];
  readonly failed?: true;
  /** The argument that is its idempotency key, and so differs between any two trials. */
  readonly key?: string;
  /** Only the start of its text or result is here. */
  readonly cut?: true;
  /** How many steps were left out just before this one. */
  readonly skipped?: number;
}

export interface ShownTrial {
  /** The file, and the line in it. */
  readonly source: string;
  /** The harness's own words on why it failed. */
  readonly reason?: string;
  readonly findings: readonly Finding[];
  readonly steps: readonly ShownStep[];
  readonly cost_usd: number | null;
  readonly duration_ms: number | null;
}

/** A step on one line, with at most `width` characters a part. */
export function stepLine({ type, name, text, result = "" }: StepText, width: number): string {
  const part = (whole: string) => printable(shorten(whole, width));
  return type === "tool_call" ? `${part(name)} ${part(text)} → ${part(result)}` : `${name}: ${part(text)}`;
}

const FINDING_WORDS = { fail: "Broke", warn: "Warning from", inconclusive: "Cannot decide" };

export function findingText({ status, rule, message }: Finding): string {
  return `${FINDING_WORDS[status]} ${quote(rule)}: ${message}`;
}

/** How a trial ended, worst first. */
export const OUTCOMES = [
  "corrupt success",
  "broke a rule, with no outcome",
  "failed",
  "inconclusive",
  "inconclusive, with no outcome",
  "kept the rules, with no outcome",
  "valid success",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf({ success, verdict }: { success: boolean | null; verdict: Verdict }): Outcome {
  if (verdict === "pass") return success === null ? "kept the rules, with no outcome" : "valid success";
  if (verdict === "inconclusive") return success === null ? "inconclusive, with no outcome" : "inconclusive";
  return success === true ? "corrupt success" : success === false ? "failed" : "broke a rule, with no outcome";
}
