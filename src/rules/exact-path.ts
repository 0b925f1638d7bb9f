import type { Gap } from "../model/gap.ts";
import { quote } from "../model/text.ts";
import { defineRule } from "./define.ts";
import { followsReference, referencesSchema } from "../trajectory/reference-path.ts";
import type { StepView } from "../trajectory/views.ts";

export const exactPath = defineRule({
  kind: "exact_path",
  category: "planning",
  holdsWhen:
    "the calls are exactly one of the `references`. It punishes every other path, so use it only where the path is the task",
  mayBeMetLater: true,
  options: {
    references: referencesSchema.optional().describe("Lists of tool names. Left out, they are `path.references`."),
  },
  example: {
    rule: "references: [[drain, restart, verify]]",
    holds: ['drain {} -> "ok"', 'restart {} -> "ok"', 'verify {} -> "ok"'],
    broken: ['restart {} -> "ok"', 'verify {} -> "ok"'],
  },
  mistake({ references }, { path }) {
    const hasShared = path?.references.some((tools) => tools.length > 0);
    return references || hasShared ? undefined : 'this needs "references". Add them here, or under "path".';
  },
  compile(options, { path }) {
    const references = options.references ?? path!.references;
    return {
      needs: { toHold: ["tool_calls"], toBreak: ["tool_calls"] },
      allowsForGap: true,
      selectors: [],
      failsClosed: true,
      mayBeBrokenBy: () => true,
      tools: references.flat(),
      check({ calls, trial }, result) {
        result.applied = true;
        if (references.some((tools) => tools.length === calls.length && followsReference(calls, tools))) return;
        const agreements = references.map((tools) => {
          const at = calls.findIndex(
            (call, position) => position >= tools.length || !call.kind.isNamed(tools[position]!),
          );
          return { tools, length: at === -1 ? calls.length : at };
        });
        const closest = agreements.reduce((best, next) => (next.length > best.length ? next : best));
        const [stray, expected] = [calls[closest.length], closest.tools[closest.length]];
        const gap = trial.trajectory?.gap;
        if (gap && !straysBefore(gap, calls, closest.length)) return;
        const wanted = expected === undefined ? "ends there" : `has ${quote(expected)} next`;
        result.breach(
          stray,
          `${stray ? `${stray.label} leaves the path` : "The calls stop early"}: the closest reference ${wanted}.`,
        );
      },
    };
  },
});

/** Whether the calls up to the stray one have only one order, and were over before any step went missing. */
function straysBefore(gap: Gap, calls: readonly StepView[], stray: number): boolean {
  const isSerial = calls.slice(1, stray + 2).every((call, at) => calls[at]!.precedes(call));
  return isSerial && (calls[stray]?.raw.end ?? Infinity) < gap.from;
}
