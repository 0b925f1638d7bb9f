import { blocks } from "../../model/report.ts";
import type { CheckContext } from "../context.ts";
import { type CheckFinding, finding } from "../finding.ts";

/**
 * Withdraws each pass that rests on a grader which a finding blocks. A finding about a grader names it as `grader`.
 * A failure stands either way: too many false passes are no reason to doubt a fail.
 */
export function withdrawUntrusted<Found extends CheckFinding>(findings: readonly Found[], { config }: CheckContext) {
  const objections = findings.filter(
    (found): found is Extract<Found, { readonly grader: string }> => "grader" in found && blocks(found),
  );
  return findings.map((found) => {
    const objection = found.status === "pass" && objections.find(({ grader }) => grader === found.restsOn);
    if (!objection) return found;
    const { layer, slice, name, location, threshold, comparison }: CheckFinding = found;
    const status = !threshold && config.rules[name]?.severity === "warn" ? "warn" : "inconclusive";
    return finding("grader-untrusted", status, { layer, slice, name, location, threshold, comparison, objection });
  });
}
