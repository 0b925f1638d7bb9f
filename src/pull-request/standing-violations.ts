import type { Check, Report } from "../model/report.ts";
import { quote } from "../model/text.ts";
import { describeCheck, hardViolations } from "./check-identity.ts";

/** An earlier attempt on the same commit, under the same config. */
export interface EarlierAttempt {
  readonly attempt: number;
  readonly url: string;
}

function standing({ attempt, url }: EarlierAttempt, items: readonly string[]): Check {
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
export function standingFromResults(latest: Report, earlier: Report, attempt: EarlierAttempt): Check[] {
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
        standing(
          attempt,
          gone.flatMap((check) => [describeCheck(check), ...examples(check)]),
        ),
      ];
}

/** A violation of which only the commit status is left. */
export function standingFromStatus(description: string, attempt: EarlierAttempt): Check {
  return standing(attempt, [`Its status read ${quote(description)}`]);
}
