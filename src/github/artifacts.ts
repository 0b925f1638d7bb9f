import picomatch from "picomatch";
import { groupBy, unique } from "../model/collections.ts";
import { compareText } from "../model/text.ts";
import { PAGE_SIZE, type GitHub } from "./client.ts";
import { isOwnName } from "./own-artifacts.ts";

export interface Artifact {
  readonly id: number;
  readonly name: string;
  /** `sha256:<hex>` of the download. Enterprise Server records none. */
  readonly digest: string | null;
  readonly bytes: number;
  /** Enterprise Server still lists what has expired. GitHub.com leaves it out. */
  readonly expired: boolean;
  readonly createdMs: number;
  readonly expiresMs: number;
}

export type NameFilter = (name: string) => boolean;

/** What the gate itself uploads is never results, whatever the patterns. */
export function nameFilter(patterns: readonly string[], except: readonly string[] = []): NameFilter {
  const matches = picomatch([...patterns], { dot: true, ignore: [...except] });
  return (name) => matches(name) && !isOwnName(name);
}

/** Every upload of a run, those of its earlier attempts included. */
export async function listArtifacts(github: GitHub, runId: number): Promise<Artifact[]> {
  const purpose = { to: `list the artifacts of run ${runId}`, needs: "actions: read" } as const;
  const artifacts = await github.call(purpose, (octokit, repository) =>
    octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, {
      ...repository,
      run_id: runId,
      per_page: PAGE_SIZE,
    }),
  );
  return artifacts.map(({ id, name, digest, size_in_bytes, expired, created_at, expires_at }) => ({
    id,
    name,
    digest: digest ?? null,
    bytes: size_in_bytes,
    expired,
    createdMs: created_at === null ? 0 : Date.parse(created_at),
    expiresMs: expires_at ? Date.parse(expires_at) : Infinity,
  }));
}

/** The ids of the runs on these branches that most recently uploaded an artifact of this name, or of any that matches. */
export async function runsThatUploaded(
  github: GitHub,
  name: string | undefined,
  branches: readonly string[],
  matches: NameFilter = () => true,
): Promise<number[]> {
  const { data } = await github.call({ to: "search for artifacts", needs: "actions: read" }, ({ rest }, repository) =>
    rest.actions.listArtifactsForRepo({ ...repository, name, per_page: PAGE_SIZE }),
  );
  // These fields are optional, and only save requests: the record of the run decides whether it is trusted.
  const ids = data.artifacts.flatMap(({ name: found, workflow_run: run }) => {
    const isOnBranch = run?.head_branch === undefined || branches.includes(run.head_branch);
    return matches(found) && isOnBranch && run?.head_repository_id === run?.repository_id ? (run?.id ?? []) : [];
  });
  return unique(ids);
}

/**
 * The newest upload of each matching name; a shard that was not re-run keeps its earlier one.
 * Ids are not chronological, so only the time can tell.
 */
export function newestUploads(artifacts: readonly Artifact[], matches: NameFilter): Artifact[] {
  const sorted = artifacts
    .filter(({ name }) => matches(name))
    .sort((a, b) => compareText(a.name, b.name) || b.createdMs - a.createdMs || b.id - a.id);
  return [...groupBy(sorted, ({ name }) => name).values()].map(([newest]) => newest);
}
