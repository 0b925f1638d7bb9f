import type { Run } from "../../model/grade.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import type { RunRole } from "../run-view.ts";
import { defineCheck } from "./define.ts";

/** Whether all of the evidence could be read. */
export const checkReadable = defineCheck({ serves: "both" }, ({ candidate, purpose }: CheckContext) => {
  const faults = findUnreadable(candidate, purpose === "merge" ? "candidate" : "live", "readable");
  if (faults.length > 0) return faults;
  const { grades, files, ignored } = candidate;
  const counts = { trials: grades.length, files: files.length, ignored: ignored.length };
  return [finding("readable", "pass", { name: "readable", ...counts })];
});

/** Empty when the run has trials, and all of it could be read. */
export function findUnreadable({ problems, grades }: Run, role: RunRole, name: string) {
  if (problems.length > 0) return [finding("unreadable", "inconclusive", { name, role, problems })];
  return grades.length > 0 ? [] : [finding("run-empty", "inconclusive", { name, role })];
}
