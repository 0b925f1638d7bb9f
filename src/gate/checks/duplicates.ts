import type { Run } from "../../model/grade.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import type { RunRole } from "../run-view.ts";
import { defineCheck } from "./define.ts";

const name = "duplicates";

/** Whether any trial is recorded twice. */
export const checkDuplicates = defineCheck({ serves: "both" }, ({ candidate }: CheckContext) => {
  const conflicts = findConflicts(candidate, "candidate", name);
  if (conflicts.length > 0) return conflicts;
  const { duplicates } = candidate;
  if (duplicates.length > 0) return [finding("records-copied", "warn", { name, duplicates })];
  return [finding("no-duplicates", "pass", { name })];
});

/** Empty unless two records of one trial differ. */
export function findConflicts(run: Run, role: RunRole, name: string) {
  const duplicates = run.duplicates.filter(({ identical }) => !identical);
  return duplicates.length > 0 ? [finding("records-conflict", "inconclusive", { name, role, duplicates })] : [];
}
