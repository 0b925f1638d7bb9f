import { join } from "node:path";
import { nameFilter, type Artifact, type NameFilter } from "../github/artifacts.ts";
import { downloadArtifact } from "../github/download.ts";
import { GitHubError, orFailure } from "../github/failure.ts";
import { entryOf } from "../model/collections.ts";
import type { RunInput } from "../evidence/evidence.ts";
import type { Inputs } from "./inputs.ts";
import type { Setting } from "./job.ts";

/** Turns a run's artifacts into the engine's input. `refresh` says how to replace one that has expired. */
export type FetchRun = (name: string, artifacts: readonly Artifact[], refresh: string) => Promise<RunInput>;

export function resultsFilter(inputs: Inputs): NameFilter {
  return nameFilter(inputs.artifacts, inputs["rerun-artifacts"]);
}

/** A run that could not be had. It makes the evidence inconclusive. */
export function missingRun(name: string, { message, action }: { message: string; action: string }): RunInput {
  return { name, inputs: [], problems: [{ file: name, message: `gave no results. ${message}`, action }] };
}

/** Each artifact is downloaded once, however many attempts share it. */
export function runFetcher({ github, scratch }: Setting): FetchRun {
  const downloads = new Map<number, Promise<void | GitHubError>>();
  return async (name, artifacts, refresh) => {
    const files = await Promise.all(
      artifacts.map(async (artifact) => {
        // An artifact's name is its uploader's choice, so it is never part of a path.
        const path = join(scratch, String(artifact.id));
        const failure = await entryOf(downloads, artifact.id, () =>
          orFailure(downloadArtifact(github, artifact, path)),
        );
        return { path, name: artifact.name, failure };
      }),
    );
    return {
      name,
      inputs: files.filter(({ failure }) => !failure).map((file) => ({ path: file.path, name: file.name })),
      problems: files.flatMap(({ name: file, failure }) => {
        if (!(failure instanceof GitHubError)) return [];
        return failure.status === 410
          ? { file, message: "has expired.", action: refresh }
          : { file, message: `is missing. ${failure.message}`, action: failure.action };
      }),
    };
  };
}
