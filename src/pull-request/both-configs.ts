import { sumOf } from "../model/collections.ts";
import type { Check, Report } from "../model/report.ts";
import { counted, listed } from "../model/text.ts";
import { clearedChecks, describeCheck, stricterChecks } from "./check-identity.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { amendReport } from "../gate/conclude.ts";

/** The same results, gated under the base's config and under the one that the pull request proposes. */
export interface BothReports {
  readonly base: Report;
  readonly head: Report;
}

/** One report in which both configs decide: tightening applies at once, and loosening is only previewed. */
export function underBothConfigs({ base, head }: BothReports, acceptHint: string): Report {
  const tightened = stricterChecks(head, base).map((check) => ({
    ...check,
    reason: `Under this pull request's config: ${check.reason}`,
  }));
  const tightenedRules = Object.entries(head.rules).filter(([rule]) => tightened.some(({ name }) => name === rule));
  const cleared = clearedChecks(base, head);
  const withWayOut = (check: Check) =>
    cleared.includes(check)
      ? { ...check, action: `This pull request's config would clear this, but the base's still decides. ${acceptHint}` }
      : check;
  const merged: Report = {
    ...base,
    checks: base.checks.map(withWayOut),
    rules: { ...head.rules, ...base.rules, ...Object.fromEntries(tightenedRules) },
    slices: { ...head.slices, ...base.slices },
    rerun: base.rerun || head.rerun,
  };
  return amendReport(merged, { checks: [...tightened, ...previewLoosening(base, cleared)] });
}

function previewLoosening(base: Report, cleared: readonly Check[]): Check[] {
  if (cleared.length === 0) return [];
  const violationsOf = ({ name, status }: Check) => {
    const rule = status === "fail" ? base.rules[name] : undefined;
    return rule ? rule.violations - rule.waived : 0;
  };
  const violations = sumOf(cleared, violationsOf);
  const others = cleared.filter((check) => violationsOf(check) === 0).length;
  const what = [
    ...(violations > 0 ? [counted(violations, "violation")] : []),
    ...(others > 0 ? [counted(others, "blocking check")] : []),
  ];
  const reason = `This pull request loosens the gate: its config would clear ${listed(what)}.`;
  return [evidenceCheck("config-loosened", "warn", reason, { items: cleared.map(describeCheck) })];
}
