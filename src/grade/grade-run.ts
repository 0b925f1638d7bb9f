import type { Config } from "../config/config.ts";
import { assemble } from "./assemble.ts";
import type { Run } from "../model/grade.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { draftRun, type GradingOptions } from "./grade-evidence.ts";

/** Reads and grades a run: one sorted grade for each trial. */
export async function gradeRun(evidence: Evidence, config: Config, options?: GradingOptions): Promise<Run> {
  const { drafts, bundleFiles, problems, ...found } = await draftRun(evidence, config, options);
  const assembled = assemble(drafts, bundleFiles, found.plans);
  return { name: evidence.input.name, ...found, ...assembled, problems: [...problems, ...assembled.problems] };
}
