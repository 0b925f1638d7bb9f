import { finding } from "../gate/finding.ts";
import { Unavailable } from "../io/project.ts";
import type { Report } from "../model/report.ts";
import { NOTES } from "../report/wording/pull-request.ts";
import type { Change } from "./change.ts";
import { clearedChecks } from "./check-identity.ts";
import { withFindings } from "./findings.ts";

/** `lenient` when a valid label accepts what it clears, and else `strict`. */
export async function applyLabel(
  { label, findAcceptance }: Change,
  strict: Report,
  lenient: Report,
): Promise<{ report: Report; accepted: boolean }> {
  const cleared = clearedChecks(strict, lenient);
  const acceptance = cleared.length > 0 ? await findAcceptance() : undefined;
  const refused = (...notes: string[]) => ({ report: withFindings(strict, [], notes), accepted: false });
  if (acceptance === undefined) return refused();
  if (acceptance instanceof Unavailable) return refused(NOTES.labelUnknown(label, acceptance));
  if (acceptance.flaw !== undefined) return refused(NOTES.labelVoid(label, acceptance));
  const found = finding("label-accepted", "warn", { name: "accept-label", label, acceptance, cleared });
  return { report: withFindings(lenient, [found]), accepted: true };
}
