import { DEFAULT_METRIC } from "../../config/thresholds.ts";
import type { GateFinding } from "../../gate/checks/list.ts";
import { estimate } from "../../gate/compare/estimate.ts";
import type { CheckContext } from "../../gate/context.ts";
import { findMetric } from "../../metrics/lookup.ts";
import { countOf } from "../../model/collections.ts";
import { formatMetric, formatValue, SLACK } from "../../model/numbers.ts";
import { blocks, type Check, type Report } from "../../model/report.ts";
import { counted, quote } from "../../model/text.ts";
import type { FindingOfKind, Words } from "./words.ts";

type Facts = Pick<Report, "verdict" | "checks" | "rules" | "slices">;

/** These say themselves that nothing was compared. */
const UNCOMPARED = new Set<string | undefined>([
  "baseline-stale",
  "baseline-undecided",
  "bundle-incomparable",
  "pairing-lost",
] satisfies GateFinding["kind"][]);

/** The verdict and its main reason, in plain words. */
export function headlineOf(report: Facts): string {
  const { verdict, checks } = report;
  const blocking = checks.filter((check) => blocks(check) && !check.follows);
  const main = blocking.find((check) => check.status === verdict);
  const withoutOutcomes = checks.some(({ kind }) => kind === "outcomes-optional" || kind === "nothing-checked");
  const clear =
    checks.some((check) => check.comparison) ||
    UNCOMPARED.has(main?.kind) ||
    checks.some(({ kind }) => kind === "trials-needed" || kind === "trials-stopped") ||
    (withoutOutcomes && !checks.some(({ kind }) => kind === "metric-unpaired"));
  const aside = clear ? "" : " The results were not compared with a baseline.";
  if (!main) return passing(report, withoutOutcomes) + aside;
  const others =
    blocking.length > 1 ? ` ${counted(blocking.length - 1, "more check blocks", "more checks block")}.` : "";
  return `${verdict === "fail" ? "Blocked" : "Inconclusive"}: ${main.summary ?? main.reason}${others}${aside}`;
}

/** The warnings that something got worse. A headline names the first, and the others stand right below it. */
export function alertsOf(checks: readonly Check[]): Check[] {
  return checks.filter((check) => check.status === "warn" && check.summary !== undefined && !check.follows);
}

/** The comparison that speaks for the whole run: of valid success, or else of a score. */
export function overallComparison(checks: readonly Check[]): Check | undefined {
  const compared = checks.filter((check) => check.slice === "all" && check.comparison);
  return (
    compared.find(({ name }) => name === DEFAULT_METRIC) ?? compared.find(({ name }) => name.startsWith("scores."))
  );
}

function passing(report: Facts, withoutOutcomes: boolean): string {
  const { checks } = report;
  const warnings = countOf(checks, (check) => check.status === "warn" && !check.follows);
  const [alert] = alertsOf(checks);
  if (alert)
    return `Passed, but ${alert.summary}${warnings > 1 ? ` There ${warnings > 2 ? "are" : "is"} ${counted(warnings - 1, "more warning")}.` : ""}`;
  const level = withoutOutcomes ? levelWithoutOutcomes(report) : levelOf(report, DEFAULT_METRIC, "valid success");
  return `Passed${warnings > 0 ? ` with ${counted(warnings, "warning")}` : ""}: ${level}.`;
}

function levelWithoutOutcomes(report: Facts): string {
  const { checks, rules, slices } = report;
  const score =
    overallComparison(checks) ?? checks.find(({ slice, name }) => slice === "all" && name.startsWith("scores."));
  if (score) return levelOf(report, score.name, quote(score.name));
  const trials = counted(slices.all?.candidate.trials ?? 0, "trial");
  const ruleCount = Object.keys(rules).length;
  return `${trials} checked against ${ruleCount > 0 ? counted(ruleCount, "rule") : "the thresholds"}, without outcomes`;
}

/** Beside the baseline's value stands the candidate's on the same tasks, which may not be all of them. */
function levelOf({ slices, checks }: Facts, metric: string, subject: string): string {
  const whole = slices.all?.candidate;
  const value = whole?.metrics[metric];
  if (!value) return `${subject} is unknown`;
  const { comparison, threshold } =
    checks.find((check) => check.slice === "all" && check.name === metric && check.comparison) ?? {};
  const shown = (level: number | null) => formatValue(level, value.unit);
  if (!comparison) return `${subject} is ${formatMetric(value)}`;
  const isWhole = comparison.tasks === whole.tasks && shown(comparison.candidate) === shown(value.value);
  const level = isWhole
    ? formatMetric(value)
    : `${shown(comparison.candidate)} on ${counted(comparison.tasks, "paired task")}`;
  const isGain = comparison.finding === "improved" && comparison.change > 0;
  const isDrop = threshold?.kind === "max_drop" && !threshold.relative && -comparison.change > threshold.value + SLACK;
  const against = `${isGain ? "a real gain from" : "against"} ${shown(comparison.baseline)} before`;
  return `${subject} is ${level}, ${against}${isDrop ? ", a drop that noise can explain" : ""}`;
}

type BrokenRule = FindingOfKind<"rule-broken">;

/** When success rose on the paired tasks and a hard rule was broken on the way, that says more than the count does. */
export function withCorruptSuccess(describe: (found: BrokenRule) => Words, { pairing, rules }: CheckContext) {
  return (found: BrokenRule): Words => {
    const words = describe(found);
    const { rule, unwaived, waived } = rules.find((tally) => tally.rule.name === found.name)!;
    const corrupt = countOf(unwaived, (grade) => grade.success === true && pairing.pairs.has(grade.task));
    if (!rule.hard || corrupt === 0 || waived.size > 0) return words;
    const moved = estimate(findMetric("task_success_rate")!, [...pairing.pairs.values()]);
    if (typeof moved === "string" || moved.candidate <= moved.baseline + SLACK) return words;
    const rise = `success rose from ${formatValue(moved.baseline, "rate")} to ${formatValue(moved.candidate, "rate")}`;
    return { ...words, summary: `${rise}, but ${corrupt} of those successes broke ${quote(found.name)}.` };
  };
}
