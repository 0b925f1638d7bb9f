import type { Policy } from "../config/policy.ts";
import { redactAll } from "../gate/conclude.ts";
import { regressionCaseOf } from "../grade/regression-case.ts";
import type { Run } from "../model/grade.ts";
import type { RegressionCase } from "../model/promotion.ts";
import type { RunInput } from "./grade-run.ts";
import { rereadTrials } from "./reread.ts";

/** A redacted case for each trial of the run that broke a rule. */
export async function exportCases(run: Run, input: RunInput, policy: Policy, cwd: string): Promise<RegressionCase[]> {
  const offending = run.grades.filter(({ findings }) => findings.some(({ status }) => status === "fail"));
  const cases = await rereadTrials(input, policy, cwd, offending, regressionCaseOf);
  return redactAll(offending.flatMap((grade) => cases.get(grade) ?? []));
}
