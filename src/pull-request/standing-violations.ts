import type { Config } from "../config/config.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { Unavailable } from "../io/project.ts";
import { canonical, digestOf } from "../model/hash.ts";
import type { Check, Report } from "../model/report.ts";
import { quote } from "../model/text.ts";
import { describeCheck, hardViolations } from "./check-identity.ts";

/** An earlier attempt on the same commit, under the same config. */
export interface EarlierAttempt {
  readonly attempt: number;
  readonly url: string;
}

function stillBlocks({ attempt, url }: EarlierAttempt, items: readonly string[]): Check {
  return {
    layer: "policy",
    slice: null,
    name: "earlier-attempt",
    status: "fail",
    reason: `A hard rule was broken in attempt ${attempt}, with the same commit, bundle and config. That stands.`,
    action: "Fix the agent and push, or add a waiver. Running the evals again cannot clear a violation.",
    items: [...items, `The attempt is at ${quote(url)}`],
  };
}

/** The violations in an earlier attempt's results that the latest results no longer show. */
export function violationsInResults(latest: Report, earlier: Report, attempt: EarlierAttempt): Check[] {
  if (earlier.candidate.bundle_digest !== latest.candidate.bundle_digest) return [];
  const stillBroken = hardViolations(latest).map(({ name }) => name);
  const gone = hardViolations(earlier).filter(({ name }) => !stillBroken.includes(name));
  const examples = ({ name }: Check) =>
    (earlier.rules[name]?.examples ?? [])
      .slice(0, 3)
      .map(({ task_id, trial }) => `Task ${quote(task_id)}, trial ${trial}`);
  return gone.length === 0
    ? []
    : [
        stillBlocks(
          attempt,
          gone.flatMap((check) => [describeCheck(check), ...examples(check)]),
        ),
      ];
}

/** The commit status that an earlier attempt set. It outlasts that attempt's results. */
export interface EarlierStatus extends EarlierAttempt {
  /** The `violationKey` of each report in which it saw a hard rule broken. */
  readonly violated: readonly string[];
  readonly description: string;
}

/** Equal for two attempts exactly when their bundle and config are. */
export function violationKey({ candidate }: Report, config: Config): string {
  return digestOf(canonical([candidate.bundle_digest, config.digest])).slice(-16);
}

/** A violation of which only the commit status is left. `statuses` is newest first. */
export function violationsInStatuses(statuses: readonly EarlierStatus[] | Unavailable, key: string): Check[] {
  if (statuses instanceof Unavailable) {
    const reason = `This is a re-run, and what its earlier attempts saw is unknown. ${statuses.message}`;
    return [evidenceCheck("earlier-attempt", "inconclusive", reason, { action: statuses.action })];
  }
  const first = statuses.findLast(({ violated }) => violated.includes(key));
  return first ? [stillBlocks(first, [`Its status read ${quote(first.description)}`])] : [];
}
