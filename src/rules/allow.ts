import { entryOf } from "../model/collections.ts";
import { quote } from "../model/text.ts";
import { defineRule } from "./define.ts";
import { Selector, stepSelector } from "../trajectory/selector.ts";
import { fitTo, shortForms, unwrapped } from "../trajectory/tool-names.ts";
import { and, some, type Truth } from "../trajectory/truth.ts";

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
    const isListed = listing(steps.flatMap(({ tool = [] }) => tool));
    return {
      needs: { toHold: ["tool_calls"], toBreak: [] },
      selectors: [selector],
      failsClosed: true,
      mayBeBrokenBy: (kind) => !selector.alternatives.some(({ picks, where }) => picks(kind) && !where),
      check(view, result) {
        for (const call of [...view.calls, ...view.heldCalls]) {
          const allowed = some(selector.alternatives.entries(), ([at, { picks, where }]) => {
            const byName = picks(call.kind) && some(steps[at]!.tool ?? ["*"], (name) => isListed(name, call.raw.tool!));
            return and(byName, () => where?.test(view, call) ?? true);
          });
          result.applied ||= allowed === true;
          if (allowed === false && !result.full) {
            const condition = selector.matches(call) === false && selector.condition(call);
            const why = condition ? `it does not meet ${condition}` : `it is no ${selector.label}`;
            result.breach(call, `${call.label} is not allowed: ${why}.`);
          } else if (typeof allowed === "object") result.undecided(call, allowed);
        }
      },
    };
  },
});

function hasNamespace(name: string): boolean {
  return shortForms(unwrapped(name)).length > 1;
}

/** Elsewhere a loose match checks one call too many. Here it would let a call through, so names are read more strictly. */
function listing(names: readonly string[]): (name: string, tool: string) => Truth {
  // A list that names one server's tools does not mean every server's by its other names.
  const namesServers = names.some(hasNamespace);
  const decide = (name: string, tool: string): Truth => {
    const how = fitTo(name)(tool)?.how;
    if (how === undefined || how === "exact") return how === "exact";
    const addsNamespace = hasNamespace(tool) && !hasNamespace(name);
    if (addsNamespace && namesServers) return false;
    if (how === "namespaced" || (how === "respelt" && !addsNamespace)) return true;
    return { undecided: `it may or may not be the allowed ${quote(name)}: if it is, list it as it is spelt here` };
  };
  const answers = new Map<string, Map<string, Truth>>();
  return (name, tool) =>
    entryOf(
      entryOf(answers, name, () => new Map()),
      tool,
      () => decide(name, tool),
    );
}
