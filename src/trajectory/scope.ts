import { Environment } from "@marcbachmann/cel-js";
import { parseTime } from "../model/days.ts";
import { entryOf, sumOf } from "../model/collections.ts";
import { forCel } from "../model/json-value.ts";
import { compilePattern } from "./patterns.ts";
import type { StepView, TrialView } from "./views.ts";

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

const TRIAL_FIELDS: Readonly<Record<string, readonly [type: string, read: (view: TrialView) => unknown]>> = {
  task_id: ["string", ({ trial }) => trial.taskId ?? trial.traceId],
  trial: ["dyn", ({ trial }) => trial.trial],
  success: ["bool", ({ trial }) => trial.success ?? undefined],
  started_at: [TIMESTAMP, ({ trial }) => dateOf(trial.startedAtMs)],
  cost_usd: ["dyn", ({ trial }) => trial.costUsd],
  duration_ms: ["dyn", ({ trial }) => trial.durationMs],
  tokens: ["dyn", ({ trial }) => trial.tokens],
  scores: ["map", ({ trial }) => forCel(trial.scores)],
  fault: ["string", ({ trial }) => trial.fault],
  tool_calls: ["int", (view) => view.trial.trajectory && BigInt(view.calls.length)],
  calls: ["list<Step>", (view) => view.trial.trajectory && view.calls.map((call) => new Scope(view, call))],
  steps: ["list<Step>", (view) => view.trial.trajectory && view.steps.map((step) => new Scope(view, step))],
  ...Object.fromEntries(DETAILS.map((name) => [name, ["dyn", ({ trial }) => forCel(trial.details?.[name])]])),
};

class TrialScope {
  readonly view: TrialView;
  constructor(view: TrialView) {
    this.view = view;
  }
}
for (const [name, [, read]] of Object.entries(TRIAL_FIELDS)) {
  Object.defineProperty(TrialScope.prototype, name, {
    get(this: TrialScope) {
      return read(this.view);
    },
  });
}

export class Scope {
  readonly #view: TrialView;
  readonly #stepView: StepView | undefined;
  readonly #subject: StepView | undefined;

  constructor(view: TrialView, stepView?: StepView, subject?: StepView) {
    this.#view = view;
    this.#stepView = stepView;
    this.#subject = subject;
  }

  get tags(): unknown {
    return forCel(this.#view.trial.tags);
  }
  get suite(): string {
    return this.#view.trial.suite ?? "";
  }
  get trial(): TrialScope {
    return new TrialScope(this.#view);
  }
  get subject(): Scope | undefined {
    return this.#subject && new Scope(this.#view, this.#subject);
  }
  get tool(): string {
    return this.#stepView?.raw.tool ?? "";
  }
  get args(): unknown {
    return forCel(this.#stepView?.args, this.#stepView?.raw.args);
  }
  get result(): unknown {
    return forCel(this.#stepView?.result, this.#stepView?.raw.result);
  }
  get text(): string | undefined {
    return this.#stepView?.text;
  }
  get ok(): boolean | undefined {
    const succeeded = this.#stepView?.succeeded;
    return typeof succeeded === "boolean" ? succeeded : undefined;
  }
  get index(): bigint | undefined {
    return this.#stepView && BigInt(this.#stepView.raw.index);
  }
  get time(): Date | undefined {
    return dateOf(this.#stepView?.raw.timeMs);
  }
  get step(): unknown {
    return forCel(this.#stepView?.raw.recorded ?? { type: this.#stepView?.raw.type, role: this.#stepView?.raw.role });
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
