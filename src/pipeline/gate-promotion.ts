import type { Config } from "../config/config.ts";
import { redactAll } from "../redact/outputs.ts";
import { decidePromotion } from "../promote/decide.ts";
import { bundlesOf } from "../promote/release-report.ts";
import type { PromotionRequest } from "../promote/request.ts";
import { liveConfig, transitionTo } from "../promote/stage.ts";
import type { Project } from "../io/project.ts";
import type { PromotionReport } from "../model/promotion.ts";
import { exportCases } from "./export-cases.ts";
import { digestComponents } from "./gate-runs.ts";
import { gradeRun } from "../grade/grade-run.ts";
import { Evidence, localInput } from "../evidence/evidence.ts";
import { defaultConfig } from "../config/load.ts";
import type { PromoteOptions } from "./promote-options.ts";

interface Gathered extends Omit<PromoteOptions, "release" | "config"> {
  readonly config: Config;
  /** The files that would be deployed. Left out when the release was only now gated against them. */
  readonly project?: Project;
  readonly release: PromotionRequest["release"];
  readonly cwd: string;
}

/** Grades the traffic and decides, once the config and the release are at hand. */
export async function gatePromotion(options: Gathered): Promise<PromotionReport> {
  const { config, project, release, cwd, onCase } = options;
  const transition = transitionTo(config, options.stage);
  const grade = (paths: readonly string[], under: Config) => gradeRun(new Evidence(localInput(paths), cwd), under);
  const [livePaths = [], controlPaths = []] = transition.from ? [options.live, options.control] : [];

  const live = await grade(livePaths, liveConfig(config, transition));
  const report = decidePromotion({
    ...transition,
    config,
    release,
    live,
    // The control has the authority of the bundle in service, not the canary's.
    control: controlPaths.length > 0 ? await grade(controlPaths, config) : undefined,
    drills: options.drills?.length ? await grade(options.drills, defaultConfig()) : undefined,
    digests: !project || "problem" in release ? undefined : await digestComponents(config, project, bundlesOf(release)),
    nowMs: (options.now ?? new Date()).getTime(),
  });
  if (onCase)
    for (const found of await exportCases(live, new Evidence(localInput(livePaths), cwd), config)) onCase(found);
  return redactAll(report);
}
