import { outcomeOf, recordedFields, SHOWN_FIELDS } from "../model/marks.ts";
import { publicName } from "../redact/outputs.ts";
import { contentOf, Redactor } from "../redact/secrets.ts";
import type { Unrecorded } from "../model/trial.ts";
import { parseIfJson } from "../model/json-value.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";

/** A step as a grader reads it. */
export interface ShownStep {
  readonly step: number;
  readonly role?: string;
  readonly text?: string;
  readonly [field: string]: unknown;
}

/** All that a grader is told of a trial. */
export interface Transcript {
  readonly not_recorded?: readonly Unrecorded[];
  readonly steps: readonly ShownStep[];
  readonly decision?: ShownStep;
  readonly outcome?: unknown;
}

/** Parsing would round a long number, and two ids could then look the same. */
function parsed(value: unknown): unknown {
  return typeof value === "string" && /(?:^|[:,[])\s*\d{16}/.test(value) ? value : parseIfJson(value);
}

function begun(step: StepView): ShownStep {
  const { index, type, role, text, tool, args } = step.raw;
  return { step: index, type, role, text, tool, args, ...recordedFields(step.raw, SHOWN_FIELDS.atStart) };
}

function finished(step: StepView): ShownStep {
  return { ...begun(step), result: step.raw.result, ok: step.raw.ok, ...recordedFields(step.raw, SHOWN_FIELDS.atEnd) };
}

/** What a decision was made on: the steps begun before it, and the results that had come back. */
export function localTranscript({ steps }: TrialView, decision: StepView): Transcript {
  return {
    // A call that is still running looks like one that never returns, since which it is lies in the future.
    steps: steps
      .filter((step) => step.raw.start < decision.raw.start)
      .map((step) => (step.precedes(decision) ? finished(step) : begun(step))),
    decision: begun(decision),
  };
}

/** Tags and other graders' scores are left out, so that a label or a verdict cannot give the answer away. */
export function wholeTranscript({ steps, trial }: TrialView): Transcript {
  return {
    steps: steps.map((step) => ({ ...finished(step), ...recordedFields(step.raw, SHOWN_FIELDS.inHindsight) })),
    outcome: outcomeOf(trial),
  };
}

/** Every transcript goes through here on its way to a model. */
export function redacted(transcript: Transcript, view: TrialView, privateFields?: readonly string[]): Transcript {
  const { steps, decision, outcome } = transcript;
  // A listed field may hold any ordinary word. Hiding one for what a later step says would show a local grader the future.
  const shown = decision && [view.trial.tags, ...[...steps, decision].flatMap((step) => Object.values(step))];
  // The grader's prompt describes a single mask.
  const redactor = new Redactor(shown ?? contentOf(view.trial), { fields: privateFields, numbered: false });
  if (shown) redactor.learn(contentOf(view.trial));
  const clean = (value: unknown): unknown => {
    if (value === undefined) return undefined;
    const data = redactor.value(parsed(value));
    return typeof data === "string" ? data : parsed(JSON.stringify(data));
  };
  const cleanStep = ({ step, type, role, text, tool, ...rest }: ShownStep): ShownStep => ({
    step,
    type,
    role,
    text: text && redactor.text(text),
    tool: typeof tool === "string" ? publicName(tool) : undefined,
    ...Object.fromEntries(Object.entries(rest).map(([name, value]) => [name, clean(value)])),
  });
  return {
    not_recorded: view.trial.trajectory?.unrecorded,
    steps: steps.map(cleanStep),
    decision: decision && cleanStep(decision),
    outcome: clean(outcome),
  };
}
