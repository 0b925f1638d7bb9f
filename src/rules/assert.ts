import { quote } from "../model/text.ts";
import { defineRule } from "./define.ts";
import { toolsComparedIn } from "../trajectory/cel/tool-tests.ts";
import { expression, expressionSchema } from "../trajectory/expression.ts";

export const assert = defineRule({
  kind: "assert",
  category: "state_integrity",
  holdsWhen: "the expression `that` is true of the trial",
  options: { that: expressionSchema("trial").describe("Sees `tags`, `suite` and `trial`.") },
  example: {
    rule: `that: trial.calls.filter(c, c.tool == "refund" && c.ok).map(c, c.args.amount).sum() <= 100`,
    holds: ['refund {"amount": 60} -> "done"', 'refund {"amount": 40} -> "done"'],
    broken: ['refund {"amount": 60} -> "done"', 'refund {"amount": 50} -> "done"'],
  },
  compile({ that }) {
    const assertion = expression(that, "trial");
    return {
      // An expression is undecided by itself where it reads steps that were not recorded.
      needs: { toHold: [], toBreak: [] },
      selectors: [],
      tools: toolsComparedIn(that),
      check(view, result) {
        result.applied = true;
        const holds = assertion.test(view);
        if (holds === false) {
          const unmet = assertion.conjuncts.find((part) => part.test(view) === false) ?? assertion;
          result.breach(undefined, `The trial does not meet ${quote(unmet.source)}.`);
        } else if (holds !== true) result.undecided(undefined, holds);
      },
    };
  },
});
