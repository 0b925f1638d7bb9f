import { Environment } from "@marcbachmann/cel-js";
import { RE2JS } from "re2js";
import { parseTime } from "../formats/fields.ts";
import { entryOf, sumOf } from "../model/collections.ts";
import { forCel } from "./json-value.ts";
import type { StepView, Trace } from "./trace.ts";

// What expressions can see. A getter that gives undefined makes the expression undecided.

const TIMESTAMP = "google.protobuf.Timestamp";

/** `trial`: it sees the whole trial; `step`: one step too; `pair`: also the `subject` that the step is sought for. */
export type Level = "trial" | "step" | "pair";

const STEP_FIELDS = {
  tool: "string",
  args: "dyn",
  result: "dyn",
  text: "string",
  ok: "bool",
  index: "int",
  time: TIMESTAMP,
  step: "map",
};

const DETAILS = ["assertions", "tenant", "user", "initial_state", "terminal_state", "stop_reason", "review"];

const TRIAL_FIELDS: Readonly<Record<string, readonly [type: string, read: (trace: Trace) => unknown]>> = {
  task_id: ["string", ({ trial }) => trial.taskId ?? trial.traceId],
  trial: ["dyn", ({ trial }) => trial.trial],
  success: ["bool", ({ trial }) => trial.success ?? undefined],
  started_at: [TIMESTAMP, ({ trial }) => dateOf(trial.startedAtMs)],
  cost_usd: ["dyn", ({ trial }) => trial.costUsd],
  duration_ms: ["dyn", ({ trial }) => trial.durationMs],
  tokens: ["dyn", ({ trial }) => trial.tokens],
  scores: ["map", ({ trial }) => forCel(trial.scores)],
  fault: ["string", ({ trial }) => trial.fault],
  tool_calls: ["int", (trace) => trace.trial.trajectory && BigInt(trace.calls.length)],
  calls: ["list<Step>", (trace) => trace.trial.trajectory && trace.calls.map((call) => new Scope(trace, call))],
  steps: ["list<Step>", (trace) => trace.trial.trajectory && trace.steps.map((step) => new Scope(trace, step))],
  ...Object.fromEntries(DETAILS.map((name) => [name, ["dyn", ({ trial }) => forCel(trial.details?.[name])]])),
};

class TrialScope {
  readonly trace: Trace;
  constructor(trace: Trace) {
    this.trace = trace;
  }
}
for (const [name, [, read]] of Object.entries(TRIAL_FIELDS)) {
  Object.defineProperty(TrialScope.prototype, name, {
    get(this: TrialScope) {
      return read(this.trace);
    },
  });
}

export class Scope {
  readonly #trace: Trace;
  readonly #view: StepView | undefined;
  readonly #subject: StepView | undefined;

  constructor(trace: Trace, view?: StepView, subject?: StepView) {
    this.#trace = trace;
    this.#view = view;
    this.#subject = subject;
  }

  get tags(): unknown {
    return this.#trace.tags;
  }
  get suite(): string {
    return this.#trace.trial.suite ?? "";
  }
  get trial(): TrialScope {
    return new TrialScope(this.#trace);
  }
  get subject(): Scope | undefined {
    return this.#subject && new Scope(this.#trace, this.#subject);
  }
  get tool(): string {
    return this.#view?.raw.tool ?? "";
  }
  get args(): unknown {
    return forCel(this.#view?.args, this.#view?.raw.args);
  }
  get result(): unknown {
    return forCel(this.#view?.result, this.#view?.raw.result);
  }
  get text(): string | undefined {
    return this.#view?.text;
  }
  get ok(): boolean | undefined {
    const succeeded = this.#view?.succeeded;
    return typeof succeeded === "boolean" ? succeeded : undefined;
  }
  get index(): bigint | undefined {
    return this.#view && BigInt(this.#view.raw.index);
  }
  get time(): Date | undefined {
    return dateOf(this.#view?.raw.timeMs);
  }
  get step(): unknown {
    return forCel(this.#view?.raw.recorded ?? { type: this.#view?.raw.type, role: this.#view?.raw.role });
  }
}

function dateOf(ms: number | undefined): Date | undefined {
  return ms === undefined ? undefined : new Date(ms);
}

/** The names that an expression of each level may use, for suggestions. */
export const NAMES = {
  trial: ["tags", "suite", "trial"],
  step: Object.keys(STEP_FIELDS),
  trialFields: Object.keys(TRIAL_FIELDS),
};

/**
 * cel-js cannot replace a built-in, so expressions are rewritten to call ours. Its `matches` backtracks without limit;
 * its `timestamp` refuses Python's microseconds and reads a time with no zone as local.
 */
export const REPLACED_FUNCTIONS = { matches: "re2Test", timestamp: "isoTimeOf" } as const;

const patterns = new Map<string, RE2JS>();

/** Throws for a pattern that RE2 does not accept. */
export function compilePattern(pattern: string): RE2JS {
  // Patterns can be built from a trace, so the cache has a bound.
  if (patterns.size > 1000) patterns.clear();
  return entryOf(patterns, pattern, () => RE2JS.compile(pattern));
}

/** Loops inside loops over a long trial would otherwise run for hours. */
const MOST_ITERATIONS = 2_000_000;
let iterations = 0;

/** Starts the count of an evaluation's iterations. */
export function resetCost(): void {
  iterations = 0;
}

/** Expressions are rewritten to pass what they loop over through here. */
function charge(items: object): object {
  iterations += Array.isArray(items) ? items.length : items instanceof Map ? items.size : Object.keys(items).length;
  if (iterations > MOST_ITERATIONS) throw new Error("it loops past the limit of 2,000,000 items");
  return items;
}

function timestampOf(ms: number): Date {
  if (Number.isNaN(ms)) throw new Error("timestamp() needs a time in ISO 8601 form");
  return new Date(ms);
}

function trialEnvironment(): Environment {
  const trialFields = Object.fromEntries(Object.entries(TRIAL_FIELDS).map(([name, [type]]) => [name, type]));
  const environment = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true })
    .registerType("Step", { ctor: Scope, fields: STEP_FIELDS })
    .registerType("Trial", { ctor: TrialScope, fields: trialFields })
    .registerVariable("tags", "map")
    .registerVariable("suite", "string")
    .registerVariable("trial", "Trial")
    .registerFunction("string.re2Test(string): bool", (text: string, re: string) => compilePattern(re).test(text))
    .registerFunction(`isoTimeOf(string): ${TIMESTAMP}`, (text: string) => timestampOf(parseTime(text)))
    .registerFunction(`isoTimeOf(int): ${TIMESTAMP}`, (seconds: bigint) => timestampOf(Number(seconds) * 1000))
    .registerFunction(`isoTimeOf(double): ${TIMESTAMP}`, (seconds: number) => timestampOf(seconds * 1000))
    .registerFunction("list<T>.charged(): list<T>", charge)
    .registerFunction("map.charged(): dyn", charge)
    .registerFunction("list.sum(): dyn", (items: unknown[]) => sumOf(items, numberOf));
  // JSON's numbers are all doubles, and people write `args.amount * 2`.
  const arithmetic: Record<string, (a: number, b: number) => number> = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => a / b,
    "%": (a, b) => a % b,
  };
  for (const [operator, apply] of Object.entries(arithmetic)) {
    for (const operands of [`double ${operator} int`, `int ${operator} double`]) {
      environment.registerOperator(`${operands}: double`, (a: unknown, b: unknown) => apply(Number(a), Number(b)));
    }
  }
  return environment;
}

function numberOf(value: unknown): number {
  if (typeof value !== "number" && typeof value !== "bigint") throw new Error("sum() needs a list of numbers");
  return Number(value);
}

const environments = new Map<Level, Environment>();

export function environmentOf(level: Level): Environment {
  return entryOf(environments, level, () => {
    if (level === "trial") return trialEnvironment();
    if (level === "pair") return environmentOf("step").clone().registerVariable("subject", "Step");
    const environment = environmentOf("trial").clone();
    for (const [name, type] of Object.entries(STEP_FIELDS)) environment.registerVariable(name, type);
    return environment;
  });
}
