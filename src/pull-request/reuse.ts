import type { Config } from "../config/config.ts";
import { unique } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { listed, quote } from "../model/text.ts";
import type { Change } from "./change.ts";

/**
 * Whether the baseline's results can stand for a change that ran no evals.
 * They can when every declared component is made of files, and none of those files has changed.
 */
export async function considerReuse(
  change: Change,
  config: Config,
  baseline: Run,
): Promise<{ reused: boolean; note: string }> {
  const obstacle = await findObstacle(change, config, baseline);
  if (obstacle !== undefined)
    return { reused: false, note: `The baseline's results cannot be reused, because ${obstacle}.` };
  const note = `No evals ran, and no file of the bundle differs from the baseline's, so the results of ${baseline.name} are reused.`;
  return { reused: true, note };
}

async function findObstacle(change: Change, config: Config, baseline: Run): Promise<string | undefined> {
  const components = Object.entries(config.bundle.components);
  if (components.length === 0) return "the config declares no `bundle.components`";
  const fileless = components.filter(([, { files }]) => files === undefined).map(([name]) => quote(name));
  if (fileless.length > 0) return `the config lists no \`files\` for ${listed(fileless)}`;
  if (baseline.problems.length > 0 || baseline.grades.length === 0) return "they cannot be read in full";

  const changed = [];
  for (const [name, { files = [] }] of components) {
    const recorded = unique(baseline.grades.map(({ bundle }) => bundle[name]?.digest ?? ""));
    const digest = await change.settings.project.digest(files, recorded);
    if (recorded.some((other) => other !== digest)) changed.push(quote(name));
  }
  if (changed.length > 0) return `the baseline does not record this commit's files for ${listed(changed)}`;

  // Evals that crashed leave no results either.
  const failed = await change.failedJobs();
  return failed.length > 0 ? `${listed(failed.map(quote))} did not succeed` : undefined;
}
