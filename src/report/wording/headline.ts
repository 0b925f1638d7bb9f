import type { GateFinding } from "../../gate/checks/all.ts";
import { countOf } from "../../model/collections.ts";
import { formatMetric, formatValue } from "../../model/numbers.ts";
import { blocks, type Check, type Report } from "../../model/report.ts";
import { counted, quote } from "../../model/text.ts";

type Facts = Pick<Report, "verdict" | "checks" | "rules" | "slices">;

/** These say themselves that nothing was compared. */
const UNCOMPARED = new Set<string | undefined>([
  "baseline-stale",
  "baseline-undecided",
  "bundle-incomparable",
] satisfies GateFinding["kind"][]);

/** The verdict and its main reason, in plain words. */
export function headlineOf(report: Facts): string {
  const { verdict, checks } = report;
  const blocking = checks.filter(blocks);
  const main = blocking.find((check) => check.status === verdict);
  const clear = checks.some((check) => check.comparison) || UNCOMPARED.has(main?.kind);
  const aside = clear ? "" : " The results were not compared with a baseline.";
  if (!main) return passing(report) + aside;
  const others =
    blocking.length > 1 ? ` ${counted(blocking.length - 1, "more check blocks", "more checks block")}.` : "";
  const reason = corruptSuccess(report, main) ?? main.summary ?? main.reason;
  return `${verdict === "fail" ? "Blocked" : "Inconclusive"}: ${reason}${others}${aside}`;
}

function passing({ slices, checks }: Facts): string {
  const rate = slices.all?.candidate.metrics.valid_success_rate;
  const overall = checks.find(
    (check) => check.slice === "all" && check.name === "valid_success_rate" && check.comparison,
  );
  const { comparison } = overall ?? {};
  const level = `valid success is ${rate ? formatMetric(rate) : "unknown"}`;
  const against =
    comparison &&
    `${comparison.finding === "improved" ? "a real gain from" : "against"} ${formatValue(comparison.baseline, "rate")} before`;
  const warnings = countOf(checks, (check) => check.status === "warn");
  return `Passed${warnings > 0 ? ` with ${counted(warnings, "warning")}` : ""}: ${against ? `${level}, ${against}` : level}.`;
}

/** Success rose, but only by breaking a hard rule. That says more than the count of violations. */
function corruptSuccess({ rules, slices }: Facts, check: Check): string | undefined {
  const rule = check.kind === "rule-broken" && check.status === "fail" ? rules[check.name] : undefined;
  const [before, after] = [slices.all?.baseline, slices.all?.candidate].map(
    (side) => side?.metrics.task_success_rate?.value,
  );
  if (!rule?.corrupt_successes || rule.waived > 0 || before == null || after == null || after <= before)
    return undefined;
  const rise = `success rose from ${formatValue(before, "rate")} to ${formatValue(after, "rate")}`;
  return `${rise}, but ${rule.corrupt_successes} of those successes broke ${quote(check.name)}.`;
}
