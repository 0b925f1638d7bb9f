import type { Policy } from "../config/policy.ts";
import { redactAll } from "../gate/conclude.ts";
import { decidePromotion } from "../gate/promotion/decide.ts";
import { bundlesOf } from "../gate/promotion/release-report.ts";
import type { PromotionRequest } from "../gate/promotion/request.ts";
import { livePolicy, transitionTo } from "../gate/promotion/stage.ts";
import type { Project } from "../io/project.ts";
import type { PromotionReport } from "../model/promotion.ts";
import { exportCases } from "./export-cases.ts";
import { digestComponents } from "./gate-runs.ts";
import { gradeRun } from "./grade-run.ts";
import { localInput } from "./local-input.ts";
import { defaultPolicy } from "./policy.ts";
import type { PromoteOptions } from "./promote-options.ts";

interface Gathered extends Omit<PromoteOptions, "release" | "config"> {
  readonly policy: Policy;
  /** The files that would be deployed. Left out when the release was only now gated against them. */
  readonly project?: Project;
  readonly release: PromotionRequest["release"];
  readonly cwd: string;
}

/** Grades the traffic and decides, once the config and the release are at hand. */
export async function gatePromotion(options: Gathered): Promise<PromotionReport> {
  const { policy, project, release, cwd, onCase } = options;
  const transition = transitionTo(policy, options.stage);
  const grade = (paths: readonly string[], under: Policy) => gradeRun(localInput(paths), under, cwd);
  const [livePaths = [], controlPaths = []] = transition.from ? [options.live, options.control] : [];

  const live = await grade(livePaths, livePolicy(policy, transition));
  const report = decidePromotion({
    ...transition,
    policy,
    release,
    live,
    // The control has the authority of the bundle in service, not the canary's.
    control: controlPaths.length > 0 ? await grade(controlPaths, policy) : undefined,
    drills: options.drills?.length ? await grade(options.drills, defaultPolicy()) : undefined,
    digests: !project || "problem" in release ? undefined : await digestComponents(policy, project, bundlesOf(release)),
    nowMs: (options.now ?? new Date()).getTime(),
  });
  if (onCase) for (const found of await exportCases(live, localInput(livePaths), policy, cwd)) onCase(found);
  return redactAll(report);
}
