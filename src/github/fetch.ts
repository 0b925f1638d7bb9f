import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import type { RunInput } from "../evidence/evidence.ts";
import { GateError } from "../model/error.ts";
import { listed, quote } from "../model/text.ts";
import { type Download, missingRun } from "./artifact-runs.ts";
import { listArtifacts, nameFilter, newestUploads } from "./artifacts.ts";
import { lineageOfCheckout } from "./checkout.ts";
import type { GitHub } from "./client.ts";
import { shortSha } from "./commits.ts";
import { type GateName, keyOf } from "./own-artifacts.ts";
import { FURTHER_RUNS, gatherPast, type Past } from "./past.ts";
import { remoteProject } from "./project.ts";
import { getRun } from "./runs.ts";
import { baseOf, subjectOfTrigger } from "./subject.ts";
import { readTrigger } from "./trigger.ts";

export interface FetchRequest extends GateName {
  readonly head: Config;
  readonly download: Download;
  readonly rerunArtifacts: readonly string[];
  /** The gated run, outside its own jobs. */
  readonly runId?: number | undefined;
  readonly base?: string | undefined;
  readonly commit?: string | undefined;
}

export interface Fetched {
  readonly branch: string;
  /** Whether this is the base branch's own run. */
  readonly full: boolean;
  /** Undefined for a repository's first commit. */
  readonly past: Past | undefined;
  /** Stands in for a baseline that the base should have, and has not. */
  readonly missing: RunInput | undefined;
}

/** The baseline and history that the Action would use: in a workflow for its run, and elsewhere for the checkout. */
export async function fetchPast(github: GitHub, request: FetchRequest): Promise<Fetched> {
  const { head, download, artifacts, config } = request;
  const { lineage, configSha, adoptionSha, full } = await startingPoint(github, request);
  const { sha, branches } = lineage;
  const branch = branches[0] ?? "";
  if (sha === undefined) return { branch, full, past: undefined, missing: undefined };

  // The pull request's own config decides when the base's is invalid.
  const base = await (
    configSha === undefined ? undefined : loadConfig(remoteProject(github, configSha), config)
  )?.catch((error: unknown) => (error instanceof GateError ? undefined : Promise.reject(error)));
  const action = `Run the evals on ${quote(branch)}, bring this branch up to date with it, and fetch again.`;
  const matches = nameFilter(artifacts, request.rerunArtifacts);
  const past = await gatherPast(github, {
    ...lineage,
    sha,
    matches,
    knownNames: async () => {
      const uploads = lineage.current ? await listArtifacts(github, lineage.current.id) : [];
      return newestUploads(uploads, matches).map(({ name }) => name);
    },
    key: keyOf(request),
    configs: { head, base },
    download,
    furtherRuns: FURTHER_RUNS,
    refresh: () => action,
  });
  const isLost =
    past.baselines.length === 0 &&
    (past.search.unusable ?? (adoptionSha && (await remoteProject(github, adoptionSha).read(config))));
  const message = `No run that has ended, of ${shortSha(sha)} or shortly before, has an artifact that matches ${listed(artifacts.map(quote))}.`;
  return { branch, full, past, missing: isLost ? missingRun(branch, { message, action }) : undefined };
}

async function startingPoint(github: GitHub, request: FetchRequest) {
  const { GITHUB_RUN_ID: runId, GITHUB_EVENT_PATH: event } = process.env;
  if (!runId || !event || [request.base, request.commit, request.runId].some((given) => given !== undefined)) {
    const current = request.runId === undefined ? undefined : await getRun(github, request.runId);
    const lineage = { ...(await lineageOfCheckout(github, request)), current };
    return { lineage, configSha: lineage.sha, adoptionSha: lineage.sha, full: false };
  }
  const trigger = readTrigger();
  const [subject, current] = await Promise.all([subjectOfTrigger(github, trigger), getRun(github, trigger.runId)]);
  const { baselineSha: sha, configSha, adoptionSha } = await baseOf(github, subject, trigger);
  return { lineage: { branches: subject.baseBranches, sha, current }, configSha, adoptionSha, full: !subject.proposed };
}
