import { isRecord } from "../model/collections.ts";
import { snippet } from "../redact/secrets.ts";
import { parseIfJson } from "../model/json-value.ts";

/** Why a trial has no verdict. Each has its own way out. */
export type Cause =
  | "undecided"
  | "undecided-without-request"
  | "unanswered"
  | "too-long"
  | "incomplete"
  | "unrecorded"
  | "no-request"
  | "selection";

/** A grader's answer to one request. Null is unknown. */
export interface Answer {
  readonly score: boolean | null;
  /** Redacted and short. */
  readonly reason: string;
  readonly steps: readonly number[];
  /** Of an unknown that is not the model's own answer. */
  readonly cause?: Cause;
}

const REASON_LENGTH = 600;
const SCORES = new Map([
  ["pass", true],
  ["fail", false],
  ["unknown", null],
]);

/** Undefined for a verdict. */
export function causeOf({ score, cause = "undecided" }: Answer): Cause | undefined {
  return score === null ? cause : undefined;
}

export function unknown(reason: string, cause?: Cause): Answer {
  return { score: null, reason: snippet(reason, REASON_LENGTH), steps: [], ...(cause && { cause }) };
}

/** Reads the first choice of a chat completion. Anything short of a whole, unambiguous verdict is unknown. */
export function readChoice(choice: Readonly<Record<string, unknown>>): Answer {
  const { content, refusal } = isRecord(choice.message) ? choice.message : {};
  if (typeof refusal === "string" && refusal !== "") return unknown(`The model refused: ${refusal}`);
  const ending = choice.finish_reason ?? "stop";
  if (ending !== "stop") return unknown(`The reply was cut short, with the finish reason ${JSON.stringify(ending)}.`);
  const text = typeof content === "string" ? content.trim() : "";
  // Some servers fence their JSON. Prose around it is not searched, since it may quote a verdict from the trace.
  const reply = parseIfJson(/^```(?:json)?\s*([^]*)```$/i.exec(text)?.[1] ?? text);
  const { verdict, reason, steps } = isRecord(reply) ? reply : {};
  const score = typeof verdict === "string" ? SCORES.get(verdict.trim().toLowerCase()) : undefined;
  // JSON.parse would keep the last of two verdicts.
  if (score === undefined || text.match(/(?<!\\)"verdict"\s*:/g)?.length !== 1)
    return unknown("The reply is not a JSON object with one verdict of pass, fail or unknown.");
  return {
    score,
    reason: typeof reason === "string" ? snippet(reason, REASON_LENGTH) : "",
    steps: Array.isArray(steps) ? steps.filter((step) => Number.isInteger(step)) : [],
  };
}
