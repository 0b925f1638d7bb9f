import type { Config } from "../config/config.ts";
import { redactAll } from "../redact/outputs.ts";
import { gate } from "../gate/gate.ts";
import type { GateRequest } from "../gate/request.ts";
import type { Project } from "../io/project.ts";
import type { Bundle } from "../model/bundle.ts";
import { unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import type { Report } from "../model/report.ts";
import { readText } from "../config/load.ts";

/** The report on graded runs. `project` is the tested commit, which the bundle's digests must match. */
export async function gateRuns(request: Omit<GateRequest, "digests"> & { readonly project: Project }): Promise<Report> {
  const { config, project, candidate, rerun } = request;
  if (rerun && !config.statistics.confirm) {
    throw new GateError(
      "usage",
      "A rerun counts only when the first look allowed for it. Set `statistics.confirm: true` in the config.",
    );
  }
  const bundles = unique(candidate.grades.map((grade) => grade.bundle));
  const graded =
    config.graders &&
    (await (await import("./grader-evidence.ts")).graderEvidence(request, (file) => readText(project, file)));
  return redactAll(gate({ ...request, ...graded, digests: await digestComponents(config, project, bundles) }));
}

/** The digests of the project's files, for each component that has `files`. */
export async function digestComponents(
  config: Config,
  project: Project,
  bundles: readonly Bundle[],
): Promise<GateRequest["digests"]> {
  const digests = await Promise.all(
    Object.entries(config.bundle.components).map(async ([name, { files }]) => {
      const recorded = unique(bundles.flatMap((bundle) => bundle[name]?.digest ?? []));
      return [name, files && (await project.digest(files, recorded))] as const;
    }),
  );
  return Object.fromEntries(digests);
}
