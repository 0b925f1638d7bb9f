import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { chooseConfigs, type Configs } from "../pull-request/configs.ts";
import { orFailure } from "../github/failure.ts";
import { remoteProject } from "../github/project.ts";
import type { Base } from "../github/subject.ts";
import { localProject, type Project } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import { pathFromRoot } from "../model/paths.ts";
import { DEFAULT_CONFIG_FILE, loadConfig } from "../config/load.ts";
import { checkExamples } from "../pipeline/examples.ts";
import type { Job } from "./job.ts";

/** The files that the evals ran on: the job's checkout when it has one, and else the commit on GitHub. */
export function testedProject({ github, inputs, subject, workspace, checksOutSubject }: Job): Project {
  return checksOutSubject && existsSync(resolve(workspace, inputs.config))
    ? localProject(workspace)
    : remoteProject(github, subject.mergeSha ?? subject.sha);
}

/** The API and annotations know only paths from the repository's root. */
export function configFile({ workspace, inputs }: Job): string {
  return pathFromRoot(workspace, inputs.config);
}

export async function gatherConfigs(job: Job, project: Project, findBase: () => Promise<Base>): Promise<Configs> {
  const file = configFile(job);
  const baseHasSay = job.subject.proposed && job.inputs["config-from"] === "base";
  const [own, base] = await Promise.all([
    loadConfig(project, file),
    baseHasSay ? orFailure(loadBaseConfig(job, file, findBase)) : undefined,
  ]);
  // A mistyped path must not quietly turn the rules off.
  if (own === undefined && base === undefined && file !== DEFAULT_CONFIG_FILE) {
    throw new GateError("usage", `The repository has no "${file}". Check the input "config".`);
  }
  if (own) await checkExamples(own);
  return chooseConfigs({ file, own, base, baseHasSay });
}

/** An invalid config is a value here: a pull request must be able to repair it. */
async function loadBaseConfig({ github }: Job, file: string, findBase: () => Promise<Base>) {
  const { configSha } = await findBase();
  if (configSha === undefined) return undefined;
  return loadConfig(remoteProject(github, configSha), file).catch((error: unknown) => {
    if (error instanceof GateError) return error;
    throw error;
  });
}
