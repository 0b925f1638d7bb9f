import { join } from "node:path";
import type { RunInput } from "../evidence/evidence.ts";
import { entryOf } from "../model/collections.ts";
import type { Artifact } from "./artifacts.ts";
import type { GitHub } from "./client.ts";
import { downloadArtifact } from "./download.ts";
import { GitHubError, orFailure } from "./failure.ts";

/** Saves an artifact, and gives its path. */
export type Download = (artifact: Artifact) => Promise<string>;

/** Each artifact is downloaded once, however many attempts share it. */
export function downloader(github: GitHub, folder: string): Download {
  const downloads = new Map<number, Promise<string>>();
  return (artifact) =>
    entryOf(downloads, artifact.id, async () => {
      // An artifact's name is its uploader's choice, so it is never part of this path.
      const path = join(folder, String(artifact.id));
      await downloadArtifact(github, artifact, path);
      return path;
    });
}

/** A run that could not be had. It makes the evidence inconclusive. */
export function missingRun(name: string, { message, action }: { message: string; action: string }): RunInput {
  return { name, inputs: [], problems: [{ file: name, message: `gave no results. ${message}`, action }] };
}

/** Turns a run's artifacts into the engine's input. `refresh` says how to replace one that has expired. */
export async function fetchRun(
  download: Download,
  name: string,
  artifacts: readonly Artifact[],
  refresh: string,
): Promise<RunInput> {
  const files = await Promise.all(
    artifacts.map(async (artifact) => ({ file: artifact.name, saved: await orFailure(download(artifact)) })),
  );
  return {
    name,
    inputs: files.flatMap(({ file, saved }) => (saved instanceof GitHubError ? [] : { path: saved, name: file })),
    problems: files.flatMap(({ file, saved }) => {
      if (!(saved instanceof GitHubError)) return [];
      return saved.status === 410
        ? { file, message: "has expired.", action: refresh }
        : { file, message: `is missing. ${saved.message}`, action: saved.action };
    }),
  };
}
