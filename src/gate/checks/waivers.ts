import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

export const WARNING_DAYS = 7;

/** Whether each waiver is in force, in use, and not about to expire. */
export const checkWaivers = defineCheck(
  { serves: "merge", needsAllTrials: true },
  ({ config, candidate, rules }: CheckContext) => {
    if (candidate.grades.length === 0) return [];
    return rules
      .flatMap(({ waivers }) => waivers)
      .map(({ waiver, index, daysLeft, inScope, covered, allowance, standing }) => {
        const location = config.locate(["waivers", index]);
        const facts = {
          layer: "policy",
          name: "waiver",
          location,
          waiver,
          inScope,
          covered,
          allowance,
          standing,
        } as const;
        if (daysLeft < 0) return finding("waiver-expired", "warn", facts);
        // A rule that is broken now and then is not broken in every run.
        if (inScope === 0 && !standing?.violations) return finding("waiver-unused", "warn", facts);
        return finding("waiver-used", daysLeft <= WARNING_DAYS ? "warn" : "pass", facts);
      });
  },
);
