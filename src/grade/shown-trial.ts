import { firstWhere, sumOf } from "../model/collections.ts";
import type { ShownStep, ShownTrial, StepMark } from "../model/drilldown.ts";
import { formatLocation } from "../model/error.ts";
import type { Grade } from "../model/grade.ts";
import { textOf } from "../model/json-value.ts";
import { shorten } from "../model/text.ts";
import { redactAll } from "../redact/outputs.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import { stepText } from "./excerpt.ts";

export interface ShowOptions {
  /** About how many characters the trial may take. Its longest texts are cut first, and then steps are left out. */
  readonly room?: number;
  /** Shows the steps as they were recorded, secrets included. */
  readonly reveal?: boolean;
}

/** What a step takes besides its texts, and the least that is kept of each of those. */
const STEP_SIZE = 80;
const NARROWEST = 60;
/** No text is shown past this length. Up to it, a step with a finding is whole. */
const WIDEST = 200_000;

const EFFECTS = {
  definitely_applied: { text: "write applied" },
  definitely_not_applied: { text: "write not applied" },
  not_started: { text: "write not started" },
  unknown: warning("effect unknown"),
};

/** A graded trial, redacted, step by step. */
export function showTrial(view: TrialView, grade: Grade, { room = Infinity, reveal }: ShowOptions = {}): ShownTrial {
  const findings = grade.findings.map(({ rule, status, step, message }) => ({ rule, status, step, message }));
  const flagged = new Set(findings.map(({ step }) => step));
  const kept = stepsWithin(view.steps, flagged, room / (STEP_SIZE + 2 * NARROWEST));
  const lengths = kept.flatMap(({ step: { raw } }) => [raw.text ?? raw.args, raw.result].map((v) => textOf(v).length));
  const overflows = (width: number) =>
    kept.length * STEP_SIZE + sumOf(lengths, (length) => Math.min(length, width)) > room;
  const usualWidth = overflows(WIDEST) ? firstWhere(NARROWEST, WIDEST, overflows) : WIDEST;
  const marksOf = marker(view, grade);

  const steps = kept.map(({ step, at }, place): ShownStep => {
    const width = flagged.has(step.raw.index) ? Math.min(WIDEST, 4 * room) : usualWidth;
    let cut: true | undefined;
    const show = (value: unknown) => {
      const text = textOf(value);
      if (text.length <= width) {
        const clean = reveal ? value : view.redactor.value(value);
        return clean === value ? text : textOf(clean);
      }
      cut = true;
      return reveal ? shorten(text, width) : view.snippet(text, width);
    };
    return {
      step: step.raw.index,
      ...stepText(step, show, reveal),
      marks: marksOf(step, at),
      failed: step.failed || undefined,
      key: step.kind.traits?.idempotencyKey,
      cut,
      skipped: at - (kept[place - 1]?.at ?? -1) - 1 || undefined,
    };
  });
  const { cost_usd, duration_ms } = grade;
  const about = redactAll({ source: formatLocation(grade.source), reason: grade.reason, findings });
  return { ...about, steps, cost_usd, duration_ms };
}

export function sizeOf({ steps }: ShownTrial): number {
  return sumOf(steps, ({ text, result = "" }) => STEP_SIZE + text.length + result.length);
}

/** A trial with too many steps keeps its ends, and the steps around each finding. */
function stepsWithin(steps: readonly StepView[], flagged: ReadonlySet<number | null>, most: number) {
  const all = steps.map((step, at) => ({ step, at }));
  if (steps.length <= most) return all;
  const anchors = all.filter(({ step, at }) => at === 0 || at === steps.length - 1 || flagged.has(step.raw.index));
  const reach = Math.floor(most / anchors.length / 2);
  return [...new Set(anchors.flatMap(({ at }) => all.slice(Math.max(0, at - reach), at + reach + 1)))];
}

function marker({ steps }: TrialView, { failures, wrongCalls }: Grade) {
  const failed = new Map(failures.map((failure) => [failure.step, failure]));
  const retried = new Map(failures.map((failure) => [failure.retried_at, failure.step]));
  const wrong = new Map(wrongCalls.map((call) => [call.step, call.mechanism]));
  return (step: StepView, at: number): StepMark[] => {
    const { index } = step.raw;
    const failure = failed.get(index);
    const tool = step.kind.traits;
    const isParallel = [steps[at - 1], steps[at + 1]].some(
      (other) => other && !other.precedes(step) && !step.precedes(other),
    );
    const marks: (StepMark | false | undefined)[] = [
      isParallel && { text: "parallel" },
      retried.has(index) && { text: `retries step ${retried.get(index)}` },
      failure && warning(`failed: ${failure.class}, ${failure.result}`),
      wrong.has(index) && warning(`wrong call: ${wrong.get(index)}`),
      tool?.class === "write" && tool.entry !== undefined && EFFECTS[step.sideEffect],
    ];
    return marks.filter((mark) => typeof mark === "object");
  };
}

function warning(text: string): StepMark {
  return { text: text.replaceAll("_", " "), warns: true };
}
