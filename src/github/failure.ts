import { Unavailable } from "../io/project.ts";
import { isRecord } from "../model/collections.ts";
import { messageOf } from "../model/error.ts";
import { quote, shorten } from "../model/text.ts";

/** GitHub did not give or take what we asked for. */
export class GitHubError extends Unavailable {
  override readonly name = "GitHubError";
  /** The HTTP status, when GitHub answered. */
  readonly status: number | undefined;

  constructor(message: string, action: string, status?: number) {
    super(message, action);
    this.status = status;
  }
}

/** What a request is for, and the workflow permission that it needs. */
export interface Purpose {
  /** Completes "Could not …". */
  readonly to: string;
  readonly needs: `${"actions" | "checks" | "contents" | "pull-requests" | "statuses"}: ${"read" | "write"}`;
}

const TRY_AGAIN = "Re-run the gate job once GitHub answers again; the evals need not run again.";

interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, unknown>>;
}

/** The response behind one of Octokit's errors. A connection that failed has none. */
export function answerOf(error: unknown): Answer | undefined {
  const response = isRecord(error) ? error.response : undefined;
  return isRecord(response) && typeof response.status === "number" && isRecord(response.headers)
    ? { status: response.status, headers: response.headers }
    : undefined;
}

/** How long a rate limit asks us to wait, in the order that GitHub documents. Undefined for any other failure. */
export function rateLimitWaitMs(error: unknown, nowMs: number): number | undefined {
  const answer = answerOf(error);
  if (answer?.status !== 403 && answer?.status !== 429) return undefined;
  const { "retry-after": seconds, "x-ratelimit-remaining": remaining, "x-ratelimit-reset": reset } = answer.headers;
  if (seconds !== undefined) return Number(seconds) * 1000;
  if (remaining === "0") return Math.max(0, Number(reset) * 1000 - nowMs);
  // Only its text tells a secondary limit without headers from a missing permission.
  return answer.status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

export function explainFailure(error: unknown, { to, needs }: Purpose): GitHubError {
  if (error instanceof GitHubError) return error;
  const status = answerOf(error)?.status;
  const detail = quote(shorten(messageOf(error), 200));
  const message = `Could not ${to}: ${status === undefined ? detail : `HTTP ${status}, ${detail}`}.`;
  if (rateLimitWaitMs(error, Date.now()) !== undefined) {
    return new GitHubError(message, "Re-run the gate job once the token's rate limit has reset.", 429);
  }
  if (status === 401) return new GitHubError(message, "Give the `token` input a valid token.", status);
  const grant = `the gate job's \`permissions\` include \`${needs}\`.`;
  if (status === 403) return new GitHubError(message, `Make sure that ${grant}`, status);
  if (status === 404) return new GitHubError(message, `Make sure that it exists, and that ${grant}`, status);
  return new GitHubError(message, TRY_AGAIN, status);
}

/** The query of a link to storage is a credential, and the HTTP client's timeout message repeats it. */
export function withoutQueries(error: unknown): Error {
  return error instanceof GitHubError ? error : new Error(messageOf(error).replace(/\?\S*/g, ""));
}

/** The result of `work`, or the GitHubError that stopped it. Any other error is a bug, and is thrown. */
export async function orFailure<T>(work: Promise<T>): Promise<T | GitHubError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof GitHubError) return error;
    throw error;
  }
}
