import type { Config } from "../config/config.ts";
import type { Run } from "../model/grade.ts";
import type { Check } from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import { evidenceCheck, trialLabel } from "./checks.ts";

import { hasTooManySlices, MOST_SLICES, type Slice } from "./slices.ts";

/** Whether a slice has the tasks and faults that the config asks of it. */
export function checkSliceEvidence(config: Config, slice: Slice): Check[] {
  const { name, key, options, grades, candidate } = slice;
  const at = (...path: string[]) => ({ slice: name, location: config.locate(["slices", key, ...path]) });
  if (grades.length === 0) {
    const action = "Run its tasks, check its `where` against the results' tags, or remove the slice.";
    return name === "all"
      ? []
      : [evidenceCheck("slice-size", "inconclusive", `The slice ${quote(name)} has no tasks.`, { ...at(), action })];
  }
  const checks: Check[] = [];
  if (options.min_tasks !== undefined) {
    const enough = candidate.byTask.length >= options.min_tasks;
    const reason = `The slice ${quote(name)} has ${counted(candidate.byTask.length, "task")} with a verdict, and \`min_tasks\` is ${options.min_tasks}.`;
    const action = enough ? undefined : "Add tasks to it, or lower `min_tasks`.";
    checks.push(evidenceCheck("min_tasks", enough ? "pass" : "inconclusive", reason, { ...at("min_tasks"), action }));
  }
  if (options.faults) {
    const injected = new Set(candidate.decided.map((grade) => grade.fault));
    const lacking = options.faults.filter((fault) => !injected.has(fault)).map(quote);
    const action = "Add a task that injects each, and record its name as the trial's `fault`.";
    checks.push(
      lacking.length === 0
        ? evidenceCheck(
            "fault-coverage",
            "pass",
            `The slice ${quote(name)} covers ${counted(options.faults.length, "fault")}.`,
            at("faults"),
          )
        : evidenceCheck(
            "fault-coverage",
            "inconclusive",
            `No trial of ${quote(name)} injects ${listed(lacking, 14)}.`,
            { ...at("faults"), action },
          ),
    );
  }
  return checks;
}

/** A trial that lacks the tag is left out of a slice. On a critical one, that must not hide a failure. */
export function checkMembership(config: Config, run: Run): Check[] {
  const { grades } = run;
  if (hasTooManySlices(run)) {
    const reason = `The groups are over the limit of ${MOST_SLICES} slices, so none is checked.`;
    return [
      evidenceCheck("slice-count", "inconclusive", reason, {
        action: "Use `group_by` on something with fewer values.",
      }),
    ];
  }
  return Object.entries(config.slices).flatMap(([name, { critical, where = "" }]) => {
    const unplaced = grades.filter((grade) => grade.undecidedSlices.includes(name));
    if (unplaced.length === 0) return [];
    const hidesFailure = critical && unplaced.some((grade) => grade.verdict !== "pass");
    const reason = `${counted(unplaced.length, "trial is", "trials are")} left out of ${quote(name)}, because ${quote(where)} cannot be decided for them.`;
    return evidenceCheck("slice-membership", hidesFailure ? "inconclusive" : "warn", reason, {
      slice: name,
      items: unplaced.map(trialLabel),
      action: "Tag every task, or say that untagged ones are outside with `has(tags.name) && ...`.",
      location: config.locate(["slices", name, "where"]),
    });
  });
}
