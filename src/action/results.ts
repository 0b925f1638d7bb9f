import { fetchRun, missingRun } from "../github/artifact-runs.ts";
import { listArtifacts, nameFilter, newestUploads, type Artifact } from "../github/artifacts.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { isOwnName } from "../github/own-artifacts.ts";
import { attemptStartMs, runUrl } from "../github/runs.ts";
import type { Results } from "../pull-request/change.ts";
import { listed, quote } from "../model/text.ts";
import { localInput } from "../evidence/evidence.ts";
import { resultsFilter } from "./inputs.ts";
import { required, type Job } from "./job.ts";

const REFRESH = "Re-run all jobs, or push again, to get new results.";

/** Every upload of the run. Local paths need none. */
export async function listUploads({ github, inputs, runId }: Job): Promise<Artifact[] | GitHubError> {
  return inputs.path.length > 0 && inputs["rerun-artifacts"].length === 0
    ? []
    : orFailure(listArtifacts(github, runId));
}

export async function gatherResults(job: Job, uploads: Artifact[] | GitHubError): Promise<Results> {
  const { inputs, runId, download } = job;
  const name = `run ${runId}`;
  if (uploads instanceof GitHubError) return { candidate: missingRun(name, uploads), absent: false, earlier: [] };

  const reruns = newestUploads(uploads, nameFilter(inputs["rerun-artifacts"]));
  const rerun = reruns.length > 0 ? fetchRun(download, `the rerun in ${name}`, reruns, REFRESH) : undefined;
  if (inputs.path.length > 0)
    return { candidate: localInput(inputs.path), absent: false, rerun: await rerun, earlier: [] };

  const newest = newestUploads(uploads, resultsFilter(inputs));
  if (newest.length === 0) return { candidate: missingRun(name, noMatch(job, uploads)), absent: true, earlier: [] };
  const [candidate, earlier] = await Promise.all([
    fetchRun(download, name, newest, REFRESH),
    earlierResults(job, uploads),
  ]);
  return { candidate, absent: false, rerun: await rerun, earlier };
}

function noMatch({ inputs, github }: Job, uploads: readonly Artifact[]) {
  const names = uploads.map(({ name }) => name).filter((name) => !isOwnName(name));
  const others = names.length > 0 ? `It has ${listed(names.map(quote))}.` : "It has none at all.";
  const onEnterpriseServer = !/(^|\.)(github|ghe)\.com$/.test(new URL(github.url).hostname);
  return {
    message: `No artifact matches ${listed(inputs.artifacts.map(quote))}. ${others}`,
    action:
      "Make sure that the eval job ran and uploaded its results under such a name, and that the gate job `needs` it." +
      (names.some((name) => /\.\w+$/.test(name)) ? " With `archive: false`, an artifact has its file's name." : "") +
      (onEnterpriseServer
        ? " Enterprise Server lists a run's artifacts only once it has ended: download them in a step, and set `path`."
        : ""),
  };
}

async function earlierResults(job: Job, uploads: readonly Artifact[]): Promise<Results["earlier"]> {
  const matches = resultsFilter(job.inputs);
  const newest = newestUploads(uploads, matches);
  const replaced = new Set(uploads.filter((upload) => matches(upload.name) && !newest.includes(upload)));
  const earlier = [];
  for (let attempt = 1; replaced.size > 0; attempt++) {
    const run = await required(job.run);
    if (attempt >= run.attempt) break;
    const endMs = await attemptStartMs(job.github, run, attempt + 1);
    const artifacts = newestUploads(
      uploads.filter(({ createdMs }) => createdMs < endMs),
      matches,
    );
    // An attempt that only re-ran the gate has nothing new to show.
    if (artifacts.filter((artifact) => replaced.delete(artifact)).length === 0) continue;
    const results = await fetchRun(job.download, `attempt ${attempt}`, artifacts, REFRESH);
    earlier.push({ attempt, url: runUrl(job.github, run.id, attempt), results });
  }
  return earlier;
}
