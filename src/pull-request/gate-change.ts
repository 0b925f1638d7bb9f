import type { GradedRuns } from "../evaluate.ts";
import { amendReport } from "../gate/conclude.ts";
import type { Report } from "../model/report.ts";
import { applyLabel } from "./acceptance.ts";
import { adoptNewTools } from "./adopt-tools.ts";
import { underBothConfigs } from "./both-configs.ts";
import type { Change } from "./change.ts";
import type { Configs } from "./configs.ts";
import { gateUnderConfig } from "./under-config.ts";

interface GatedChange {
  readonly report: Report;
  /** A key for each bundle and config under which a hard rule was broken. */
  readonly violated: readonly string[];
  /** The graded runs whose trials explain the verdict. */
  readonly sources: GradedRuns;
  /** Whether the label decided it. */
  readonly accepted: boolean;
}

/** Gates a change under its own config and its base's. It must pass under both, unless the label accepts it. */
export async function gateChange(change: Change, configs: Configs): Promise<GatedChange> {
  // When only one config allows for a rerun, the other gates the first run alone.
  const anyConfirms = [configs.head, configs.base].some((config) => config?.statistics.confirm);
  const under = (config: Configs["head"]) => {
    const rerun = anyConfirms && !config.statistics.confirm ? undefined : change.results.rerun;
    return gateUnderConfig({ ...change, results: { ...change.results, rerun } }, config);
  };
  const head = await under(configs.head);
  const adopted = configs.base && adoptNewTools(configs.base, configs.head, head.tools);
  const base = adopted && (await under(adopted.config));

  const strict = base
    ? underBothConfigs({ base: base.report, head: head.report }, change.settings.acceptHint)
    : head.report;
  const report = strict.verdict === "pass" ? strict : await applyLabel(change, strict, await head.accepted());
  const blockedByBaseAlone = base && head.report.verdict === "pass" && report.verdict !== "pass";
  return {
    report: amendReport(report, { checks: [...configs.checks, ...(adopted?.checks ?? [])], notes: configs.notes }),
    violated: [...head.violated, ...(base?.violated ?? [])],
    sources: (blockedByBaseAlone ? base : head).graded,
    accepted: report.checks.some(({ name }) => name === "accept-label"),
  };
}
