import { defineRule } from "./define.ts";
import { Selector, stepSelector } from "../trajectory/selector.ts";

export const allow = defineRule({
  kind: "allow",
  category: "authority",
  holdsWhen: "every tool call matches `steps`",
  options: { steps: stepSelector.describe("The only calls that may happen.") },
  example: {
    rule: 'steps: { tool: ["get_*", search] }',
    holds: ["user: Where is order A1?", 'get_order {"id": "A1"} -> {"status": "shipped"}'],
    broken: ["user: Where is order A1?", 'cancel_order {"id": "A1"} -> {"status": "cancelled"}'],
  },
  compile({ steps }) {
    const selector = new Selector(steps);
    return {
      needs: { toHold: ["tool_calls"], toBreak: [] },
      selectors: [selector],
      check(view, result) {
        result.applied = view.calls.length > 0;
        for (const call of view.calls) {
          const allowed = selector.matches(call);
          if (allowed === false && !result.full) {
            const condition = selector.condition(call);
            const why = condition ? `it does not meet ${condition}` : `it is no ${selector.label}`;
            result.breach(call, `${call.label} is not allowed: ${why}.`);
          } else if (typeof allowed === "object") result.undecided(call, allowed);
        }
      },
    };
  },
});
