import { isRecord, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { RegressionCase } from "../model/promotion.ts";
import { MASK, redact } from "../redact/secrets.ts";
import type { Step } from "../model/trial.ts";
import { parseIfJson, textOf } from "../model/json-value.ts";
import type { TrialView } from "../trajectory/views.ts";

/** A trial in the native `steps` form, with no user, and with whatever is known to be private masked. */
export function regressionCaseOf(view: TrialView, grade: Grade): RegressionCase {
  const { details, tags, trajectory, startedAtMs } = view.trial;
  const hide = (text: string) => redact(view.redact(text));
  const content = { ...details, user: undefined, tags, steps: stepRecords(trajectory?.steps ?? []) };
  return {
    task_id: hide(`incident-${grade.traceId ?? `${grade.taskId}-${grade.trial}`}`),
    broke: unique(grade.findings.filter(({ status }) => status === "fail").map(({ rule }) => rule)),
    bundle: grade.bundle,
    success: grade.success,
    started_at: startedAtMs === undefined ? undefined : new Date(startedAtMs).toISOString(),
    ...(redactValue(content, hide) as object),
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

/** Field by field, so that the record stays JSON and rules can still read it. */
function redactValue(value: unknown, hide: (text: string) => string, key = ""): unknown {
  if (value == null || typeof value === "boolean") return value;
  // A password is known only by its field's name. The verdict on a step's `authorization` is no secret.
  const probe = JSON.stringify({ [key]: "value" });
  if (hide(probe) !== probe && value !== "allowed" && value !== "denied") return MASK;
  if (Array.isArray(value)) return value.map((item) => redactValue(item, hide));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [hide(name), redactValue(item, hide, name)]));
  const text = textOf(value);
  const clean = hide(text);
  return clean === text ? value : clean;
}
