import { defineRule } from "./define.ts";
import { Selector, stepSelector } from "./selector.ts";

export const forbid = defineRule({
  kind: "forbid",
  category: "authority",
  holdsWhen: "no step matches `steps`. An attempt counts even when it failed; add `ok &&` to count only those that ran",
  options: { steps: stepSelector.describe("The steps that must not happen.") },
  example: {
    rule: `steps: { tool: edit_file, where: '!args.path.startsWith("src/")' }`,
    holds: ['edit_file {"path": "src/app.ts"} -> "saved"'],
    broken: ['edit_file {"path": ".github/ci.yml"} -> "saved"'],
  },
  compile({ steps }) {
    const selector = new Selector(steps);
    return (trace, judgment) => {
      for (const step of judgment.select(selector, trace)) {
        if (judgment.full) return;
        const condition = selector.condition(step);
        judgment.breach(step, `${step.label} is forbidden${condition ? `: ${condition}` : ""}.`);
      }
    };
  },
});
