import { sumOf } from "../model/collections.ts";
import { finding } from "../gate/finding.ts";
import type { Check, Report } from "../model/report.ts";
import { clearedOnlyByHead, underHeadConfig } from "../report/wording/pull-request.ts";
import { clearedChecks, stricterChecks } from "./check-identity.ts";

/** The same results, gated under the base's config and under the one that the pull request proposes. */
export interface BothReports {
  readonly base: Report;
  readonly head: Report;
}

/** The checks of both configs in one report: tightening applies at once, and loosening is only previewed.
 * Its verdict is still the base's, until the report is amended. */
export function underBothConfigs({ base, head }: BothReports, acceptHint: string) {
  const tightened = stricterChecks(head, base).map(underHeadConfig);
  const tightenedRules = Object.entries(head.rules).filter(([rule]) => tightened.some(({ name }) => name === rule));
  const cleared = clearedChecks(base, head);
  const merged: Report = {
    ...base,
    checks: [
      ...base.checks.map((check) => (cleared.includes(check) ? clearedOnlyByHead(check, acceptHint) : check)),
      ...tightened,
    ],
    rules: { ...head.rules, ...base.rules, ...Object.fromEntries(tightenedRules) },
    slices: { ...head.slices, ...base.slices },
    rerun: base.rerun || head.rerun,
    next: head.next.length > 0 ? head.next : base.next,
  };
  return { merged, findings: findLoosening(base, cleared) };
}

function findLoosening(base: Report, cleared: readonly Check[]) {
  if (cleared.length === 0) return [];
  const violationsOf = ({ name, status }: Check) => {
    const rule = status === "fail" ? base.rules[name] : undefined;
    return rule ? rule.violations - rule.waived : 0;
  };
  const violations = sumOf(cleared, violationsOf);
  const others = cleared.filter((check) => violationsOf(check) === 0).length;
  return [finding("config-loosened", "warn", { name: "config-loosened", cleared, violations, others })];
}
