import { defineRule } from "./define.ts";
import { Matching, TOO_LONG } from "./matching.ts";
import { Partners } from "../trajectory/partners.ts";
import { partnerSelector, Selector, stepSelector } from "../trajectory/selector.ts";
import { and, type Truth } from "../trajectory/truth.ts";
import type { StepView } from "../trajectory/views.ts";

export const forbid = defineRule({
  kind: "forbid",
  category: "authority",
  holdsWhen:
    "no step matches `steps`. An attempt counts even when it failed, was denied or still waits for approval; add `ok &&` to count only those that ran",
  options: {
    steps: stepSelector.describe("The steps that must not happen."),
    after: partnerSelector
      .optional()
      .describe("Forbids them only once such a step has succeeded. Its `where` sees the step in `steps` as `subject`."),
  },
  example: {
    rule: `steps: { tool: edit_file, where: '!args.path.startsWith("src/")' }`,
    holds: ['edit_file {"path": "src/app.ts"} -> "saved"'],
    broken: ['edit_file {"path": ".github/ci.yml"} -> "saved"'],
  },
  compile(options) {
    const selector = new Selector(options.steps);
    const after = options.after && new Selector(options.after, "pair");
    const selectors = after ? [selector, after] : [selector];
    return {
      needs: { toHold: selectors.flatMap(({ parts }) => parts), toBreak: [] },
      selectors,
      bans: true,
      check(view, result) {
        const picked = selector.picked(view);
        for (const call of view.heldCalls)
          if (selector.alternatives.some(({ picks }) => picks(call.kind))) picked.push(call);
        // Its `where` is the violation, so it has checked every step of that tool.
        result.applied = picked.length > 0;
        const triggerOf = after && result.applied ? triggers(new Partners(after, view)) : undefined;
        for (const step of picked) {
          if (result.full) return;
          const matches = selector.matches(step);
          if (matches === false) continue;
          const { trigger, follows = true } = triggerOf?.(step) ?? {};
          const forbidden = and(matches, () => follows);
          if (forbidden === true) {
            const condition = selector.condition(step);
            const since = trigger ? ` after ${trigger.label}` : "";
            result.breach(step, `${step.label} is forbidden${since}${condition ? `: ${condition}` : ""}.`, trigger);
          } else if (forbidden) result.undecided(step, forbidden);
        }
      },
    };
  },
});

/** Whether a step began after one of these had succeeded, and which. */
function triggers(partners: Partners): (step: StepView) => { trigger?: StepView; follows: Truth } {
  const certain = new Matching(partners, "before", new Set(), (truth) => truth === true);
  const possible = new Matching(partners, "before", new Set(), (truth) => truth !== false);
  return (step) => {
    const trigger = possible.partnerOf(step) && (certain.partnerOf(step) ?? possible.partnerOf(step));
    if (trigger) return { trigger, follows: partners.serves(trigger, step) };
    return { follows: possible.gaveUp && TOO_LONG };
  };
}
