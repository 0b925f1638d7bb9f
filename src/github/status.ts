import { shorten } from "../model/text.ts";
import { PAGE_SIZE, type GitHub } from "./client.ts";
import { attemptOfUrl } from "./runs.ts";

/**
 * A commit keeps every status that it was given, while "Re-run all jobs" deletes the earlier artifacts.
 * So what a later attempt must know is kept in the fragment of the status's link.
 */
export interface StatusRecord {
  /** The attempt that set the status. */
  readonly url: string;
  readonly attempt: number;
  /** When the evals' attempt started, which tells the newer of two runs. */
  readonly startedMs: number;
  /** A key for each bundle and config under which that attempt saw a hard violation. */
  readonly violated: readonly string[];
  /** Only ever shown, never parsed. */
  readonly description: string;
}

export interface CommitStatus extends Omit<StatusRecord, "attempt"> {
  readonly sha: string;
  readonly context: string;
  readonly state: "success" | "failure" | "error";
}

const DESCRIPTION_LENGTH = 140;

/** The statuses that this gate has set on a commit, newest first. */
export async function listStatuses(github: GitHub, sha: string, context: string): Promise<StatusRecord[]> {
  const statuses = await github.call({ to: "read the commit's statuses", needs: "statuses: write" }, (octokit, repo) =>
    octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...repo, ref: sha, per_page: PAGE_SIZE }),
  );
  return statuses
    .filter((status) => status.context.toLowerCase() === context.toLowerCase())
    .map(({ target_url, description }) => {
      const [url = "", fragment] = (target_url ?? "").split("#");
      const fields = new URLSearchParams(fragment);
      const startedMs = Number(fields.get("started"));
      const attempt = attemptOfUrl(url);
      return { url, attempt, startedMs, violated: fields.getAll("violated"), description: description ?? "" };
    });
}

/** Sets the status, unless a newer run of the same commit has. */
export async function setStatus(github: GitHub, status: CommitStatus): Promise<"done" | "stale"> {
  const { sha, context, state, url, startedMs, violated, description } = status;
  const [latest] = await listStatuses(github, sha, context);
  if (latest && latest.startedMs > startedMs) return "stale";

  const fields = new URLSearchParams({ started: String(startedMs) });
  for (const key of violated) fields.append("violated", key);
  // GitHub refuses four-byte characters here, and shows Markdown as it is.
  const plain = description.replace(/[\u{10000}-\u{10ffff}]/gu, "\ufffd").replaceAll("`", "");
  await github.call({ to: "set the commit status", needs: "statuses: write" }, ({ rest }, repository) =>
    rest.repos.createCommitStatus({
      ...repository,
      sha,
      context,
      state,
      description: shorten(plain, DESCRIPTION_LENGTH),
      target_url: `${url}#${fields.toString()}`,
    }),
  );
  return "done";
}
