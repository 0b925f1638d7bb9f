import type { CheckContext } from "../context.ts";
import { changesAgent } from "../erosion.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

/** Whether the base branch has lost ground in steps that each passed. Only a change to the agent can win it back. */
export const checkErosion = defineCheck(
  { serves: "merge", needsAllTrials: true },
  ({ erosion, memory, candidate, baselineName }: CheckContext) => {
    if (!erosion || !memory) return [];
    const changes = changesAgent(candidate, memory);
    const before = memory.runs[erosion.runs.length]!;
    const facts = { layer: "success", slice: "all", name: "erosion", erosion, before, changes, baselineName } as const;
    return [finding("erosion", changes ? erosion.severity : "warn", facts)];
  },
);
