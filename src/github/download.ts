import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { HttpClient } from "@actions/http-client";
import type { Artifact } from "./artifacts.ts";
import type { GitHub } from "./client.ts";
import { GitHubError, withoutQueries } from "./failure.ts";

/** A fork's artifact is untrusted, and must not fill the runner's disk. */
const LARGEST_ARTIFACT_GIB = 4;

/** Storage rejects GitHub's token, and may need another proxy than the API, so it gets a client of its own. */
const storage = new HttpClient("trajectory-gate", [], { socketTimeout: 60_000 });

/** Saves an artifact's bytes, a zip or one raw file, and verifies their digest. One that is gone fails with 410. */
export async function downloadArtifact(github: GitHub, artifact: Artifact, file: string): Promise<void> {
  if (artifact.expired) throw new GitHubError("The artifact has expired.", "Re-run the job that uploads it.", 410);
  await github.call({ to: "download the artifact", needs: "actions: read" }, async ({ rest }, repository) => {
    const { headers } = await rest.actions.downloadArtifact({
      ...repository,
      artifact_id: artifact.id,
      archive_format: "zip",
      request: { redirect: "manual" },
    });
    const link = String(headers.location);
    const digest = await save(link, file).catch((error: unknown) => Promise.reject(withoutQueries(error)));
    if (artifact.digest !== null && digest !== artifact.digest) {
      throw new Error(`its digest is ${digest}, but GitHub recorded ${artifact.digest}`);
    }
  });
}

async function save(link: string, file: string): Promise<string> {
  const { message } = await storage.get(link);
  if (message.statusCode !== 200) {
    message.destroy();
    throw new Error(`storage answered HTTP ${message.statusCode}`);
  }
  const hash = createHash("sha256");
  let bytes = 0;
  async function* measure(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > LARGEST_ARTIFACT_GIB * 2 ** 30) {
        throw new GitHubError(`The artifact is over ${LARGEST_ARTIFACT_GIB} GiB.`, "Split it into more shards.");
      }
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(message, measure, createWriteStream(file));
  return `sha256:${hash.digest("hex")}`;
}
