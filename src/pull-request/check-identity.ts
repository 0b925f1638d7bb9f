import { blocks, compareStatus, type Check, type Report } from "../model/report.ts";

/** Whether two reports on the same results ask the same question here. */
function sameQuestion(a: Check, b: Check): boolean {
  return a.layer === b.layer && a.slice === b.slice && a.name === b.name && a.threshold?.kind === b.threshold?.kind;
}

/** The checks of `report` that block or warn, and whose counterpart in `other` is absent or milder. */
export function stricterChecks(report: Report, other: Report): Check[] {
  const matched = (check: Check) =>
    other.checks.some((theirs) => sameQuestion(check, theirs) && compareStatus(theirs.status, check.status) <= 0);
  return report.checks.filter((check) => (blocks(check) || check.status === "warn") && !matched(check));
}

/** The checks that block in `strict` and no longer do in `lenient`. */
export function clearedChecks(strict: Report, lenient: Report): Check[] {
  const stillBlocks = (check: Check) => lenient.checks.some((other) => blocks(other) && sameQuestion(check, other));
  return strict.checks.filter((check) => blocks(check) && !stillBlocks(check));
}

/** The failed checks of hard rules, as opposed to those of thresholds. */
export function hardViolations({ checks, rules }: Report): Check[] {
  return checks.filter(
    ({ layer, status, name }) => layer === "policy" && status === "fail" && Object.hasOwn(rules, name),
  );
}
