import type { Config } from "../config/config.ts";
import { redactAll } from "../redact/outputs.ts";
import { regressionCaseOf } from "../promote/regression-case.ts";
import type { Run } from "../model/grade.ts";
import type { RegressionCase } from "../model/promotion.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { loadTrials } from "../grade/load-trials.ts";

/** A redacted case for each trial of the run that broke a rule. */
export async function exportCases(run: Run, evidence: Evidence, config: Config): Promise<RegressionCase[]> {
  const offending = run.grades.filter(({ findings }) => findings.some(({ status }) => status === "fail"));
  const cases = await loadTrials(evidence, config, offending, regressionCaseOf);
  return redactAll(offending.flatMap((grade) => cases.get(grade) ?? []));
}
