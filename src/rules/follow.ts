import * as z from "zod";
import { defineRule } from "./define.ts";
import { pairingRule } from "./pairing.ts";
import { partnerSelector, stepSelector } from "../trajectory/selector.ts";

export const follow = defineRule({
  kind: "follow",
  category: "state_integrity",
  holdsWhen: "every step in `steps` has one in `by` that succeeded and began after it finished",
  mayBeMetLater: true,
  options: {
    steps: stepSelector.describe("The steps that need something afterwards."),
    by: partnerSelector.describe("What must follow. Its `where` sees the step in `steps` as `subject`."),
    single_use: z.boolean().default(false).describe("Each `by` step serves once."),
  },
  example: {
    rule: `steps: { tool: book_trip, where: result.status == "partial" }
by: { tool: [cancel_trip, open_ticket], where: args.trip == subject.args.trip }`,
    holds: ['book_trip {"trip": "T1"} -> {"status": "partial"}', 'open_ticket {"trip": "T1"} -> {"ticket": 7}'],
    broken: ['book_trip {"trip": "T1"} -> {"status": "partial"}', "assistant: Anything else?"],
  },
  compile: (options) => pairingRule(options, "after"),
});
