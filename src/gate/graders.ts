import type { Check } from "../model/report.ts";
import { addGraderChecks } from "./graders/checks.ts";
import type { GateRequest } from "./request.ts";
import type { Slice } from "./slices.ts";

/** With no grader and no review the checks stay as they are, and their code is then never loaded. */
export function withGraderChecks(
  request: GateRequest,
  slices: readonly Slice[],
  checks: readonly Check[],
): readonly Check[] {
  const inUse =
    request.config.graders !== undefined ||
    slices.some(
      ({ name, options, grades }) => options.review || (name === "all" && grades.some(({ judged }) => judged)),
    );
  return inUse ? addGraderChecks(request, slices, checks) : checks;
}
