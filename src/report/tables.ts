import { describeComponent } from "../model/bundle.ts";
import { countOf, groupBy } from "../model/collections.ts";
import { formatBareSize, formatChange, formatLimit, formatMetric } from "../model/numbers.ts";
import {
  type Check,
  compareStatus,
  type Layer,
  LAYERS,
  limitsChange,
  type Report,
  type SliceSide,
  type Threshold,
  type Unit,
  worstStatus,
} from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import { type Block, type Cell, table } from "./blocks.ts";

export function bundleTable(report: Report, most: number): Block[] {
  const rows = report.bundle_changes.map(({ component, suites, baseline, candidate }) => [
    quote(component) + (suites.length > 0 ? ` in ${listed(suites.map(quote))}` : ""),
    ...[baseline, candidate].map((side) => (side ? quote(describeComponent(side)) : "not recorded")),
  ]);
  return table(["What changed", "Baseline", "Candidate"], rows, most);
}

/** What each layer's row shows, when the evidence supplies it. */
const LAYER_FIGURES: Readonly<Record<Layer, readonly (readonly [metric: string, label: string])[]>> = {
  evidence: [["evidence_coverage", "Trials with a verdict"]],
  policy: [["hard_policy_violation_rate", "Trials that broke a hard rule"]],
  success: [
    ["task_success_rate", "Success"],
    ["valid_success_rate", "Valid success"],
  ],
  recovery: [["recovered_failure_rate", "Failures recovered"]],
  efficiency: [
    ["cost_per_valid_success", "Cost per valid success"],
    ["tool_calls_per_valid_success", "Tool calls per valid success"],
  ],
};

function figure(side: SliceSide | null | undefined, name: string): string {
  const metric = side?.metrics[name];
  return metric?.value == null ? "–" : formatMetric(metric);
}

export function layerTable({ layers, slices: { all }, baselines }: Report): Block[] {
  const sides = baselines.length > 0 ? [all?.baseline, all?.candidate] : [all?.candidate];
  const rows = LAYERS.flatMap((layer) =>
    LAYER_FIGURES[layer].map(([name, label], index): Cell[] => [
      ...(index === 0 ? [layer, { status: layers[layer] }] : ["", ""]),
      label,
      ...sides.map((side) => figure(side, name)),
    ]),
  );
  return table(["Layer", "Status", "Measure", ...(baselines.length > 0 ? ["Baseline"] : []), "Candidate"], rows);
}

/** A row for each thresholded metric of each slice, worst first. */
export function sliceTable(report: Report, most: number): Block[] {
  const compared = report.baselines.length > 0;
  const groups = groupBy(
    report.checks.filter((check) => check.threshold),
    (check) => `${check.slice}\0${check.name}`,
  );
  const entries = [...groups.values()].map((checks) => {
    const [{ slice: name, name: metric }] = checks;
    const slice = report.slices[name ?? "all"];
    const comparison = checks.find((check) => check.comparison)?.comparison;
    const unit = slice?.candidate.metrics[metric]?.unit ?? "score";
    const bounds = comparison?.interval.map((bound) => (bound === null ? "?" : formatChange(bound, unit))).join(" to ");
    const status = worstStatus(checks);
    const cells: Cell[] = [
      quote(name ?? "all") +
        (slice?.critical ? " (critical)" : "") +
        (metric === "valid_success_rate" ? "" : `, ${quote(metric)}`),
      { status },
      ...(compared ? [figure(slice?.baseline, metric)] : []),
      figure(slice?.candidate, metric),
      ...(compared ? [comparison ? `${formatChange(comparison.change, unit)} (${bounds})` : "–"] : []),
      checks
        .filter((check) => compared || check.status !== "skipped")
        .flatMap((check) => check.threshold ?? [])
        .sort((a, b) => Number(limitsChange(a)) - Number(limitsChange(b)))
        .map((threshold) => limitOf(threshold, unit))
        .join(", ") || "–",
    ];
    return { status, p: comparison?.p ?? 1, cells };
  });
  entries.sort((a, b) => compareStatus(a.status, b.status) || a.p - b.p);
  const columns = [
    "Slice, by `valid_success_rate`",
    "Status",
    ...(compared ? ["Baseline", "Candidate", "Change (90% interval)"] : ["Candidate"]),
    "Limit",
  ];
  return table(
    columns,
    entries.map(({ cells }) => cells),
    most,
  );
}

/** Like the column of changes, it gives a rate's points as a bare number. */
function limitOf(threshold: Threshold, unit: Unit): string {
  const words = { min: "≥", max: "≤", max_drop: "drop ≤", max_increase: "rise ≤" };
  const bare = limitsChange(threshold) && !threshold.relative;
  return `${words[threshold.kind]} ${bare ? formatBareSize(threshold.value, unit) : formatLimit(threshold, unit)}`;
}

export function ruleTable(report: Report, most: number): Block[] {
  const compared = report.baselines.length > 0;
  const rows = Object.entries(report.rules)
    .sort(([, a], [, b]) => b.violations - a.violations || b.inconclusive - a.inconclusive)
    .map(([name, rule]) => [
      quote(name),
      rule.category.replace("_", " "),
      ...[
        rule.applied,
        rule.violations,
        ...(compared ? [rule.baseline_violations] : []),
        rule.inconclusive,
        rule.waived,
      ].map(String),
    ]);
  return table(
    ["Rule", "About", "Applied", "Broken", ...(compared ? ["In the baseline"] : []), "Undecided", "Waived"],
    rows,
    most,
  );
}

export function metricTable({ slices: { all }, baselines }: Report): Block[] {
  const known = Object.entries(all?.candidate.metrics ?? {}).filter(
    ([name, { value }]) => value !== null && !/\.(p50|max)$/.test(name),
  );
  const rows = known.map(([name]) => [
    quote(name),
    ...(baselines.length > 0 ? [figure(all?.baseline, name)] : []),
    figure(all?.candidate, name),
  ]);
  return table(["Metric", ...(baselines.length > 0 ? ["Baseline"] : []), "Candidate"], rows, 60);
}

/** "3 checks passed, 2 were skipped". */
export function tallyOf(checks: readonly Check[]): string {
  const skipped = countOf(checks, (check) => check.status === "skipped");
  return `${counted(checks.length - skipped, "check")} passed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
