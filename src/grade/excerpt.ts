import { LONG_NUMBER, stepLine, type StepText } from "../model/drilldown.ts";
import type { ExcerptLine } from "../model/report.ts";
import { shorten } from "../model/text.ts";
import { publicName } from "../redact/outputs.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";

const REASON_LINES = 10;
const REASON_WIDTH = 300;

/** Fields of a recorded step that would crowd out what it says. */
const BOOKKEEPING = {
  type: undefined,
  id: undefined,
  parent_id: undefined,
  started_at: undefined,
  ended_at: undefined,
};

/** What a step says. `show` redacts each value, and `reveal` leaves the tool's name as it was recorded. */
export function stepText(step: StepView, show: (value: unknown) => string, reveal = false): StepText {
  const { type, role, text = "", tool = "", args, result, recorded } = step.raw;
  if (type === "message") return { type, name: role ?? type, text: show(text) };
  if (type !== "tool_call") return { type, name: type, text: show({ ...recorded, ...BOOKKEEPING }) };
  const answer =
    result === undefined
      ? recorded?.error
        ? show(recorded.error)
        : "(no result recorded)"
      : show(faithful(step.result, result));
  return {
    type,
    name: reveal ? tool : publicName(tool),
    text: show(faithful(step.args, args) ?? args ?? "(hashed)"),
    result: answer,
  };
}

/** A decoded value, or else its text: where decoding rounded a long number, or it is too deep to be written out again. */
function faithful(decoded: unknown, recorded: unknown): unknown {
  if (typeof recorded !== "string" || typeof decoded === "string") return decoded;
  if (LONG_NUMBER.test(recorded)) return recorded;
  try {
    JSON.stringify(decoded);
    return decoded;
  } catch {
    return recorded;
  }
}

/** One step on one line, redacted and then shortened to `width` characters a part. */
export function describeStep(step: StepView, width: number): string {
  return stepLine(
    stepText(step, (value) => step.view.snippet(value, width)),
    width,
  );
}

/** The start of the harness's reason for a failure, redacted. It keeps its lines, since each is one unmet check. */
export function reasonOf(view: TrialView): string | undefined {
  const { reason, success } = view.trial;
  if (!reason || success === true) return undefined;
  const lines = view
    .snippet(reason, REASON_LINES * REASON_WIDTH)
    .split(/\s*\n\s*/)
    .filter(Boolean);
  return (
    lines
      .slice(0, REASON_LINES)
      .map((line) => shorten(line, REASON_WIDTH))
      .join("\n") || undefined
  );
}

/** The offending step, after the one that explains it or else the one before it. */
export function excerptOf(step: StepView | undefined, related: StepView | undefined): ExcerptLine[] {
  if (!step) return [];
  const { steps } = step.view;
  const context = related ?? steps[steps.indexOf(step) - 1];
  const shown = context && context !== step ? [context, step].sort((a, b) => a.raw.start - b.raw.start) : [step];
  return shown.map((stepView) => ({ step: stepView.raw.index, text: describeStep(stepView, 110) }));
}
