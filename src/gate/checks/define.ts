import type { CheckContext, Purpose } from "../context.ts";
import type { CheckFinding } from "../finding.ts";

/** When a check runs. */
type Scope = {
  readonly serves: Purpose | "both";
  /** It has nothing to say of an adaptive run that is only part of the way. */
  readonly needsAllTrials?: true;
};

type Run = (context: CheckContext) => readonly CheckFinding[];

/** To add a check, define it in a file of its own and export it from all.ts. */
export function defineCheck<Own extends Run>(scope: Scope, run: Own): Own & Scope {
  return Object.assign(run, scope);
}
