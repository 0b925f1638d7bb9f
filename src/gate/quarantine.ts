import { daysBetween } from "../model/days.ts";
import type { TaskId } from "./renamed.ts";
import type { GateRequest } from "./request.ts";
import { isNamed, type RunView, viewOf } from "./run-view.ts";

/** The tasks that are set aside today. They stay under the rules, and leave all that is measured or expected. */
interface Quarantine {
  readonly covers: (task: TaskId) => boolean;
  /** The run without them. */
  readonly without: (run: RunView) => RunView;
}

export function quarantineOf({ config, today }: Pick<GateRequest, "config" | "today">): Quarantine {
  const inForce = (config.quarantine ?? []).filter(({ expires }) => daysBetween(today, expires) >= 0);
  const names = new Set(inForce.flatMap(({ tasks }) => tasks));
  if (names.size === 0) return { covers: () => false, without: (run) => run };
  const covers = (task: TaskId) => isNamed(task, names);
  return { covers, without: (run) => viewOf({ ...run, grades: run.grades.filter((grade) => !covers(grade)) }) };
}
