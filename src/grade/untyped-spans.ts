import type { Config } from "../config/config.ts";
import { quote } from "../model/text.ts";
import type { Rule } from "../rules/define.ts";
import { toolMatcher } from "../trajectory/tool-names.ts";
import type { Undecided } from "../trajectory/truth.ts";
import type { TrialView } from "../trajectory/views.ts";

/**
 * Finds a span of no stated kind that may be a call which the rule is about: one with the name of a tool in the config,
 * or, for a rule about tools of any name, one that was given arguments. Any other is the application's own.
 */
export function untypedSpanDoubt(
  config: Config,
  rule: Rule,
  isBuiltIn: boolean,
): (view: TrialView) => Undecided | undefined {
  if (!rule.needs.toHold.includes("tool_calls")) return () => undefined;
  const { selectors, tools = [], failsClosed } = rule;
  const patterns = [...selectors.flatMap((selector) => selector.tools), ...tools, ...Object.keys(config.tools ?? {})];
  const picksAnyName = selectors.some(
    (one) => one.parts.includes("tool_calls") && one.tools.every((name) => name === "*"),
  );
  const isOpen = !isBuiltIn && !config.import?.allow_missing_spans && (failsClosed === true || picksAnyName);
  let isTool: ((name: string) => boolean) | undefined;
  return (view) => {
    const spans = view.trial.trajectory?.untyped;
    if (!spans) return undefined;
    isTool ??= toolMatcher(patterns.filter((pattern) => pattern !== "*"));
    const span = spans.find(({ names, hasArguments }) => (isOpen && hasArguments) || names.some(isTool!));
    if (!span) return undefined;
    const name = quote(view.snippet(span.names[0], 60));
    return {
      undecided: `The span ${name} has no stated kind, and may be a tool's: give it one (see \`trajectory-gate docs formats\`)`,
    };
  };
}
