import { parseTime } from "../../model/days.ts";
import type { UntypedSpan, Usage } from "../../model/trial.ts";
import type { Turn } from "../messages/turn.ts";
import { perKey } from "./per-key.ts";

export interface ToolRun {
  readonly tool: string;
  readonly id?: string;
  readonly args: unknown;
  readonly result: unknown;
  /** Present when the call failed, though it may be empty. */
  readonly error?: string;
  /** Its span ended though the tool did not return: it stopped to ask for approval, or its result is to come from elsewhere. */
  readonly state?: "awaits-approval" | "deferred";
}

/** What the gate keeps of a span, whichever tracer wrote it. Times are nanoseconds since 1970. */
export interface Span {
  readonly id: string;
  readonly parentId: string | undefined;
  readonly start: bigint;
  readonly end: bigint | undefined;
  /** `model` is one request to a model. The calls of a `turn` were asked for together. A `grader` is not the agent. */
  readonly kind?: "model" | "agent" | "turn" | "grader";
  /** Whether its parent is in the same process, and so should be in the trace. Undefined when that is not known. */
  readonly parentIsLocal?: boolean;
  /** Its tracer says that it is the top of what was exported, so its parent was left out on purpose. */
  readonly isMarkedRoot?: boolean;
  /** The spans that its tracer says are inside it. */
  readonly childIds?: readonly string[];
  /** It ended in an error. */
  readonly failed?: boolean;
  readonly call?: ToolRun;
  /** Present when its tracer does not say what it is, so it may be a tool's. */
  readonly untyped?: UntypedSpan;
  /** The tools that an agent's provider runs for it, with no span for any of them. */
  readonly hostedTools?: readonly string[];
  /** One of them is an MCP server, whose tools may have any name. */
  readonly hasHostedServer?: boolean;
  /** A request whose reply was not kept. An empty reply is no such thing. */
  readonly lacksReply?: boolean;
  /** A request whose model, by its stated reason for stopping, asked for a tool. */
  readonly announcesCall?: boolean;
  /** A request's stated reasons for stopping, as they were recorded. */
  readonly finish?: unknown;
  /** A request whose reply was kept, and holds nothing. */
  readonly hasEmptyReply?: boolean;
  readonly event?:
    | { readonly type: "handoff"; readonly to: string }
    | { readonly type: "guardrail"; readonly name: string; readonly status: "passed" | "blocked" };
  /** Why a call may be missing from it. */
  readonly gap?: string;
  readonly input?: readonly Turn[];
  readonly output?: readonly Turn[];
  readonly model?: string;
  readonly tokens?: number;
  /** What `tokens` is the sum of, in any API's spelling. */
  readonly usage?: Usage["counts"];
  readonly costUsd?: number;
}

export const NS_PER_MS = 1_000_000n;

/** About the year 10000. Far beyond it, `Date` throws. */
const LAST_DATE_NS = 2.5e20;

/** An ISO time as its minute, its seconds, their fraction and its zone. One with no seconds is whole in the first. */
const ISO_TIME = /^(\d{4}-(?:\d\d-\d\d[T ]\d\d:\d\d(?=:[0-5]\d(?!:))|[^.]+))(?::(\d\d))?(?:\.(\d+))?(.*)$/;

/** Parsing a date is slow, and the spans of a run share few minutes. */
const minuteAt = perKey((text) => nanoseconds(parseTime(text), 1e6));

/** An ISO time, `[seconds, nanoseconds]`, or a number whose unit is told by its size unless it is given. */
export function nanoseconds(value: unknown, nsPerUnit?: number): bigint | undefined {
  if (Array.isArray(value)) {
    const [seconds, rest] = [nanoseconds(value[0], 1e9), nanoseconds(value[1], 1)];
    return seconds === undefined || rest === undefined ? undefined : seconds + rest;
  }
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const text = String(value);
  const isDigits = text !== "" && !/\D/.test(text);
  // As OTLP writes every time.
  if (nsPerUnit === 1 && isDigits && text.length <= 20) return BigInt(value);
  const [, minute, seconds = "0", fraction = "", zone] = ISO_TIME.exec(text) ?? [];
  if (minute !== undefined) {
    const whole = minuteAt(minute + zone);
    const rest = Number(seconds) * 1e9 + Number(fraction.slice(0, 9)) * 10 ** Math.max(0, 9 - fraction.length);
    return whole === undefined ? undefined : whole + BigInt(rest);
  }
  const size = value === "" ? Number.NaN : Number(value);
  if (!Number.isFinite(size)) return undefined;
  const unit = nsPerUnit ?? (size > 1e17 ? 1 : size > 1e14 ? 1e3 : size > 1e11 ? 1e6 : 1e9);
  const whole = isDigits ? BigInt(value) : BigInt(Math.floor(size));
  if (Math.abs(size * unit) > LAST_DATE_NS) return undefined;
  return whole * BigInt(unit) + BigInt(Math.round((size - Math.floor(size)) * unit));
}

export function milliseconds(ns: bigint): number {
  const small = Number(ns);
  // Most are times within a trace, and dividing a bigint is slow.
  if (Number.isSafeInteger(small)) return (small - (small % 1e6)) / 1e6 + (small % 1e6) / 1e6;
  return Number(ns / NS_PER_MS) + Number(ns % NS_PER_MS) / 1e6;
}

export function compareTimes(a: bigint, b: bigint): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
