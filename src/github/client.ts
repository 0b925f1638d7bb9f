import { getOctokit } from "@actions/github";
import pLimit from "p-limit";
import { explainFailure, type Purpose } from "./failure.ts";
import { withRetries } from "./retry.ts";

export type Octokit = ReturnType<typeof getOctokit>;

export interface Repository {
  readonly owner: string;
  readonly repo: string;
}

/** One repository's API. */
export interface GitHub {
  readonly repository: Repository;
  /** The repository's web address. */
  readonly url: string;
  /** Runs `operation` with bounded retries. It rejects only with a GitHubError. */
  call<T>(purpose: Purpose, operation: (octokit: Octokit, repository: Repository) => Promise<T>): Promise<T>;
}

export const PAGE_SIZE = 100;

/** Well under the hundred concurrent requests at which GitHub's secondary limit starts. */
const CONCURRENT_CALLS = 16;
const REQUEST_TIMEOUT_MS = 30_000;
/** Later versions leave out a pull request's `merge_commit_sha`. */
const API_VERSION = "2022-11-28";

export function connect(token: string, repository: Repository, serverUrl: string, apiUrl: string): GitHub {
  // Passing `request` options here would discard the proxy-aware fetch, so the timeout is set on each request.
  const octokit = getOctokit(token, { userAgent: "trajectory-gate", baseUrl: apiUrl });
  octokit.hook.before("request", (options) => {
    options.headers["x-github-api-version"] = API_VERSION;
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  const limit = pLimit(CONCURRENT_CALLS);
  return {
    repository,
    url: `${serverUrl}/${repository.owner}/${repository.repo}`,
    call: (purpose, operation) =>
      limit(() => withRetries(() => operation(octokit, repository))).catch((error: unknown) => {
        throw explainFailure(error, purpose);
      }),
  };
}
