import { firstWhere, isRecord } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import { contentOf, Redactor } from "../redact/secrets.ts";
import { quote } from "../model/text.ts";
import type { FailureClass, SideEffect, Step, StepType, Trial } from "../model/trial.ts";
import { type ErrorReading, errorText, readError, reportsError } from "./call-errors.ts";
import { parseIfJson, textOf } from "../model/json-value.ts";
import type { Truth } from "./truth.ts";

export type ToolClass = "read" | "control" | "draft" | "write";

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
  /** Whether a name or glob from the config means this tool. */
  readonly isNamed: (pattern: string) => boolean;
}

const UNREAD = Symbol("unread");
const NO_RESULT = { undecided: "its result was not recorded" };

/** A step as rules see it. Arguments and results are parsed on first use, since most never are. */
export class StepView {
  readonly raw: Step;
  readonly view: TrialView;
  readonly kind: StepKind;
  #args: unknown = UNREAD;
  #result: unknown = UNREAD;
  #succeeded: Truth | undefined;
  #error: ErrorReading | undefined;
  #signature: string | undefined;

  constructor(raw: Step, view: TrialView, kind: StepKind) {
    this.raw = raw;
    this.view = view;
    this.kind = kind;
  }

  /** Undefined when they were hashed or are not JSON. */
  get args(): unknown {
    if (this.#args === UNREAD) {
      const { args, type, recorded } = this.raw;
      const none = type === "tool_call" && (args == null || args === "") && recorded?.args_hash === undefined;
      const parsed = none ? {} : parseIfJson(args);
      this.#args = typeof parsed === "string" && parsed.trimStart().startsWith("{") ? undefined : parsed;
    }
    return this.#args;
  }

  get result(): unknown {
    if (this.#result === UNREAD) this.#result = parseIfJson(this.raw.result);
    return this.#result;
  }

  /** What was said; for a call, its result as text. */
  get text(): string | undefined {
    return this.raw.result === undefined ? this.raw.text : textOf(this.raw.result);
  }

  /** Equal for two calls of one tool with equal arguments. */
  get signature(): string {
    const { recorded, args } = this.raw;
    return (this.#signature ??= `${this.kind.identity}\0${recorded?.args_hash ?? canonical(this.args ?? args)}`);
  }

  get succeeded(): Truth {
    if (this.#succeeded === undefined) {
      // The tool's `failed` expression may mention `ok`, which then means what the result alone says.
      this.#succeeded = this.#succeededByRecord();
      if (this.#succeeded === true && this.raw.ok === undefined && this.kind.traits?.failed) {
        const failed = this.kind.traits.failed(this);
        this.#succeeded =
          typeof failed === "boolean" ? !failed : { undecided: `its tool's \`failed\` expression ${failed.undecided}` };
      }
    }
    return this.#succeeded;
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
    return (declared ?? this.error.ambiguous) ? "unknown" : "definitely_not_applied";
  }

  /** For messages: "`create_refund` at step 3". */
  get label(): string {
    const { tool, role, type, index } = this.raw;
    return `${tool === undefined ? `the ${role ? `${role}'s message` : type}` : quote(tool)} at step ${index}`;
  }

  precedes(other: StepView): boolean {
    return this.raw.end < other.raw.start;
  }

  #succeededByRecord(): Truth {
    const { ok, type, result, recorded } = this.raw;
    if (ok !== undefined || type !== "tool_call") return ok ?? true;
    if (result !== undefined) return !reportsError(result, () => this.result);
    if (recorded?.side_effect === "definitely_applied") return true;
    return recorded?.authorization === "denied" || recorded?.side_effect === "not_started" ? false : NO_RESULT;
  }

  #readError(): ErrorReading {
    const { error, authorization } = this.raw.recorded ?? {};
    const inferred = readError(`${error?.message ?? ""} ${errorText(this.result)}`.trim());
    const stated: FailureClass | undefined = error?.class ?? (authorization === "denied" ? "policy_denial" : undefined);
    if (stated === undefined || stated === inferred.class) return inferred;
    return { ...inferred, class: stated, ambiguous: ["timeout", "transport", "provider", "unknown"].includes(stated) };
  }
}

/** A trial as rules see it. */
export class TrialView {
  readonly trial: Trial;
  /** Sorted by start. Empty when the trial has no trajectory. */
  readonly steps: readonly StepView[];
  readonly calls: readonly StepView[];
  readonly #privateFields: readonly string[] | undefined;
  #redactor: Redactor | undefined;

  constructor(trial: Trial, kinds: { of(step: Step): StepKind }, privateFields?: readonly string[]) {
    this.#privateFields = privateFields;
    this.trial = trial;
    const steps = trial.trajectory?.steps ?? [];
    this.steps = steps.map((step) => new StepView(step, this, kinds.of(step)));
    this.calls = this.steps.filter((step) => step.raw.type === "tool_call");
  }

  /** Made on first use, since most trials are never shown. */
  get redactor(): Redactor {
    return (this.#redactor ??= new Redactor(contentOf(this.trial), { fields: this.#privateFields }));
  }

  /** The start of a value from this trial, fit to be shown. */
  snippet(value: unknown, length: number): string {
    return this.redactor.snippet(value, length);
  }
}

/** In steps sorted by start, the index of the first that starts after `position`. */
export function firstStartingAfter(steps: readonly StepView[], position: number): number {
  return firstWhere(0, steps.length, (at) => steps[at]!.raw.start > position);
}

export function argsOf(step: StepView): Readonly<Record<string, unknown>> | undefined {
  return isRecord(step.args) ? step.args : undefined;
}
