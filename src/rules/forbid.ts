import { defineRule } from "./define.ts";
import { Selector, stepSelector } from "../trajectory/selector.ts";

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
    return {
      needs: { toHold: selector.parts, toBreak: [] },
      selectors: [selector],
      bans: true,
      check(view, result) {
        for (const step of result.select(selector, view)) {
          if (result.full) return;
          const condition = selector.condition(step);
          result.breach(step, `${step.label} is forbidden${condition ? `: ${condition}` : ""}.`);
        }
      },
    };
  },
});
