import type { Config } from "../config/config.ts";
import { defaultConfig } from "../config/load.ts";
import { digestComponents, type GradedRuns, gradeRuns, type OpenEvidence, withEvidence } from "../evaluate.ts";
import { localInput } from "../evidence/evidence.ts";
import { loadTrials } from "../grade/grade-run.ts";
import type { Project } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import type { PromotionReport, RegressionCase } from "../model/promotion.ts";
import { regressionCaseOf } from "../promote/regression-case.ts";
import { bundlesOf, readRelease } from "../promote/release-report.ts";
import type { PromotionRequest } from "../promote/request.ts";
import { liveConfig, transitionTo } from "../promote/stage.ts";
import { hiddenGroupNumberer } from "../redact/groups.ts";
import { redactAll } from "../redact/outputs.ts";
import { promotionReport } from "../report/assemble-promotion.ts";
import { type Checkout, openCheckout } from "./checkout.ts";
import type { PromoteOptions } from "./options.ts";

/** The library's `promote`, which loads this file only when it is called. */
export async function promote(options: PromoteOptions): Promise<PromotionReport> {
  if (typeof options?.stage !== "string" || options.release === undefined)
    throw new GateError("usage", "Give `stage`, the stage to ask for, and `release`, the report on its evals.");
  return promoteIn(await openCheckout(options.config, options.cwd), options);
}

/** `promote`, once the config is loaded. */
export async function promoteIn({ cwd, project, config }: Checkout, options: PromoteOptions): Promise<PromotionReport> {
  const release =
    typeof options.release === "string"
      ? await loadRelease(project, options.release)
      : readRelease("report", options.release);
  return withEvidence(cwd, (open) => gatePromotion(open, { ...options, config, project, release }));
}

/** A release that cannot be read is missing evidence and no usage error, so that live harm still rolls back. */
async function loadRelease(project: Project, file: string): Promise<PromotionRequest["release"]> {
  try {
    const bytes = await project.read(file);
    return bytes ? readRelease(file, JSON.parse(new TextDecoder().decode(bytes))) : { problem: "absent", name: file };
  } catch (error) {
    return { problem: error instanceof SyntaxError ? "not-json" : "unreadable", name: file };
  }
}

interface Gathered extends Omit<PromoteOptions, "release" | "config" | "cwd"> {
  readonly config: Config;
  /** The files that would be deployed. Left out when the release was only now gated against them. */
  readonly project?: Project;
  readonly release: PromotionRequest["release"];
}

/** Grades the traffic and decides, once the config and the release are at hand. */
export async function gatePromotion(open: OpenEvidence, options: Gathered): Promise<PromotionReport> {
  const { config, project, release, drills = [], onCase } = options;
  const transition = transitionTo(config, options.stage, options.watch);
  const grade = (paths: readonly string[], under: Config) =>
    gradeRuns(open, { candidate: localInput(paths), baselines: [] }, under);
  const [livePaths = [], controlPaths = []] = transition.from ? [options.live, options.control] : [];

  const live = await grade(livePaths, liveConfig(config, transition));
  const numbered = hiddenGroupNumberer();
  const report = promotionReport({
    ...transition,
    config,
    release,
    live: numbered.run(live.candidate.run),
    // The control has the authority of the bundle in service, not the canary's.
    control: controlPaths.length > 0 ? numbered.run((await grade(controlPaths, config)).candidate.run) : undefined,
    drills: drills.length > 0 ? (await grade(drills, defaultConfig())).candidate.run : undefined,
    digests: !project || "problem" in release ? undefined : await digestComponents(config, project, bundlesOf(release)),
    nowMs: (options.now ?? new Date()).getTime(),
  });
  if (onCase) for (const regression of await regressionCases(live)) onCase(regression);
  return redactAll(report);
}

/** A redacted case for each trial that broke a rule. */
async function regressionCases({ config, candidate: { evidence, run } }: GradedRuns): Promise<RegressionCase[]> {
  const offending = run.grades.filter(({ findings }) => findings.some(({ status }) => status === "fail"));
  const cases = await loadTrials(evidence, config, offending, (view, grade) =>
    regressionCaseOf(view, grade, config.redact),
  );
  return redactAll(offending.flatMap((grade) => cases.get(grade) ?? []));
}
