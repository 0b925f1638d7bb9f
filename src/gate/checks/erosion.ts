import type { CheckContext } from "../context.ts";
import { changesAgent, findUnconfirmedFall } from "../erosion.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

/** Whether the base branch has lost ground in steps that each passed. Only a change to the agent can win it back. */
export const checkErosion = defineCheck(
  { serves: "merge", needsAllTrials: true },
  ({ config, erosion, memory, candidate, counted, baselineName }: CheckContext) => {
    if (!memory) return [];
    const changes = changesAgent(candidate, memory);
    const about = { layer: "success", slice: "all", name: "erosion", baselineName } as const;
    if (!erosion) {
      const fall = changes ? findUnconfirmedFall(config, memory, counted.trials) : undefined;
      return fall
        ? [finding("fall-unconfirmed", fall.severity === "fail" ? "inconclusive" : "warn", { ...about, fall })]
        : [];
    }
    const before = memory.runs[erosion.runs.length]!;
    return [finding("erosion", changes ? erosion.severity : "warn", { ...about, erosion, before, changes })];
  },
);
