import type { Config } from "../../config/config.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { hasTooManySlices, MOST_SLICES, type Slice } from "../slices.ts";
import { defineCheck } from "./define.ts";

/** Whether each slice has the tasks and faults that the config asks of it. */
export const checkSliceSize = defineCheck(
  { serves: "merge", needsAllTrials: true },
  ({ config, candidate, slices }: CheckContext) => {
    if (candidate.grades.length === 0) return [];
    return [
      ...(hasTooManySlices(candidate)
        ? [finding("too-many-slices", "inconclusive", { name: "slice-count", most: MOST_SLICES })]
        : []),
      ...slices.flatMap((slice) => [...findingsOf(slice, config)]),
    ];
  },
);

function findingsOf({ name: slice, key, options, grades, candidate }: Slice, config: Config) {
  const at = (name: string, ...path: string[]) => ({ name, slice, location: config.locate(["slices", key, ...path]) });
  if (grades.length === 0) return [finding("slice-empty", "inconclusive", at("slice-size"))];
  const { min_tasks: needed, faults } = options;
  const findings = [];
  if (needed !== undefined) {
    const tasks = candidate.tasks;
    const status = tasks >= needed ? "pass" : "inconclusive";
    findings.push(finding("slice-tasks", status, { ...at("min_tasks", "min_tasks"), tasks, needed }));
  }
  if (faults) {
    const injected = new Set(candidate.decided.map((grade) => grade.fault));
    const lacking = faults.filter((fault) => !injected.has(fault));
    const status = lacking.length === 0 ? "pass" : "inconclusive";
    findings.push(finding("slice-faults", status, { ...at("fault-coverage", "faults"), faults, lacking }));
  }
  return findings;
}
