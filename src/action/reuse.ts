import type { Config } from "../config/config.ts";
import { failedJobs } from "../github/runs.ts";
import type { Project } from "../io/project.ts";
import { unique } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { listed, quote } from "../model/text.ts";
import type { Job } from "./job.ts";

/**
 * Whether the baseline's results can stand for a change that ran no evals; `run` is set when they can.
 * They can when every declared component is made of files, and none of those files has changed.
 */
export async function considerReuse(
  job: Job,
  config: Config,
  project: Project,
  baseline: Run,
): Promise<{ run?: Run; note: string }> {
  const obstacle = await findObstacle(job, config, project, baseline);
  if (obstacle !== undefined) return { note: `The baseline's results cannot be reused, because ${obstacle}.` };
  const note = `No evals ran, and no file of the bundle differs from the baseline's, so the results of ${baseline.name} are reused.`;
  return { run: baseline, note };
}

async function findObstacle(job: Job, config: Config, project: Project, baseline: Run): Promise<string | undefined> {
  const components = Object.entries(config.bundle.components);
  if (components.length === 0) return "the config declares no `bundle.components`";
  const fileless = components.filter(([, { files }]) => files === undefined).map(([name]) => quote(name));
  if (fileless.length > 0) return `the config lists no \`files\` for ${listed(fileless)}`;
  if (baseline.problems.length > 0 || baseline.grades.length === 0) return "they cannot be read in full";

  const changed = [];
  for (const [name, { files = [] }] of components) {
    const recorded = unique(baseline.grades.map(({ bundle }) => bundle[name]?.digest ?? ""));
    const digest = await project.digest(files, recorded);
    if (recorded.some((other) => other !== digest)) changed.push(quote(name));
  }
  if (changed.length > 0) return `the baseline does not record this commit's files for ${listed(changed)}`;

  // Evals that crashed leave no results either.
  const failed = await failedJobs(job.github, job.runId);
  return failed.length > 0 ? `${listed(failed.map(quote))} did not succeed` : undefined;
}
