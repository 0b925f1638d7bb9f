import { countOf } from "../../model/collections.ts";
import { daysBetween } from "../../model/days.ts";
import { taskName } from "../../model/trial.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { isNamed } from "../run-view.ts";
import { defineCheck } from "./define.ts";
import { WARNING_DAYS } from "./waivers.ts";

/** Shows what each quarantine sets aside, and whether it is in force and in use. */
export const checkQuarantine = defineCheck({ serves: "merge" }, ({ config, candidate, today }: CheckContext) => {
  if (candidate.grades.length === 0) return [];
  return (config.quarantine ?? []).map((entry, index) => {
    const names = new Set(entry.tasks);
    const results = [...candidate.tasks.values()]
      .filter(([first]) => isNamed(first, names))
      .map((trials) => ({
        task: taskName(trials[0]),
        passed: countOf(trials, ({ verdict }) => verdict === "pass"),
        trials: trials.length,
      }));
    const daysLeft = daysBetween(today, entry.expires);
    const location = config.locate(["quarantine", index]);
    const facts = { layer: "success", name: "quarantine", location, entry, results } as const;
    if (daysLeft < 0) return finding("quarantine-expired", "warn", facts);
    return finding("quarantined", "warn", { ...facts, endsSoon: daysLeft <= WARNING_DAYS });
  });
});
