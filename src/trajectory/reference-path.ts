import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { toolPattern } from "./tool-names.ts";
import type { StepView } from "./views.ts";

export const referencesSchema = z.array(z.array(toolPattern)).min(1);

/** Whether the calls hold the reference's tools in its order. Parallel calls count in whichever order fits. */
export function followsReference(calls: readonly StepView[], reference: readonly string[]): boolean {
  const unused = new Map<string, StepView[]>();
  const used = new Set<StepView>();
  let reached = -Infinity;
  return reference.every((tool) => {
    const candidates = entryOf(unused, tool, () => calls.filter((call) => call.kind.isNamed(tool)));
    const at = candidates.findIndex((call) => call.raw.end >= reached && !used.has(call));
    if (at === -1) return false;
    const call = candidates.splice(at, 1)[0]!;
    used.add(call);
    reached = Math.max(reached, call.raw.start);
    return true;
  });
}
