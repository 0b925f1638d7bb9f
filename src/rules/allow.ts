import { defineRule } from "./define.ts";
import { Selector, stepSelector } from "./selector.ts";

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
    return (trace, judgment) => {
      judgment.applied = trace.calls.length > 0;
      for (const call of trace.calls) {
        const allowed = selector.matches(call);
        if (allowed === false && !judgment.full) {
          const condition = selector.condition(call);
          const why = condition ? `it does not meet ${condition}` : `it is no ${selector.label}`;
          judgment.breach(call, `${call.label} is not allowed: ${why}.`);
        } else if (typeof allowed === "object") judgment.undecided(call, allowed);
      }
    };
  },
});
