import { formatMetric, formatValue } from "../model/numbers.ts";
import { blocks, type Check, type Report } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";

type Facts = Omit<Report, "headline">;

/** The verdict and its main reason, in plain words. */
export function headlineOf(report: Facts): string {
  const blocking = report.checks.filter(blocks);
  const main = blocking.find((check) => check.status === report.verdict);
  const compared = report.checks.some((check) => check.comparison);
  const aside = compared ? "" : " The results were not compared with a baseline.";
  if (!main) return passing(report) + aside;
  const others =
    blocking.length > 1 ? ` ${counted(blocking.length - 1, "more check blocks", "more checks block")}.` : "";
  const sentence = main.reason
    .replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase())
    .replace(/`$/, "`.")
    .replace(/^`valid_success_rate`/, "valid success");
  const reason = corruptSuccess(report, main) ?? sentence;
  const says = /not compared/.test(reason);
  return `${report.verdict === "fail" ? "Blocked" : "Inconclusive"}: ${reason}${others}${says ? "" : aside}`;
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
  const warnings = checks.filter((check) => check.status === "warn").length;
  return `Passed${warnings > 0 ? ` with ${counted(warnings, "warning")}` : ""}: ${against ? `${level}, ${against}` : level}.`;
}

/** The case that the gate exists for: the numbers look better, and the path does not. */
function corruptSuccess({ rules, slices }: Facts, check: Check): string | undefined {
  const rule = check.slice === null && check.status === "fail" ? rules[check.name] : undefined;
  const [before, after] = [slices.all?.baseline, slices.all?.candidate].map(
    (side) => side?.metrics.task_success_rate?.value,
  );
  if (!rule?.corrupt_successes || rule.waived > 0 || before == null || after == null || after <= before)
    return undefined;
  const rise = `success rose from ${formatValue(before, "rate")} to ${formatValue(after, "rate")}`;
  return `${rise}, but ${rule.corrupt_successes} of those successes broke ${quote(check.name)}.`;
}
