import type { ExcerptLine } from "../model/report.ts";
import { textOf } from "../model/json-value.ts";
import { printable, shorten } from "../model/text.ts";
import { publicName } from "../redact/outputs.ts";
import type { StepView } from "../trajectory/views.ts";

/** Fields of a recorded step that would crowd out what it says. */
const BOOKKEEPING = {
  type: undefined,
  id: undefined,
  parent_id: undefined,
  started_at: undefined,
  ended_at: undefined,
};

/** One step on one line, redacted and then shortened to about `width` characters a part. `reveal` hides nothing. */
export function describeStep(step: StepView, width: number, reveal = false): string {
  const { type, role, text = "", tool = "", args, result, recorded } = step.raw;
  const show = (value: unknown) => printable(reveal ? shorten(textOf(value), width) : step.view.snippet(value, width));
  if (type === "message") return `${role}: ${show(text)}`;
  if (type !== "tool_call") return `${type}: ${show({ ...recorded, ...BOOKKEEPING })}`;
  const answer =
    result === undefined ? (recorded?.error ? show(recorded.error) : "(no result recorded)") : show(step.result);
  return `${printable(shorten(reveal ? tool : publicName(tool), width))} ${show(step.args ?? args ?? "(hashed)")} → ${answer}`;
}

/** The offending step, after the one that explains it or else the one before it. */
export function excerptOf(step: StepView | undefined, related: StepView | undefined): ExcerptLine[] {
  if (!step) return [];
  const { steps } = step.view;
  const context = related ?? steps[steps.indexOf(step) - 1];
  const shown = context && context !== step ? [context, step].sort((a, b) => a.raw.start - b.raw.start) : [step];
  return shown.map((stepView) => ({ step: stepView.raw.index, text: describeStep(stepView, 110) }));
}
