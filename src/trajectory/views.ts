import { type Gap, gapFor, joinGaps } from "../model/gap.ts";
import { firstWhere, isRecord } from "../model/collections.ts";
import { contentOf, Redactor } from "../redact/secrets.ts";
import { quote } from "../model/text.ts";
import {
  ARGUMENTS_NOT_RECORDED,
  type FailureClass,
  type SideEffect,
  type Step,
  type StepType,
  type Trial,
} from "../model/trial.ts";
import { type ErrorReading, errorText, readError } from "./call-errors.ts";
import { parseTime } from "../model/days.ts";
import { leavesOf, textOf } from "../model/json-value.ts";
import { callStatus, type CallStatus, isPlainSuccess, type ResultReading } from "./call-status.ts";
import type { ToolClass } from "./tool-class.ts";
import { argumentsIn, decode, isPlaceholder, meaningOf } from "./payloads.ts";
import { callInside, isRecordedInside, type Proxying } from "./proxies.ts";
import { type Envelope, readResult } from "./results.ts";
import type { Doubt } from "./text-status.ts";
import type { Truth } from "./truth.ts";

/** What the config's `tools` table says of a tool. */
export interface Tool {
  readonly class: ToolClass;
  /** Its key in the table. Undefined for an unlisted tool, which counts as a write. */
  readonly entry: string | undefined;
  readonly repeatable: boolean;
  readonly effect?: readonly string[];
  readonly idempotencyKey?: string;
  readonly reconcile?: (view: TrialView) => FollowUps;
  readonly applied?: (lookup: StepView, write: StepView) => Truth;
  readonly undo?: (view: TrialView) => FollowUps;
  readonly failed?: (step: StepView) => Truth;
  /** Its `failed`, as written. With plain `false`, whatever it returns is data. */
  readonly failedSource?: string;
  readonly ambiguous?: (step: StepView) => Truth;
}

/** The calls of one trial that could look a write up, or take it back. */
export interface FollowUps {
  /** Those that began after the write finished, and finished before `limit` began, in order. */
  after(write: StepView, limit?: StepView): Iterable<StepView>;
  serves(step: StepView, write: StepView): Truth;
}

/** What selectors pick by. All steps of one tool, role or type share one. */
export interface StepKind {
  /** Counts from 0, so that selectors can keep their answers in a list. */
  readonly id: number;
  readonly type: StepType;
  readonly role: Step["role"];
  readonly tool: string | undefined;
  /** Equal for the spellings of one tool. */
  readonly identity: string | undefined;
  readonly traits: Tool | undefined;
  readonly proxying: Proxying;
  readonly results: ResultReading;
  /** Whether a name or glob from the config means this tool. */
  readonly isNamed: (pattern: string) => boolean;
}

const UNREAD = Symbol("unread");

/** A step as rules see it. Arguments and results are parsed on first use, since most never are. */
export class StepView {
  readonly raw: Step;
  readonly view: TrialView;
  readonly kind: StepKind;
  /** Set while a rule is tried on the supposition that the step succeeded, or that it failed. */
  assumed: boolean | undefined;
  #args: unknown = UNREAD;
  #result: unknown = UNREAD;
  #envelope: Envelope | undefined;
  #status: CallStatus | undefined;
  #isPlainSuccess: boolean | undefined;
  #failed: boolean | undefined;
  #error: ErrorReading | undefined;
  #signature: string | undefined;

  constructor(raw: Step, view: TrialView, kind: StepKind) {
    this.raw = raw;
    this.view = view;
    this.kind = kind;
  }

  /** Undefined when they were hashed, hidden or cut off. */
  get args(): unknown {
    if (this.#args === UNREAD) {
      const { args, type, tool, recorded } = this.raw;
      const none = type === "tool_call" && (args == null || args === "") && recorded?.args_hash === undefined;
      this.#args = none ? {} : argumentsIn(args, tool);
    }
    return this.#args;
  }

  /** Whether the tracer kept back some of the arguments, so that two calls may only look alike. */
  get hidesArguments(): boolean {
    const { args, recorded } = this.raw;
    return recorded?.args_hash === ARGUMENTS_NOT_RECORDED || leavesOf(this.args ?? decode(args)).some(isPlaceholder);
  }

  /** Undefined when it was not recorded, or a placeholder stands for it. */
  get result(): unknown {
    this.#decodeResult();
    return this.#result;
  }

  get envelope(): Envelope | undefined {
    this.#decodeResult();
    return this.#envelope;
  }

  /** What was said; for a call, its result as text. */
  get text(): string | undefined {
    const { result, text } = this.raw;
    // An MCP result's words are in a part that has a text and a type, so most results need no parsing here.
    const isPlain =
      typeof result === "string" && (this.#isPlainSuccess || !(result.includes("type") && result.includes("text")));
    const whole = isPlain ? result : result === undefined ? text : (this.envelope?.text ?? textOf(result));
    return isPlaceholder(whole) ? undefined : whole;
  }

  /** Equal for two calls of one tool with equal arguments. */
  get signature(): string {
    const { recorded, args } = this.raw;
    return (this.#signature ??= `${this.kind.identity}\0${recorded?.args_hash ?? meaningOf(this.args ?? args)}`);
  }

  get succeeded(): Truth {
    return this.assumed ?? this.#readStatus().succeeded;
  }

  /** Whether `succeeded` is false. It is asked of every call, and is much quicker to find out. */
  get failed(): boolean {
    if (this.assumed !== undefined || this.#status || this.isPlainSuccess) return this.succeeded === false;
    return (this.#failed ??= callStatus<StepView>(this, true).succeeded === false);
  }

  /** Whether its result is plainly data, so that it succeeded and the result need not be parsed. */
  get isPlainSuccess(): boolean {
    return (this.#isPlainSuccess ??= isPlainSuccess<StepView>(this));
  }

  /** Whether it has been found to have succeeded. Unlike `succeeded`, this reads nothing. */
  get isKnownSuccess(): boolean {
    return this.#status?.succeeded === true;
  }

  /** Whether anything has yet asked how it went. */
  get wasAsked(): boolean {
    return this.#status !== undefined || this.#failed !== undefined;
  }

  /** Why its result may or may not mean failure. */
  get doubt(): Doubt | undefined {
    return this.#readStatus().doubt;
  }

  /** What `ask` answers when the step is taken to have succeeded, or to have failed. */
  assuming<T>(succeeded: boolean, ask: () => T): T {
    const before = this.assumed;
    this.assumed = succeeded;
    try {
      return ask();
    } finally {
      this.assumed = before;
    }
  }

  /** For an approval: whether its `expires_at` had passed when `step` began. */
  expiredBefore(step: StepView): boolean {
    const expiry = this.raw.type === "approval" ? this.raw.recorded?.expires_at : undefined;
    return expiry !== undefined && parseTime(expiry) < (step.raw.timeMs ?? step.view.trial.startedAtMs ?? -Infinity);
  }

  /** Only for a call that failed. */
  get error(): ErrorReading {
    return (this.#error ??= this.#readError());
  }

  get sideEffect(): SideEffect {
    if (this.raw.recorded?.side_effect) return this.raw.recorded.side_effect;
    if (this.kind.traits?.class === "read") return "definitely_not_applied";
    const { succeeded } = this;
    if (typeof succeeded !== "boolean") return "unknown";
    const declared = this.kind.traits?.ambiguous?.(this);
    if (succeeded) return declared === true ? "unknown" : "definitely_applied";
    // An `ambiguous` that cannot be decided leaves the effect unknown.
    return (declared ?? (this.error.ambiguous || this.error.unexplained)) ? "unknown" : "definitely_not_applied";
  }

  /** For messages: "`create_refund` at step 3". */
  get label(): string {
    const { tool, role, type, index } = this.raw;
    return `${tool === undefined ? `the ${role ? `${role}'s message` : type}` : quote(tool)} at step ${index}`;
  }

  precedes(other: StepView): boolean {
    return this.raw.end < other.raw.start;
  }

  #decodeResult(): void {
    if (this.#result !== UNREAD) return;
    const { value, envelope } = readResult(this.raw.result);
    this.#result = value;
    this.#envelope = envelope;
  }

  #readStatus(): CallStatus {
    return (this.#status ??= callStatus<StepView>(this));
  }

  #readError(): ErrorReading {
    const { error, authorization, side_effect: effect } = this.raw.recorded ?? {};
    const words = `${error?.message ?? ""} ${errorText(this.result)}`.trim();
    const inferred = readError(words, this.#readStatus().isDeliberate === true || effect === "not_started");
    const stated: FailureClass | undefined = error?.class ?? (authorization === "denied" ? "policy_denial" : undefined);
    if (stated === undefined) return inferred;
    const ambiguous =
      stated === inferred.class && stated !== "unknown"
        ? inferred.ambiguous
        : ["timeout", "transport", "provider", "unknown"].includes(stated);
    return { ...inferred, class: stated, ambiguous, unexplained: false };
  }
}

/** A trial as rules see it. */
export class TrialView {
  readonly trial: Trial;
  /** Sorted by start. Empty when the trial has no trajectory. */
  readonly steps: readonly StepView[];
  readonly calls: readonly StepView[];
  readonly #privateFields: readonly string[] | undefined;
  readonly #kinds: { of(step: Step): StepKind };
  readonly #opensProxies: boolean;
  #redactor: Redactor | undefined;
  #proxies: Set<string> | undefined;
  #gap: Gap | undefined;
  readonly #recorded: Trial;
  #asRecorded: TrialView | undefined;

  constructor(
    trial: Trial,
    kinds: { of(step: Step): StepKind },
    privateFields?: readonly string[],
    opensProxies = true,
  ) {
    this.#opensProxies = opensProxies;
    this.#privateFields = privateFields;
    this.#kinds = kinds;
    this.#recorded = trial;
    this.steps = trial.trajectory?.steps.map((step) => this.#viewOf(step)) ?? [];
    this.calls = this.steps.filter((step) => step.raw.type === "tool_call");
    const gap = this.#gap;
    this.trial =
      gap === undefined
        ? trial
        : { ...trial, trajectory: { ...trial.trajectory!, gap: joinGaps(trial.trajectory!.gap, gap) } };
  }

  /** The trial with each call of a proxy left as it was recorded, if one of its proxies `isMeant`. */
  asRecordedFor(isMeant: (proxy: string) => boolean): TrialView {
    if (!this.#proxies || ![...this.#proxies].some(isMeant)) return this;
    return (this.#asRecorded ??= new TrialView(this.#recorded, this.#kinds, this.#privateFields, false));
  }

  /** The calls that the agent asked for and that never ran, since their approval was denied or is still awaited. */
  get heldCalls(): StepView[] {
    const held: StepView[] = [];
    for (let at = 0; at < this.steps.length; at++) {
      const { raw } = this.steps[at]!;
      const tool = raw.type === "approval" && !raw.ok ? raw.recorded?.tool : undefined;
      if (typeof tool !== "string") continue;
      const hash = raw.args === undefined ? ARGUMENTS_NOT_RECORDED : undefined;
      const recorded = { ...raw.recorded, side_effect: "not_started", args_hash: hash } as const;
      const call: Step = { ...raw, type: "tool_call", tool, result: `(approval ${recorded.status})`, recorded };
      held.push(this.#viewOf(call));
    }
    return held;
  }

  /** Made on first use, since most trials are never shown. */
  get redactor(): Redactor {
    return (this.#redactor ??= new Redactor(contentOf(this.trial), { fields: this.#privateFields }));
  }

  /** The start of a value from this trial, fit to be shown. */
  snippet(value: unknown, length: number): string {
    return this.redactor.snippet(value, length);
  }

  /** A call of a proxy is seen as the call that it makes. */
  #viewOf(step: Step): StepView {
    const kind = this.#kinds.of(step);
    const inner = kind.proxying && this.#opensProxies ? callInside(step, kind.proxying) : undefined;
    if (inner) {
      (this.#proxies ??= new Set()).add(step.tool!);
      if ("gap" in inner) this.#gap = joinGaps(this.#gap, gapFor(inner.gap, step.start, step.end));
      else if (!isRecordedInside(this.#recorded.trajectory!.steps, inner)) return this.#viewOf(inner);
    }
    return new StepView(step, this, kind);
  }
}

/** In steps sorted by start, the index of the first that starts after `position`. */
export function firstStartingAfter(steps: readonly StepView[], position: number): number {
  return firstWhere(0, steps.length, (at) => steps[at]!.raw.start > position);
}

export function argsOf(step: StepView): Readonly<Record<string, unknown>> | undefined {
  return isRecord(step.args) ? step.args : undefined;
}
