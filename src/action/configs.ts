import { existsSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { type Config, sectionsOf } from "../config/config.ts";
import { configChanges } from "../pull-request/both-configs.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { remoteProject } from "../github/project.ts";
import type { Base } from "../github/subject.ts";
import { localProject, type Project } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import type { Check } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";
import { DEFAULT_CONFIG_FILE, defaultConfig, loadConfig } from "../config/load.ts";
import type { Job } from "./job.ts";

/** The configs that have a say. */
export interface Configs {
  readonly head: Config;
  /** Only when it has a say and differs from the head's. */
  readonly base?: Config;
  readonly checks: readonly Check[];
  readonly notes: readonly string[];
}

/** The files that the evals ran on: the job's checkout when it has one, and else the commit on GitHub. */
export function testedProject({ github, inputs, subject, workspace, checksOutSubject }: Job): Project {
  return checksOutSubject && existsSync(resolve(workspace, inputs.config))
    ? localProject(workspace)
    : remoteProject(github, subject.mergeSha ?? subject.sha);
}

/** The API and annotations know only paths from the repository's root. */
export function configFile({ workspace, inputs }: Job): string {
  return relative(workspace, resolve(workspace, inputs.config)).replaceAll(sep, "/");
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
  const head = own ?? defaultConfig();
  const alone = (...notes: string[]) => ({ head, checks: [], notes });

  if (base instanceof GitHubError) return { ...alone(), checks: [unreadableBase(base)] };
  if (base instanceof GateError)
    return alone(`The base's config is invalid, so this one decides: ${quote(base.message)}`);
  if (base === undefined)
    return baseHasSay && own ? alone("The base has no config yet, so this one decides.") : alone();
  if (base.digest === head.digest) return alone();

  const changes = own ? listed(configChanges(sectionsOf(base), sectionsOf(head)), 10) : `removes ${quote(file)}`;
  const note = `This pull request ${changes || "edits the config or a file that it names"}.`;
  return { ...alone(note), base };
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

function unreadableBase({ message, action }: GitHubError): Check {
  const reason = `The base's config has a say, but is out of reach. ${message}`;
  return evidenceCheck("base-config", "inconclusive", reason, { action });
}
