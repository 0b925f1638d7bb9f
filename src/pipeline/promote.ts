import { notARelease, readRelease } from "../promote/release-report.ts";
import { localProject, type Project } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import type { PromotionReport } from "../model/promotion.ts";
import { gatePromotion } from "./gate-promotion.ts";
import { localConfig } from "../config/local.ts";
import type { PromoteOptions } from "./promote-options.ts";

/**
 * Decides whether a release may move on to a stage, as the `promote` command does. Missing or damaged evidence
 * holds; only a bad config or bad options throw, with a `GateError`.
 */
export async function promote(options: PromoteOptions): Promise<PromotionReport> {
  if (typeof options?.stage !== "string" || options.release === undefined)
    throw new GateError("usage", "Give `stage`, the stage to ask for, and `release`, the report on its evals.");
  const cwd = options.cwd ?? process.cwd();
  const project = localProject(cwd);
  const config = await localConfig(project, options.config);
  const release =
    typeof options.release === "string"
      ? await loadRelease(project, options.release)
      : readRelease("report", options.release);
  return gatePromotion({ ...options, config, project, release, cwd });
}

/** A release that cannot be read is missing evidence and no usage error, so that live harm still rolls back. */
async function loadRelease(project: Project, file: string) {
  try {
    const bytes = await project.read(file);
    return bytes ? readRelease(file, JSON.parse(new TextDecoder().decode(bytes))) : notARelease(file, "does not exist");
  } catch (error) {
    return notARelease(file, error instanceof SyntaxError ? "is not one JSON document" : "cannot be read as a file");
  }
}
