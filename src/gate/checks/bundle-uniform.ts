import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { mixedComponents, type RunRole, type RunView } from "../run-view.ts";
import { defineCheck } from "./define.ts";

/** Whether the trials of each suite come from one bundle. */
export const checkBundleUniform = defineCheck({ serves: "merge" }, ({ candidate }: CheckContext) => {
  if (candidate.grades.length === 0) return [];
  const mixed = findMixedBundles(candidate, "candidate", "bundle-uniform");
  return mixed.length > 0 ? mixed : [finding("bundle-uniform", "pass", { name: "bundle-uniform" })];
});

export function findMixedBundles(run: RunView, role: RunRole, name: string) {
  const values = mixedComponents(run);
  return values.length > 0 ? [finding("bundle-mixed", "inconclusive", { name, role, values })] : [];
}
