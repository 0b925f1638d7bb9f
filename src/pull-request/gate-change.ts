import type { Report } from "../model/report.ts";
import { compareText } from "../model/text.ts";
import type { GradedRuns, Sources } from "../pipeline/sources.ts";
import { applyLabel } from "./acceptance.ts";
import { adoptNewTools } from "./adopt-tools.ts";
import { underBothConfigs } from "./both-configs.ts";
import type { Change } from "./change.ts";
import { type Configs, findBaseOutage } from "./configs.ts";
import { withFindings } from "./findings.ts";
import { gradingOnce } from "./grade-once.ts";
import { gateUnderConfig } from "./under-config.ts";

interface GatedChange {
  readonly report: Report;
  /** A key for each bundle and config under which a hard rule was broken. */
  readonly violated: readonly string[];
  /** The graded runs whose trials explain the verdict. */
  readonly sources: Sources;
  /** The change's own results and the baselines, graded under its own config. */
  readonly own: GradedRuns;
  readonly blockedByBaseAlone: boolean;
  /** Whether the label decided it. */
  readonly accepted: boolean;
}

/** Gates a change under its own config and its base's. It must pass under both, unless the label accepts it. */
export async function gateChange(change: Change, configs: Configs): Promise<GatedChange> {
  // When only one config allows for a rerun, the other gates the first run alone.
  const anyConfirms = [configs.head, configs.base].some((config) => config?.statistics.confirm);
  // Which new tools are called is known only after grading, and most often it is all of them.
  const listedTools = Object.keys(configs.head.tools ?? {}).sort(compareText);
  const grade = gradingOnce(configs.base && adoptNewTools(configs.base, configs.head, listedTools).config);
  const under = (config: Configs["head"]) => {
    const rerun = anyConfirms && !config.statistics.confirm ? undefined : change.results.rerun;
    return gateUnderConfig({ ...change, results: { ...change.results, rerun } }, config, grade);
  };
  const head = await under(configs.head);
  const adopted = configs.base && adoptNewTools(configs.base, configs.head, head.tools);
  const base = adopted && (await under(adopted.config));

  const both = base && underBothConfigs({ base: base.report, head: head.report }, change.settings.acceptHint);
  const strict = both ? withFindings(both.merged, both.findings) : head.report;
  const { report, accepted } =
    strict.verdict === "pass"
      ? { report: strict, accepted: false }
      : await applyLabel(change, strict, await head.accepted());
  const blockedByBaseAlone = base !== undefined && head.report.verdict === "pass" && report.verdict !== "pass";
  return {
    report: withFindings(report, [...findBaseOutage(configs), ...(adopted?.findings ?? [])], configs.notes),
    violated: [...head.violated, ...(base?.violated ?? [])],
    sources: (blockedByBaseAlone ? base : head).sources,
    own: head.own,
    blockedByBaseAlone,
    accepted,
  };
}
