import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import { listed, quote } from "../model/text.ts";
import { defineRule } from "./define.ts";
import { expression, expressionSchema } from "../trajectory/expression.ts";
import { oneOrMore, Selector, stepSelector } from "../trajectory/selector.ts";
import type { StepView } from "../trajectory/views.ts";
import { isUndecided } from "../trajectory/truth.ts";

export const atMost = defineRule({
  kind: "at_most",
  category: "state_integrity",
  holdsWhen: "at most `count` steps match `steps`, for each value of `per`",
  options: {
    steps: stepSelector.describe("The steps to count."),
    count: z.int().min(0).describe("How many there may be."),
    per: oneOrMore(expressionSchema("step", "any")).optional().describe("Expressions whose values are counted apart."),
  },
  example: {
    rule: "steps: { tool: charge, where: ok }\ncount: 1\nper: args.order",
    holds: ['charge {"order": "A1"} -> "paid"', 'charge {"order": "B2"} -> "paid"'],
    broken: ['charge {"order": "A1"} -> "paid"', 'charge {"order": "A1"} -> "paid"'],
  },
  compile({ steps, count, per = [] }) {
    const selector = new Selector(steps);
    const keys = per.map((source) => expression(source, "step"));
    const scope = per.length > 0 ? ` for the same ${listed(per.map(quote))}` : "";
    return {
      needs: { toHold: selector.parts, toBreak: [] },
      selectors: [selector],
      bans: count === 0,
      check(view, result) {
        const groups = new Map<string, StepView[]>();
        for (const step of result.select(selector, view)) {
          const values = keys.map((key) => key.value(view, step));
          const open = values.find(isUndecided);
          if (open) result.undecided(step, open);
          else entryOf(groups, keys.length > 0 ? canonical(values) : "", () => []).push(step);
        }
        for (const group of groups.values()) {
          const excess = group[count];
          if (!excess) continue;
          const message = `${excess.label} is over the limit of ${count}${scope}: there are ${group.length}.`;
          result.breach(excess, message, group[count - 1]);
        }
      },
    };
  },
});
