import type { Config } from "../config/config.ts";
import { entryOf } from "../model/collections.ts";
import { makeStep } from "../model/trial.ts";
import type { Rule, RuleResult } from "../rules/define.ts";
import { whyUnseen } from "../trajectory/needs.ts";
import type { Selector } from "../trajectory/selector.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import type { StepKind } from "../trajectory/views.ts";

const picks = (selector: Selector | undefined, kind: StepKind) =>
  selector?.alternatives.some((one) => one.picks(kind)) === true;

/** Leaves a rule undecided where the calls of a tool that the record does not show could change its answer. */
export function hostedCallDoubt(config: Config, rule: Rule): (tools: readonly string[], result: RuleResult) => void {
  const { selectors, needs } = rule;
  const effects = new Map<string, { readonly mayBreak: boolean; readonly mayMend: boolean }>();
  const effectOf = (tool: string) => {
    // The run's own kinds would note the tool as one that was called.
    const kind = new StepKinds(compileTools(config.tools ?? {})).of(makeStep(0, "tool_call", 0, { tool }));
    const isSubject = picks(selectors[0], kind) || (rule.bans === true && picks(selectors[1], kind));
    // What a rule asks for is in its last selector.
    const isWanted = picks(selectors.at(-1), kind) || rule.tools?.some(kind.isNamed) === true;
    return {
      mayBreak: needs.toHold.includes("tool_calls") && (rule.mayBeBrokenBy?.(kind) ?? isSubject),
      mayMend: needs.toBreak.includes("tool_calls") && isWanted,
    };
  };
  return (tools, result) => {
    for (const tool of tools) {
      const { mayBreak, mayMend } = entryOf(effects, tool, () => effectOf(tool));
      const isExcused = mayMend && result.breaches.length > 0;
      if (isExcused) result.breaches.length = 0;
      if (mayBreak || isExcused) result.undecided(undefined, whyUnseen(tool));
    }
  };
}
