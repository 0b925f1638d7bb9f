import { redactAll } from "../gate/conclude.ts";
import { gate } from "../gate/gate.ts";
import type { GateRequest } from "../gate/request.ts";
import type { Project } from "../io/project.ts";
import { unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import type { Report } from "../model/report.ts";

/** The report on graded runs. `project` is the tested commit, which the bundle's digests must match. */
export async function gateRuns(request: Omit<GateRequest, "digests"> & { readonly project: Project }): Promise<Report> {
  const { policy, project, candidate, rerun } = request;
  if (rerun && !policy.config.statistics.confirm) {
    throw new GateError(
      "usage",
      "A rerun counts only when the first look allowed for it. Set `statistics.confirm: true` in the config.",
    );
  }
  const bundles = unique(candidate.grades.map((grade) => grade.bundle));
  const digests = await Promise.all(
    Object.entries(policy.config.bundle.components).map(async ([name, { files }]) => {
      const recorded = unique(bundles.flatMap((bundle) => bundle[name]?.digest ?? []));
      return [name, files && (await project.digest(files, recorded))] as const;
    }),
  );
  return redactAll(gate({ ...request, digests: Object.fromEntries(digests) }));
}
