import type { Config } from "../config/config.ts";
import { finding } from "../gate/finding.ts";
import { Unavailable } from "../io/project.ts";
import type { EarlierAttempt, EarlierStatus } from "../model/change.ts";
import { canonical, digestOf } from "../model/hash.ts";
import type { Report } from "../model/report.ts";
import { hardViolations } from "./check-identity.ts";

const BROKEN_EARLIER = { layer: "policy", name: "earlier-attempt" } as const;

/** The violations in an earlier attempt's results that the latest results no longer show. */
export function violationsInResults(latest: Report, earlier: Report, attempt: EarlierAttempt) {
  if (earlier.candidate.bundle_digest !== latest.candidate.bundle_digest) return [];
  const stillBroken = hardViolations(latest).map(({ name }) => name);
  const gone = hardViolations(earlier)
    .filter(({ name }) => !stillBroken.includes(name))
    .map((check) => ({ check, examples: earlier.rules[check.name]?.examples ?? [] }));
  return gone.length === 0 ? [] : [finding("broken-in-earlier-results", "fail", { ...BROKEN_EARLIER, attempt, gone })];
}

/** Equal for two attempts exactly when their bundle and config are. */
export function violationKey({ candidate }: Report, config: Config): string {
  return digestOf(canonical([candidate.bundle_digest, config.digest])).slice(-16);
}

/** A violation of which only the commit status is left. `statuses` is newest first. */
export function violationsInStatuses(statuses: readonly EarlierStatus[] | Unavailable, key: string) {
  if (statuses instanceof Unavailable)
    return [finding("earlier-attempts-unknown", "inconclusive", { name: BROKEN_EARLIER.name, cause: statuses })];
  const attempt = statuses.findLast(({ violated }) => violated.includes(key));
  return attempt ? [finding("broken-in-earlier-status", "fail", { ...BROKEN_EARLIER, attempt })] : [];
}
