import type { Check } from "../model/report.ts";
import type { GateRequest } from "./request.ts";
import type { Slice } from "./slices.ts";

export function withGraderChecks(
  _request: GateRequest,
  _slices: readonly Slice[],
  checks: readonly Check[],
): readonly Check[] {
  return checks;
}
