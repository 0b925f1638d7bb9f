import type { Config } from "../config/config.ts";
import { DEFAULT_METRIC } from "../config/thresholds.ts";
import { findMetric } from "../metrics/lookup.ts";
import { countOf, groupBy } from "../model/collections.ts";
import { blocks, type Check, compareStatus } from "../model/report.ts";
import { quote } from "../model/text.ts";
import { checkBrokenTasks, checkChange } from "./compare.ts";
import { checkFixedLimit, type Ruling, subjectOf } from "./fixed-limits.ts";
import type { Slice } from "./slices.ts";

/** How a metric's share of alpha is split. The slices share theirs equally. */
const WEIGHTS = { overall: 0.5, broken: 0.1, slices: 0.4 };

/** With `statistics.confirm`, the two looks at the data share alpha so. */
const LOOKS = { only: 1, first: 0.2, second: 0.8 };
export type Look = keyof typeof LOOKS;

/** Among checks that block, the surest leads the report. */
const certainty = (check: Check) => (blocks(check) ? (check.comparison?.p ?? 0) : 0);

const RERUN = "Run the whole suite once more, and pass that run as `--rerun` (in the Action: `rerun-artifacts`).";

/** Every threshold of every slice. `uncompared` says why a slice has no paired tasks. */
export function checkThresholds(config: Config, slices: readonly Slice[], look: Look, uncompared: string) {
  const { statistics } = config;
  const planned = slices
    .filter((slice) => slice.grades.length > 0)
    .flatMap((slice) =>
      Object.entries(slice.options.thresholds).flatMap(([name, limits]) =>
        limits.thresholds.map((threshold) => {
          const compares = threshold.kind === "max_drop" || threshold.kind === "max_increase";
          return { slice, metric: findMetric(name)!, limits, threshold, compares, family: `${name} ${threshold.kind}` };
        }),
      ),
    );
  const families = groupBy(
    planned.filter((plan) => plan.compares && plan.slice.pairs.length > 0),
    (plan) => plan.family,
  );
  // A threshold that only warns cannot block by chance, so it takes no alpha from those that can.
  const gated = Math.max(
    1,
    countOf(families.values(), (plans) => plans.some(({ limits }) => limits.severity === "fail")),
  );
  const sliceCounts = new Map(
    [...families].map(([family, plans]) => [family, countOf(plans, ({ slice }) => slice.name !== "all")]),
  );
  const budget = (weight: number) => ({ statistics, alpha: statistics.alpha * LOOKS[look], weight: weight / gated });

  const checks: Check[] = [];
  let rerun = false;
  for (const { slice, metric, limits, threshold, compares, family } of planned) {
    const add = (name: string, ruling: Ruling, more: Partial<Check>, tested = compares) => {
      const doubtful = tested && ruling.status !== "pass" && ruling.status !== "fail" && ruling.status !== "skipped";
      const settledByRerun =
        doubtful && (name !== metric.name || (ruling.comparison && ruling.comparison.finding !== "too-few-tasks"));
      const asksRerun = look === "first" && limits.severity === "fail" && settledByRerun === true;
      rerun ||= asksRerun;
      const status = asksRerun ? "inconclusive" : limits.severity === "warn" && blocks(ruling) ? "warn" : ruling.status;
      checks.push({
        layer: metric.layer,
        slice: slice.name,
        name,
        ...ruling,
        status,
        ...(asksRerun && { action: RERUN }),
        ...more,
      });
    };
    const more = {
      threshold,
      location: config.locate(["slices", slice.key, "thresholds", metric.name, threshold.kind]),
    };
    const [harmful, harmless] = metric.better === "lower" ? ["max_increase", "max_drop"] : ["max_drop", "max_increase"];
    if (metric.better && threshold.kind === harmless && !limits.thresholds.some(({ kind }) => kind === harmful)) {
      const reason = `${subjectOf(metric, slice)} has only ${quote(harmless)}, which limits how much it may improve.`;
      add(
        "threshold-direction",
        { status: "warn", reason, action: `Did you mean ${quote(harmful)}?` },
        { location: more.location },
        false,
      );
    }
    if (!compares) add(metric.name, checkFixedLimit(metric, slice, threshold, limits), more);
    else if (slice.pairs.length === 0)
      add(
        metric.name,
        { status: "skipped", reason: `${subjectOf(metric, slice)} is not compared: ${uncompared}.` },
        more,
      );
    else {
      const weight = slice.name === "all" ? WEIGHTS.overall : WEIGHTS.slices / sliceCounts.get(family)!;
      add(metric.name, checkChange(metric, slice, threshold, limits, budget(weight)), more);
      if (slice.name === "all" && family === `${DEFAULT_METRIC} max_drop`) {
        add("broken-tasks", checkBrokenTasks(metric, slice, budget(WEIGHTS.broken)), {});
      }
    }
  }
  return { checks: checks.sort((a, b) => compareStatus(a.status, b.status) || certainty(a) - certainty(b)), rerun };
}
