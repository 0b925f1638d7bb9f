import { whyIncomplete, whyUnrecorded, whyUnseen } from "../needs.ts";
import type { Undecided } from "../truth.ts";
import type { Unrecorded } from "../../model/trial.ts";
import type { StepView, TrialView } from "../views.ts";
import { type Evaluate, PartialList, Unknown } from "./values.ts";

// The names that expressions can use, each with its type and where its value comes from.

export const TIMESTAMP = "google.protobuf.Timestamp";

/** `trial`: it sees the whole trial; `step`: one step too; `pair`: also `subject`, the step that needs a partner. */
export type Level = "trial" | "step" | "pair";

/** `read` gives undefined for what was not recorded. */
type Fields<T> = Readonly<Record<string, readonly [type: string, read: (of: T) => unknown]>>;

export const STEP_FIELDS: Fields<StepView> = {
  tool: ["string", ({ raw }) => raw.tool ?? ""],
  args: ["dyn", (step) => step.args],
  result: ["dyn", (step) => step.result],
  text: ["string", (step) => step.text],
  ok: ["bool", ({ succeeded }) => (typeof succeeded === "boolean" ? succeeded : unknownFor(succeeded))],
  index: ["int", ({ raw }) => BigInt(raw.index)],
  time: [TIMESTAMP, ({ raw }) => dateOf(raw.timeMs)],
  step: ["map", ({ raw }) => raw.recorded ?? { type: raw.type, role: raw.role }],
};

const DETAILS = ["assertions", "tenant", "user", "initial_state", "terminal_state", "stop_reason", "review"];

export const TRIAL_FIELDS: Fields<TrialView> = {
  task_id: ["string", ({ trial }) => trial.taskId ?? trial.traceId],
  trial: ["dyn", ({ trial }) => trial.trial],
  success: ["bool", ({ trial }) => trial.success ?? undefined],
  started_at: [TIMESTAMP, ({ trial }) => dateOf(trial.startedAtMs)],
  cost_usd: ["dyn", ({ trial }) => trial.costUsd],
  duration_ms: ["dyn", ({ trial }) => trial.durationMs],
  tokens: ["dyn", ({ trial }) => trial.tokens],
  scores: ["map", ({ trial }) => trial.scores],
  fault: ["string", ({ trial }) => trial.fault],
  tool_calls: ["int", ifRecorded(["tool_calls"], (view) => BigInt(view.calls.length))],
  calls: ["list<Step>", ifRecorded(["tool_calls"], (view) => view.calls.map(stepObject))],
  steps: ["list<Step>", ifRecorded(["tool_calls", "user", "assistant"], (view) => view.steps.map(stepObject))],
  ...Object.fromEntries(DETAILS.map((name) => [name, ["dyn", ({ trial }) => trial.details?.[name]]])),
};

function unknownFor({ undecided, cause }: Undecided): Unknown {
  return new Unknown(undecided, cause);
}

/** A list that lacks a whole kind of step would read as "there was none". */
function ifRecorded(parts: readonly Unrecorded[], read: (view: TrialView) => unknown) {
  return (view: TrialView) => {
    const { trajectory } = view.trial;
    const lacking = trajectory?.unrecorded?.find((part) => parts.includes(part));
    if (lacking) return unknownFor(whyUnrecorded(lacking));
    const seen = trajectory && read(view);
    const unseen = trajectory?.unseenTools?.[0];
    const doubt = trajectory?.gap ? whyIncomplete(trajectory.gap) : unseen && whyUnseen(unseen);
    if (!doubt) return seen;
    return Array.isArray(seen) ? new PartialList(seen, doubt.undecided, doubt.cause) : unknownFor(doubt);
  };
}

/** A step or a trial as a value. Its fields are read only when asked for. */
export class LazyObject<T> {
  readonly #fields: Fields<T>;
  readonly #of: T;

  constructor(fields: Fields<T>, of: T) {
    this.#fields = fields;
    this.#of = of;
  }

  get(name: string): unknown {
    return Object.hasOwn(this.#fields, name) ? this.#fields[name]![1](this.#of) : undefined;
  }
}

function stepObject(step: StepView): LazyObject<StepView> {
  return new LazyObject(STEP_FIELDS, step);
}

function dateOf(ms: number | undefined): Date | undefined {
  return ms === undefined ? undefined : new Date(ms);
}

type Variables = Readonly<Record<string, readonly [type: string, evaluate: Evaluate]>>;

const OF_TRIAL: Variables = {
  tags: ["map", ({ view }) => view.trial.tags],
  suite: ["string", ({ view }) => view.trial.suite ?? ""],
  trial: ["Trial", ({ view }) => new LazyObject(TRIAL_FIELDS, view)],
};

const OF_STEP: Variables = Object.fromEntries(
  Object.entries(STEP_FIELDS).map(([name, [type, read]]) => {
    const evaluate: Evaluate = ({ step }) => {
      const value = read(step!);
      return value === undefined ? new Unknown(whyMissing(name)) : value;
    };
    return [name, [type, evaluate]];
  }),
);

function whyMissing(name: string): string {
  return name === "args" ? "the arguments were not recorded as JSON" : `the ${name} was not recorded`;
}

export const VARIABLES: Readonly<Record<Level, Variables>> = {
  trial: OF_TRIAL,
  step: { ...OF_TRIAL, ...OF_STEP },
  pair: { ...OF_TRIAL, ...OF_STEP, subject: ["Step", ({ subject }) => stepObject(subject!)] },
};
