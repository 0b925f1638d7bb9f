import * as core from "@actions/core";
import { keyOf, ownName } from "../github/own-artifacts.ts";
import type { ArtifactService, Upload } from "../github/upload.ts";
import { messageOf } from "../model/error.ts";
import type { Setting } from "./job.ts";
import { warn } from "./log.ts";

const WHAT = { history: "the history", report: "the HTML report" } as const;

/** Undefined where the runner has no artifact service, as on Enterprise Server. */
export function artifactService(): ArtifactService | undefined {
  const { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: token } = process.env;
  return url && token ? { url, token } : undefined;
}

/** Keeps a file as an artifact of the running workflow, and gives its address. A failure is only a warning. */
export async function keep(
  { github, inputs, trigger }: Setting,
  kind: keyof typeof WHAT,
  upload: Omit<Upload, "name">,
): Promise<string | undefined> {
  const service = artifactService();
  if (!service) {
    core.info(`This runner has no artifact service, so ${WHAT[kind]} is not uploaded.`);
    return undefined;
  }
  try {
    const { uploadArtifact } = await import("../github/upload.ts");
    const name = (copy: number) => ownName(kind, keyOf(inputs), trigger.attempt, copy);
    const id = await uploadArtifact(service, { ...upload, name });
    return `${github.url}/actions/runs/${trigger.runId}/artifacts/${id}`;
  } catch (error) {
    warn(`Could not upload ${WHAT[kind]}: ${messageOf(error)}. The verdict does not depend on it.`);
    return undefined;
  }
}
