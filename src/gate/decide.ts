import type { Verdict } from "../model/report.ts";
import { followPlan } from "./adaptive/follow-plan.ts";
import { isIncurable, isUnfinished } from "./adaptive/sampling.ts";
import { type GateFinding, runChecks } from "./checks/list.ts";
import { type Attempt, type CheckContext, mergeContext } from "./context.ts";
import { findErosion } from "./erosion.ts";
import { verdictOf } from "./finding.ts";
import { hideHeldOut } from "./held-out.ts";
import { withPast } from "./past.ts";
import type { GateRequest } from "./request.ts";

export interface MergeDecision {
  readonly verdict: Verdict;
  readonly findings: readonly GateFinding[];
  readonly context: CheckContext;
}

/** Whether graded runs may merge. Nothing is worded here, so a simulation can afford to call it many times. */
export function decideMerge(given: GateRequest): MergeDecision {
  const request = hideHeldOut(withPast(given));
  const { config, rerun } = request;
  const first = decide({ ...request, rerun: undefined }, config.statistics.confirm ? "first" : "only");
  // A second run can settle a doubt, but never overturns a failure.
  if (!rerun || first.verdict === "fail") return first;
  return decide(request, "second");
}

function decide(request: GateRequest, attempt: Attempt): MergeDecision {
  const given = mergeContext(request, attempt);
  const decision = decideOn(withErosion(request.config.statistics.adaptive ? followPlan(given) : given));
  const { context, verdict, findings } = decision;
  // No further trial can undo a broken rule, or mend damaged results.
  const isFinal = verdict === "fail" || (context.candidate.grades.length > 0 && findings.some(isIncurable));
  if (isFinal && context.sampling?.state === "open")
    return decideOn({ ...context, sampling: { ...context.sampling, state: "stopped", next: [] } });
  return decision;
}

function decideOn(context: CheckContext): MergeDecision {
  const findings = runChecks(context);
  return { verdict: verdictOf(findings), findings, context };
}

/** Where the base branch has lost ground, the change itself answers only for what it loses beyond that. */
function withErosion(context: CheckContext): CheckContext {
  const { config, memory, counted, remembered, sampling } = context;
  const found = memory && !isUnfinished(sampling) && findErosion(config, memory, counted.trials, counted.followUps);
  return found ? { ...context, erosion: found.erosion, remembered: remembered && found.own } : context;
}
