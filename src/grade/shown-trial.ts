import { groupBy } from "../model/collections.ts";
import type { Side, StepLine, ShownTrial } from "../model/drilldown.ts";
import type { Grade } from "../model/grade.ts";
import type { Finding } from "../model/report.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import { describeStep } from "./excerpt.ts";

export interface ViewSize {
  /** Characters for each part of a step. */
  readonly width: number;
  readonly steps: number;
  /** Shows the steps as they were recorded, secrets included. */
  readonly reveal?: boolean;
}

const EFFECTS = {
  definitely_applied: "write applied",
  definitely_not_applied: "write not applied",
  not_started: "write not started",
  unknown: "effect unknown",
};

/** A graded trial, step by step. A long one keeps its ends, and the steps around each finding. */
export function showTrial(view: TrialView, grade: Grade, side: Side, size: ViewSize): ShownTrial {
  const plain = ({ rule, status, step, message }: Finding): Finding => ({ rule, status, step, message });
  const findings = groupBy(grade.findings.map(plain), (finding) => finding.step);
  const marksOf = marker(grade);
  const flagged = view.steps.flatMap((step, at) => (findings.has(step.raw.index) ? [at] : []));
  const anchors = [0, view.steps.length - 1, ...flagged];
  const reach = view.steps.length <= size.steps ? Infinity : size.steps / anchors.length / 2;

  const steps: StepLine[] = [];
  let skipped = 0;
  for (const [at, step] of view.steps.entries()) {
    if (!anchors.some((anchor) => Math.abs(anchor - at) <= reach)) {
      skipped++;
      continue;
    }
    const neighbours = [view.steps[at - 1], view.steps[at + 1]];
    const marks = marksOf(
      step,
      neighbours.some((other) => other && !other.precedes(step) && !step.precedes(other)),
    );
    steps.push({
      step: step.raw.index,
      text: describeStep(step, size.width, size.reveal),
      marks,
      findings: findings.get(step.raw.index) ?? [],
      skipped,
    });
    skipped = 0;
  }
  const { suite, taskId, trial, source, success, verdict } = grade;
  return { side, suite, task_id: taskId, trial, source, success, verdict, findings: findings.get(null) ?? [], steps };
}

function marker({ failures, wrongCalls }: Grade) {
  const failed = new Map(failures.map((failure) => [failure.step, failure]));
  const retried = new Map(failures.map((failure) => [failure.retried_at, failure.step]));
  const wrong = new Map(wrongCalls.map((call) => [call.step, call.mechanism]));
  return (step: StepView, parallel: boolean): string[] => {
    const { index } = step.raw;
    const failure = failed.get(index);
    const tool = step.kind.traits;
    const marks = [
      parallel && "parallel",
      retried.has(index) && `retries step ${retried.get(index)}`,
      failure && `failed: ${failure.class}, ${failure.result}`,
      wrong.has(index) && `wrong call: ${wrong.get(index)}`,
      tool?.class === "write" && tool.entry !== undefined && EFFECTS[step.sideEffect],
    ];
    return marks.filter((mark) => typeof mark === "string").map((mark) => mark.replaceAll("_", " "));
  };
}
