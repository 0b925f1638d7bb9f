import type { Grade } from "../model/grade.ts";
import type { Check, Status, TrialName } from "../model/report.ts";
import { quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import type { GateRequest } from "./request.ts";

/** A report names this many of a list, and counts the rest. */
export const MOST_ITEMS = 200;

/** Thresholds are compared with this much slack, so that 0.1 + 0.2 is no more than 0.3. */
export const SLACK = 1e-9;

export function evidenceCheck(name: string, status: Status, reason: string, more: Partial<Check> = {}): Check {
  const items = more.items?.slice(0, MOST_ITEMS);
  return { layer: "evidence", slice: null, name, status, reason, ...more, ...(items && { items }) };
}

/** A change to what measures the agent: it blocks until someone says that it is intended. */
export function needsAcceptance(
  request: GateRequest,
  name: string,
  reason: string,
  undo: string,
  items?: string[],
): Check {
  return request.acceptChanges
    ? evidenceCheck(name, "warn", `Accepted: ${reason}`, { items })
    : evidenceCheck(name, "inconclusive", reason, { items, action: `${undo} ${request.acceptHint}` });
}

export function trialLabel(grade: Grade): string {
  return `${quote(taskName(grade))} trial ${grade.trial}`;
}

export function trialName({ suite, taskId, trial }: Grade): TrialName {
  return { suite, task_id: taskId, trial };
}

/** Whether a name from the config, `task_id` or `suite/task_id`, is this grade's task. */
export function isNamed(grade: Grade, names: ReadonlySet<string>): boolean {
  return names.has(grade.taskId) || names.has(taskName(grade));
}
