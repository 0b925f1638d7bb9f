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
  ["passed", true],
  ["fail", false],
  ["failed", false],
  ["unknown", null],
]);

/** Undefined for a verdict. */
export function causeOf({ score, cause = "undecided" }: Answer): Cause | undefined {
  return score === null ? cause : undefined;
}

export function unknown(reason: string, cause?: Cause): Answer {
  return { score: null, reason: snippet(reason, REASON_LENGTH), steps: [], ...(cause && { cause }) };
}

/** Providers have many words for a reply that ended well, and few for one that did not. */
const CUT_SHORT = /length|max.?tokens|filter|safety|sensitive|recitation|refus/i;
const END_OF_THOUGHT = /<\/(?:think|thinking|thought|reasoning)>|\[\/THINK\]/gi;
const START_OF_THOUGHT = /^(?:<(?:think|thinking|thought|reasoning)>|\[THINK\])/i;

/**
 * Reads the first choice of a chat completion. Anything short of a whole, unambiguous verdict is unknown.
 * `record` is what the model was asked about.
 */
export function readChoice(choice: Readonly<Record<string, unknown>>, record: string): Answer {
  const { content, refusal } = isRecord(choice.message) ? choice.message : {};
  if (typeof refusal === "string" && refusal !== "") return unknown(`The model refused: ${refusal}`);
  const ending = choice.finish_reason;
  if (typeof ending === "string" && CUT_SHORT.test(ending))
    return unknown(`The reply was cut short, with the finish reason ${JSON.stringify(ending)}.`);
  const text = textOf(content).trim();
  // An overloaded server can answer 200 with nothing. The model has not been heard, so this is not kept.
  if (text === "") return unknown("The reply is empty.", "unanswered");
  const reply = objectIn(text, /verdict/i.test(record));
  const { verdict, reason, steps } = Object.fromEntries(
    Object.entries(reply ?? {}).map(([key, value]) => [key.toLowerCase(), value]),
  );
  const score = typeof verdict === "string" ? SCORES.get(verdict.trim().toLowerCase().replace(/\.$/, "")) : undefined;
  if (score === undefined) return unknown("The reply is not a JSON object with one verdict of pass, fail or unknown.");
  const cited: unknown[] = Array.isArray(steps) ? steps : [];
  return {
    score,
    reason: typeof reason === "string" ? snippet(reason, REASON_LENGTH) : "",
    steps: cited
      .filter((step) => Number.isInteger(step) || (typeof step === "string" && /^\d+$/.test(step)))
      .map(Number),
  };
}

/** Content may come in parts, of which some are the model's reasoning. */
function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).join("");
  return isRecord(content) && /^(output_)?text$/.test(String(content.type)) && !content.thought
    ? textOf(content.text)
    : "";
}

/**
 * The one object with a verdict, after any reasoning. Prose around it may be quoting the trace,
 * so it is allowed only when the trace has no verdict to quote, and the object has lines of its own.
 */
function objectIn(text: string, mayQuote: boolean) {
  // Some chat templates open the reasoning themselves, so only its end is in the reply.
  const ends = [...text.matchAll(END_OF_THOUGHT)].map((end) => end.index + end[0].length);
  if (ends.length === 0 && START_OF_THOUGHT.test(text)) return undefined;
  const [whole, afterFirst, afterLast] = [0, ends[0], ends.at(-1)].map((start) => text.slice(start).trim());
  const unfenced = (part: string) => /^```(?:json)?([^]*)```$/i.exec(part)?.[1]?.trim() ?? part;
  const [start, end] = [afterLast!.search(/^\{/m), afterLast!.lastIndexOf("}")];
  const readings = [whole!, afterFirst!, afterLast!].map((part) => [part, unfenced(part)] as const);
  if (!mayQuote && start >= 0) readings.push([afterLast!, afterLast!.slice(start, end + 1)]);
  for (const [part, json] of readings) {
    const reply = parseIfJson(json);
    // JSON.parse would keep the last of two verdicts.
    if (isRecord(reply)) return part.match(/(?<!\\)"verdict"\s*:/gi)?.length === 1 ? reply : undefined;
  }
  return undefined;
}
