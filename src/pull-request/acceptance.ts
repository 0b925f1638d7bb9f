import { evidenceCheck } from "../gate/checks.ts";
import { amendReport } from "../gate/conclude.ts";
import { Unavailable } from "../io/project.ts";
import type { Report } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import type { Change } from "./change.ts";
import { clearedChecks, describeCheck } from "./check-identity.ts";

/** A label that is on the pull request. It counts only when it has no `flaw`. */
export interface Acceptance {
  readonly pullNumber: number;
  readonly by: string;
  readonly flaw?: "before-last-push" | "bot";
}

/** The sentence that tells a blocked author how an intended change gets through. */
export function acceptHintFor(name: string, proposed: boolean): string {
  const label = `the label ${quote(name)}`;
  return proposed
    ? `If this is intended, a maintainer applies ${label} to the pull request and re-runs the gate job alone. A later push voids it.`
    : `If this is intended, nothing more is needed: this run is the next one's baseline. On a pull request, ${label} accepts it.`;
}

/** `lenient` when a valid label accepts what it clears, and else `strict`. */
export async function applyLabel(change: Change, strict: Report, lenient: Report): Promise<Report> {
  const cleared = clearedChecks(strict, lenient);
  if (cleared.length === 0) return strict;
  const acceptance = await change.findAcceptance();
  if (acceptance === undefined) return strict;

  const label = `The label ${quote(change.label)}`;
  const refused = (why: string) => amendReport(strict, { notes: [`${label} ${why}`] });
  if (acceptance instanceof Unavailable)
    return refused(`could not be looked up. ${acceptance.message} ${acceptance.action}`);
  const by = quote(acceptance.by);
  if (acceptance.flaw !== undefined) {
    const flaw =
      acceptance.flaw === "bot" ? `${by}, which applied it, is a bot` : `${by} applied it before the last push`;
    return refused(
      `does not count, because ${flaw}. A maintainer removes the label, applies it again and re-runs the gate job alone.`,
    );
  }
  const what = counted(cleared.length, "blocking check");
  const reason = `${label}, applied by ${by} to pull request ${acceptance.pullNumber}, clears ${what}.`;
  return amendReport(lenient, {
    checks: [evidenceCheck("accept-label", "warn", reason, { items: cleared.map(describeCheck) })],
  });
}
