import { unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { digestOf } from "../model/hash.ts";
import type { RegressionCase } from "../model/promotion.ts";
import type { Step } from "../model/trial.ts";
import { parseIfJson } from "../model/json-value.ts";
import type { TrialView } from "../trajectory/views.ts";
import { anonymise } from "./identifiers.ts";

/** A trial in the native `steps` form, with no identifier of its user, and with whatever is known to be private masked. */
export function regressionCaseOf(
  { trial }: TrialView,
  grade: Grade,
  privateFields?: readonly string[],
): RegressionCase {
  const { details, trajectory, startedAtMs } = trial;
  const { tags, redactor } = anonymise(trial, privateFields);
  const content = { ...details, user: undefined, tags, steps: stepRecords(trajectory?.steps ?? []) };
  const name = grade.traceId ?? `${grade.taskId}-${grade.trial}`;
  return {
    // A trace may be named after its user or session.
    task_id: `incident-${redactor.text(name) === name ? name : digestOf(name).slice(-12)}`,
    broke: unique(grade.findings.filter(({ status }) => status === "fail").map(({ rule }) => rule)),
    bundle: grade.bundle,
    success: grade.success,
    started_at: startedAtMs === undefined ? undefined : new Date(startedAtMs).toISOString(),
    ...(redactor.value(content) as object),
  };
}

function stepRecords(steps: readonly Step[]): object[] {
  // Steps that overlap must stay parallel, or a call made beside its approval would come to follow it.
  let [group, groupEnd] = [-1, -Infinity];
  return steps.map(({ type, role, text, tool, args, result, ok, recorded, start, end }) => {
    if (start > groupEnd) group++;
    groupEnd = Math.max(groupEnd, end);
    const parsed = { args: parseIfJson(args), result: parseIfJson(result) };
    return { parallel_group: group, type, role, text, tool, ok, ...recorded, ...parsed };
  });
}
