import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { listed, quote } from "../model/text.ts";
import { defineRule, type RuleResult } from "./define.ts";
import { type Expression, expression, expressionSchema } from "../trajectory/expression.ts";
import { numberIn } from "../trajectory/payloads.ts";
import { SameValues } from "../trajectory/same-values.ts";
import { oneOrMore, Selector, stepSelector } from "../trajectory/selector.ts";
import type { StepView } from "../trajectory/views.ts";
import { isUndecided } from "../trajectory/truth.ts";

export const atMost = defineRule({
  kind: "at_most",
  category: "state_integrity",
  holdsWhen: "at most `count` steps match `steps`, and their `sum` is at most `total`, for each value of `per`",
  options: {
    steps: stepSelector.describe("The steps to count."),
    count: z.int().min(0).optional().describe("How many there may be."),
    sum: expressionSchema("step", "any")
      .optional()
      .describe("A number that is added up over them, such as `args.amount`."),
    total: z.number().optional().describe("The most that `sum` may reach at any step."),
    per: oneOrMore(expressionSchema("step", "any")).optional().describe("Expressions whose values are counted apart."),
  },
  example: {
    rule: "steps: { tool: charge, where: ok }\ncount: 1\nper: args.order",
    holds: ['charge {"order": "A1"} -> "paid"', 'charge {"order": "B2"} -> "paid"'],
    broken: ['charge {"order": "A1"} -> "paid"', 'charge {"order": "A1"} -> "paid"'],
  },
  mistake({ count, sum, total }) {
    if ((sum === undefined) !== (total === undefined)) return '"sum" and "total" go together. Add the other.';
    return count === undefined && sum === undefined ? 'this needs "count", or "sum" and "total". Add one.' : undefined;
  },
  compile({ steps, count = Infinity, sum, total = Infinity, per = [] }) {
    const amount = sum === undefined ? undefined : expression(sum, "step");
    const selector = new Selector(steps);
    const keys = per.map((source) => expression(source, "step"));
    const scope = per.length > 0 ? ` for the same ${listed(per.map(quote))}` : "";
    return {
      needs: { toHold: selector.parts, toBreak: [] },
      selectors: [selector],
      bans: count === 0,
      check(view, result) {
        const selected = result.select(selector, view);
        for (const group of keys.length > 0 ? groupsOf(selected, keys, result) : [selected]) {
          if (amount) addUp(group, amount, total, scope, result);
          const excess = group[count];
          if (!excess) continue;
          const message = `${excess.label} is over the limit of ${count}${scope}: there are ${group.length}.`;
          result.breach(excess, message, group[count - 1]);
        }
      },
    };
  },
});

function groupsOf(steps: readonly StepView[], keys: readonly Expression[], result: RuleResult): Iterable<StepView[]> {
  const groups = new Map<string, StepView[]>();
  const same = new SameValues();
  for (const step of steps) {
    const values = keys.map((key) => key.value(step.view, step));
    const open = values.find(isUndecided);
    const named = values.map((answer, at) => "value" in answer && { [keys[at]!.source]: answer.value });
    if (open) result.undecided(step, open);
    else entryOf(groups, same.keyOf(named), () => []).push(step);
  }
  return groups.values();
}

function addUp(steps: readonly StepView[], amount: Expression, total: number, scope: string, result: RuleResult): void {
  let sum = 0;
  for (const step of steps) {
    const answer = amount.value(step.view, step);
    if (isUndecided(answer)) result.undecided(step, answer);
    else if (numberIn(answer.value) === undefined) {
      result.undecided(step, { undecided: `${quote(amount.source)} is not a number` });
    } else {
      // 0.1 and 0.2 make 0.3, though not in binary.
      sum = Number((sum + Number(answer.value)).toPrecision(15));
      if (sum <= total) continue;
      return result.breach(step, `${step.label} takes the sum of ${quote(amount.source)}${scope} over ${total}.`);
    }
  }
}
