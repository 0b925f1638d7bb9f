import type { Verdict } from "../model/report.ts";
import { type GateFinding, runChecks } from "./checks/all.ts";
import { type Attempt, type CheckContext, mergeContext } from "./context.ts";
import { verdictOf } from "./finding.ts";
import { hideHeldOut } from "./held-out.ts";
import type { GateRequest } from "./request.ts";

export interface MergeDecision {
  readonly verdict: Verdict;
  readonly findings: readonly GateFinding[];
  readonly context: CheckContext;
}

/** Whether graded runs may merge. Nothing is worded here, so a simulation can afford to call it many times. */
export function decideMerge(given: GateRequest): MergeDecision {
  const request = hideHeldOut(given);
  const { config, rerun } = request;
  const first = decide({ ...request, rerun: undefined }, config.statistics.confirm ? "first" : "only");
  // A second run can settle a doubt, but never overturns a failure.
  if (!rerun || first.verdict === "fail") return first;
  return decide(request, "second");
}

function decide(request: GateRequest, attempt: Attempt): MergeDecision {
  const context = mergeContext(request, attempt);
  const findings = runChecks(context);
  return { verdict: verdictOf(findings), findings, context };
}
