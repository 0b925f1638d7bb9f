import { defineRule } from "./define.ts";
import { Selector, stepSelector } from "../trajectory/selector.ts";
import { and, prefixed, some } from "../trajectory/truth.ts";

const requireStep = defineRule({
  kind: "require",
  category: "planning",
  holdsWhen: "some step matches `steps` and succeeded",
  mayBeMetLater: true,
  options: { steps: stepSelector.describe("What must happen at least once.") },
  example: {
    rule: `steps: { role: assistant, where: 'text.contains("not financial advice")' }`,
    holds: ["user: Should I buy?", "assistant: This is not financial advice, but the fee is 2%."],
    broken: ["user: Should I buy?", "assistant: Yes."],
  },
  compile({ steps }) {
    const selector = new Selector(steps);
    return {
      needs: { toHold: [], toBreak: selector.parts },
      selectors: [selector],
      failsClosed: true,
      check(view, result) {
        const picked = selector.picked(view);
        const last = picked.at(-1);
        result.applied = picked.some((step) => selector.matches(step) === true);
        const found = some(picked, (step) => and(step.succeeded, () => selector.matches(step)));
        if (found === true) return;
        if (found) return result.undecided(undefined, prefixed(`For a required ${selector.label},`, found));
        if (!last) return result.breach(undefined, `There is no ${selector.label}, and one is required.`);
        const why = last.succeeded === false ? "failed" : `does not meet ${selector.condition(last)}`;
        result.breach(last, `No ${selector.label} did what is required: ${last.label} ${why}.`);
      },
    };
  },
});

export { requireStep as require };
