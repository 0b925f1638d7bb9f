import { countOf } from "../model/collections.ts";
import type { Check, Report } from "../model/report.ts";
import { selectBaseline } from "../gate/baseline.ts";
import { SLACK } from "../gate/checks.ts";
import type { GateRequest } from "../gate/request.ts";
import { checkRules } from "../gate/rule-checks.ts";
import type { RunView } from "../gate/run-view.ts";

const ROLL_BACK =
  "Roll back. Then fix the agent at the step shown, and add the trial to the evals: `--cases` exports it, redacted.";

/** The merge gate's rule checks, on every live trial. Only a hard rule rolls back; another that blocks a merge holds. */
export function checkLiveRules(request: GateRequest, live: RunView): { checks: Check[]; rules: Report["rules"] } {
  const { min_coverage: required } = request.config.evidence;
  const decided = countOf(live.grades, ({ findings }) => findings.every(({ status }) => status !== "inconclusive"));
  const tolerated = decided > 0 && decided / live.grades.length >= required - SLACK;
  const { checks, rules } = checkRules(request, live, selectBaseline(request), tolerated);
  const forPromotion = (check: Check): Check[] => {
    const rule = Object.hasOwn(rules, check.name) ? rules[check.name] : undefined;
    // Advice on waivers, and on rules that never applied, is for the eval suite. A read-only stage tempts few rules.
    if (!rule) return check.status === "skipped" ? [check] : [];
    if (check.status === "warn" && rule.violations + rule.inconclusive === 0) return [];
    if (check.status !== "fail") return [check];
    return [check.layer === "policy" ? { ...check, action: ROLL_BACK } : { ...check, status: "inconclusive" }];
  };
  return { checks: checks.flatMap(forPromotion), rules };
}
