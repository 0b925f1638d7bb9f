import type { Config } from "../config/config.ts";
import type { ReuseObstacle } from "../model/change.ts";
import { unique } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import type { Change } from "./change.ts";

/**
 * The baseline's results can stand for a change that ran no evals when every declared component is made of files,
 * and none of those files has changed. Undefined when they can.
 */
export async function findReuseObstacle(
  change: Change,
  config: Config,
  baseline: Run,
): Promise<ReuseObstacle | undefined> {
  const components = Object.entries(config.bundle.components);
  if (components.length === 0) return { kind: "no-components" };
  const fileless = components.filter(([, { files }]) => files === undefined).map(([name]) => name);
  if (fileless.length > 0) return { kind: "without-files", names: fileless };
  if (baseline.problems.length > 0 || baseline.grades.length === 0) return { kind: "unreadable" };

  const changed = [];
  for (const [name, { files = [] }] of components) {
    const recorded = unique(baseline.grades.map(({ bundle }) => bundle[name]?.digest ?? ""));
    const digest = await change.settings.project.digest(files, recorded);
    if (recorded.some((other) => other !== digest)) changed.push(name);
  }
  if (changed.length > 0) return { kind: "files-changed", names: changed };

  // Evals that crashed leave no results either.
  const failed = await change.failedJobs();
  return failed.length > 0 ? { kind: "jobs-failed", names: failed } : undefined;
}
