import { setTimeout as sleep } from "node:timers/promises";
import { answerOf, GitHubError, rateLimitWaitMs } from "./failure.ts";

const BACKOFF_MS = [250, 1000, 3000];
/** A primary rate limit can last an hour. It is better to say so than to hold a runner. */
const LONGEST_WAIT_MS = 120_000;

/** How long to wait after `error` when `retries` have been made. Undefined means give up. */
export function retryWaitMs(error: unknown, retries: number, nowMs: number): number | undefined {
  const backoffMs = BACKOFF_MS[retries];
  if (backoffMs === undefined || error instanceof GitHubError) return undefined;
  const limitMs = rateLimitWaitMs(error, nowMs);
  if (limitMs !== undefined) return limitMs <= LONGEST_WAIT_MS ? Math.max(limitMs, backoffMs) : undefined;
  const status = answerOf(error)?.status;
  return status === undefined || status >= 500 ? backoffMs : undefined;
}

/**
 * Repeats a whole operation, not one request. Octokit's retry plugin would repeat a POST that had
 * in fact succeeded, and would reuse a download link that lives for one minute.
 */
export async function withRetries<T>(operation: () => Promise<T>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await operation();
    } catch (error) {
      const waitMs = retryWaitMs(error, retries, Date.now());
      if (waitMs === undefined) throw error;
      await sleep(waitMs);
    }
  }
}
