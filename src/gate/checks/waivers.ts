import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";

const WARNING_DAYS = 7;

/** Whether each waiver is in force, in use, and not about to expire. */
export function checkWaivers({ config, candidate, rules }: CheckContext) {
  if (candidate.grades.length === 0) return [];
  return rules
    .flatMap(({ waivers }) => waivers)
    .map(({ waiver, index, daysLeft, inScope, covered }) => {
      const location = config.locate(["waivers", index]);
      const facts = { layer: "policy", name: "waiver", location, waiver, inScope, covered } as const;
      if (daysLeft < 0) return finding("waiver-expired", "warn", facts);
      if (inScope === 0) return finding("waiver-unused", "warn", facts);
      return finding("waiver-used", daysLeft <= WARNING_DAYS ? "warn" : "pass", facts);
    });
}
