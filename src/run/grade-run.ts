import type { Policy } from "../config/policy.ts";
import { assemble } from "../grade/assemble.ts";
import type { Run } from "../model/grade.ts";
import { draftRun, type RunInput } from "./draft-run.ts";

export type { RunInput };

/** Reads and grades a run: one sorted grade for each trial. */
export async function gradeRun(run: RunInput, policy: Policy, cwd: string): Promise<Run> {
  const { drafts, bundleFiles, problems, ...found } = await draftRun(run, policy, cwd);
  const assembled = assemble(drafts, bundleFiles, found.plans);
  return { name: run.name, ...found, ...assembled, problems: [...problems, ...assembled.problems] };
}
