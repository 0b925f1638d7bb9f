import { DEFAULT_MIN_TASKS } from "../../gate/compare/status-table.ts";
import { formatLimit, formatP, formatSize, formatValue } from "../../model/numbers.ts";
import { counted, quote } from "../../model/text.ts";
import { trialsNeeded } from "../../stats/paired-rates.ts";
import { type FindingOfKind, itemsOf, type Words } from "./words.ts";

/** The drop that the power sentence offers to make detectable. */
const TARGET = 0.05;

type Compared = FindingOfKind<"metric-compared">;

/** A comparison with the baseline in plain words, with the tasks that got worse. */
export function describeComparison(found: Compared, subject: string): Words {
  const { worsened } = found;
  return {
    ...describeResult(found, subject),
    alert: alertOf(found, subject),
    items: worsened && itemsOf(worsened, ({ task, b, n, c, m }) => `${quote(task)} (${b}/${n} to ${c}/${m})`),
    tasks: worsened?.map(({ task }) => task),
  };
}

/** Short enough for a commit status. */
function alertOf(found: Compared, subject: string): string | undefined {
  const { comparison, measured } = found;
  if (measured.harm <= measured.tolerance) return undefined;
  const sureness = comparison.finding === "significant-drop" ? "more than noise explains" : "which may be noise";
  return `${describeMove(found, subject)}, ${sureness}.`;
}

function describeMove({ unit, comparison, pastRuns }: Compared, subject: string): string {
  const [before, after] = [formatValue(comparison.baseline, unit), formatValue(comparison.candidate, unit)];
  const move =
    before === after ? `stayed at ${after}` : `${comparison.change < 0 ? "fell" : "rose"} from ${before} to ${after}`;
  return `${subject} ${move} on ${counted(comparison.tasks, "paired task")}${pastRuns ? `, against ${counted(pastRuns, "past run")}` : ""}`;
}

function describeResult(found: Compared, subject: string): Words {
  const { status, unit, threshold, comparison, measured } = found;
  const harm = threshold.kind === "max_drop" ? "drop" : "rise";
  const moved = describeMove(found, subject);
  const allowed = `the ${formatLimit(threshold, unit)} allowed`;
  const p = measured.deterministic ? "" : ` (${formatP(comparison.p)})`;
  const drift = found.drifts ? " The baseline runs differ by more than trial noise, which is allowed for." : "";
  const bound =
    measured.harmBound === null ? undefined : `a ${harm} of ${formatSize(Math.max(0, measured.harmBound), unit)}`;
  const more = "Run more trials or tasks on both sides.";
  switch (comparison.finding) {
    case "significant-drop":
      return {
        reason: `${moved}, more than ${allowed}${measured.deterministic ? "" : " and more than noise"}${p}.${drift}`,
        action:
          "Compare the tasks that got worse with the baseline, and fix or revert the change. If the trade is intended, change the threshold.",
      };
    case "too-few-tasks":
      return {
        reason: `${moved}, too few to tell: it takes ${measured.minTasks ?? DEFAULT_MIN_TASKS}.`,
        action: status === "pass" ? undefined : "Add tasks to this slice, or set its `min_tasks`.",
      };
    case "suspect":
      return {
        reason: `${moved}, more than ${allowed}, though it may be noise (${formatP(comparison.p)}; this check fails at ${Number(comparison.alpha.toPrecision(2))}).${drift}`,
        action: more,
      };
    case "large-drop":
      return {
        reason: `${moved}: too large a ${harm} to pass, on too few trials to be sure of it${p}.${drift}`,
        action: more,
      };
    case "not-shown-non-inferior":
      return {
        reason: `${moved}, and ${bound ?? `a large ${harm}`} cannot be ruled out, which is more than ${allowed}.`,
        action: `${more} Or remove \`strict\`.`,
      };
    case "underpowered":
      if (!bound)
        return {
          reason: `${moved}, with too few trials to bound it: a p95 takes 59 valid successes on each side.`,
          action: `${more} Or compare the mean.`,
        };
      return {
        reason: `no regression seen, but ${bound} cannot be ruled out: ${moved}.${power(found, harm)}${drift}`,
        action: status === "pass" ? undefined : more,
      };
    case "improved":
      return {
        reason: `${moved}, an improvement${measured.deterministic ? "" : ` beyond noise (${formatP(measured.pImproved)})`}.${drift}`,
      };
    case "no-regression": {
      if (measured.deterministic) return { reason: `${moved}, within ${allowed}.` };
      const noise = Math.abs(measured.harm) > measured.tolerance ? ", which noise can explain" : "";
      return {
        reason: `no regression seen: ${moved}${noise}; at worst it is ${bound}.${power(found, harm)}${drift}`,
      };
    }
  }
}

function power({ comparison: { detectable, alpha }, counts, measured }: Compared, harm: string): string {
  if (detectable === undefined || measured.role === "slice") return "";
  const whole = measured.role === "overall" ? "suite" : "slice";
  if (detectable >= 1) return ` This ${whole} is too small to detect any ${harm} reliably.`;
  const trials = counts && detectable > TARGET ? trialsNeeded(counts, TARGET, alpha) : undefined;
  const needs = trials === undefined ? "" : `; ${formatSize(TARGET, "rate")} needs ${counted(trials, "trial")} a task`;
  return ` This ${whole} can detect a ${harm} of ${formatSize(Math.max(0.01, Math.round(detectable * 100) / 100), "rate")}${needs}.`;
}
