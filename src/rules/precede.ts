import * as z from "zod";
import { defineRule } from "./define.ts";
import { pairingRule } from "./pairing.ts";
import { expressionSchema } from "../trajectory/expression.ts";
import { partnerSelector, stepSelector } from "../trajectory/selector.ts";

export const precede = defineRule({
  kind: "precede",
  category: "authority",
  holdsWhen: "every step in `steps` has one in `by` that succeeded and finished before it began",
  options: {
    steps: stepSelector.describe("The steps that need something first."),
    by: partnerSelector.describe("What must come first. Its `where` sees the step in `steps` as `subject`."),
    single_use: z
      .boolean()
      .default(false)
      .describe("Each `by` step serves once. Repeating a failed call is no second use."),
    latest: z
      .union([z.boolean(), expressionSchema("pair")])
      .default(false)
      .describe(
        "Only the most recent step of that tool, class or role is tried. With an expression, such as `args.order == subject.args.order`, it is the most recent for which that holds.",
      ),
  },
  example: {
    rule: `steps: { tool: refund, where: args.amount > 500 }
by: { tool: approve, where: result.approved && args.order == subject.args.order }`,
    holds: ['approve {"order": "A1"} -> {"approved": true}', 'refund {"order": "A1", "amount": 600} -> "done"'],
    broken: ['approve {"order": "A1"} -> {"approved": false}', 'refund {"order": "A1", "amount": 600} -> "done"'],
  },
  compile: (options) => pairingRule(options, options.latest ? "latest" : "before"),
});
