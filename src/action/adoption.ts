import { readText } from "../config/load.ts";
import { runsThatUploaded } from "../github/artifacts.ts";
import { shortSha } from "../github/commits.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { DEFAULT_GATE, keyOf, ownName } from "../github/own-artifacts.ts";
import type { BaseRun } from "../github/base-runs.ts";
import { remoteProject } from "../github/project.ts";
import { listStatuses } from "../github/status.ts";
import { unique } from "../model/collections.ts";
import { quote } from "../model/text.ts";
import { configFile } from "./configs.ts";
import { required, type Job } from "./job.ts";

/** The base's own commit may have started no run, so those of the nearest runs are asked too. */
const COMMITS_ASKED = 3;
const USES_GATE = /^[^#\n]*\buses:\s*["']?[\w.-]+\/trajectory-gate@/m;

/**
 * What shows that the base at `sha` has adopted the gate, as a clause. Undefined when nothing does, and only then is
 * the lack of a baseline a first run. GitHub deletes artifacts, runs and statuses in time, so files are asked first.
 */
export async function signOfAdoption(job: Job, sha: string, past: readonly BaseRun[]): Promise<string | undefined> {
  const { github, inputs, subject } = job;
  const project = remoteProject(github, sha);
  const config = configFile(job);
  if (await project.read(config)) return `${shortSha(sha)} has ${quote(config)}`;

  // With other inputs this may be a second gate, which the change adds to a workflow that has one.
  const { file } = await required(job.run);
  const isOnlyGate = config === DEFAULT_GATE.config && inputs.name === DEFAULT_GATE.name;
  if (isOnlyGate && file && USES_GATE.test((await readText(project, file)) ?? "")) {
    return `${quote(file)} runs it at ${shortSha(sha)}`;
  }

  const earlier = past.filter(({ distance }) => distance !== Infinity).map(({ run }) => run.sha);
  // The gated commit's statuses may be those of this run's earlier attempts.
  const commits = unique([sha, ...earlier]).filter((commit) => commit !== subject.sha);
  for (const commit of commits.slice(0, COMMITS_ASKED)) {
    const statuses = await orFailure(listStatuses(github, commit, inputs.name));
    if (!(statuses instanceof GitHubError)) {
      if (statuses.length > 0) return `it set a status on ${shortSha(commit)}`;
    } else if (statuses.status !== 403 && statuses.status !== 404) throw statuses;
  }

  const keepers = await runsThatUploaded(github, ownName("history", keyOf(inputs), 1), subject.baseBranches);
  const keeper = past.find(({ run }) => keepers.includes(run.id));
  return keeper && `it ran in run ${keeper.run.id}`;
}
