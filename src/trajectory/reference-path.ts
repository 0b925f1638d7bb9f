import * as z from "zod";
import { groupBy } from "../model/collections.ts";
import type { StepView } from "./views.ts";

export const referencesSchema = z.array(z.array(z.string().min(1))).min(1);

/** Whether the calls hold the reference's tools in its order. Parallel calls count in whichever order fits. */
export function followsReference(calls: readonly StepView[], reference: readonly string[]): boolean {
  const unused = groupBy(calls, (call) => call.raw.tool);
  let reached = -Infinity;
  return reference.every((tool) => {
    const candidates = unused.get(tool) ?? [];
    const at = candidates.findIndex((call) => call.raw.end >= reached);
    if (at === -1) return false;
    reached = Math.max(reached, candidates.splice(at, 1)[0]!.raw.start);
    return true;
  });
}
