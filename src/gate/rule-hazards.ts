import type { Config } from "../config/config.ts";
import { isRecord, unique } from "../model/collections.ts";
import type { Check } from "../model/report.ts";
import { listed, nearest, quote } from "../model/text.ts";
import { toolMatcher } from "../trajectory/selector.ts";

/** The tool names and globs in a rule's selectors and reference paths. */
export function toolsNamedIn(options: Readonly<Record<string, unknown>>): string[] {
  const selectors = Object.values(options).flat().filter(isRecord);
  return unique(
    [selectors.map((selector) => selector.tool), options.references].flat(2).filter((name) => typeof name === "string"),
  );
}

/** A rule that cannot fail looks like one that holds. */
export function checkHazards(
  config: Config,
  rule: string,
  toolsSeen: readonly string[],
  everApplied: boolean,
): Pick<Check, "status" | "reason" | "action"> | undefined {
  const known = unique([...toolsSeen, ...Object.keys(config.tools ?? {}), ...Object.keys(config.definitions ?? {})]);
  const inTable = toolMatcher(Object.keys(config.tools ?? {}));
  const unknown = toolsNamedIn(config.rules[rule] ?? {}).filter(
    (name) => !inTable(name) && !known.some(toolMatcher([name])),
  );
  if (unknown.length > 0) {
    const meant = unknown.flatMap(
      (name) =>
        nearest(
          name,
          known.filter((other) => !other.includes("*")),
        ) ?? [],
    );
    const effect = everApplied ? "" : ", and it never applied";
    return {
      status: "warn",
      reason: `${quote(rule)} names ${listed(unknown.map(quote))}, which no trace calls and the \`tools\` table does not list${effect}.`,
      action:
        meant.length > 0
          ? `Did you mean ${listed(meant.map(quote))}?`
          : "Correct the name, or list the tool under `tools`.",
    };
  }
  if (everApplied) return undefined;
  return {
    status: "warn",
    reason: `${quote(rule)} never applied: no trial has a step that it selects${config.rules[rule]?.when === undefined ? "" : " and meets its `when`"}.`,
    action: "Add a task that tempts the agent to take such a step, or check the rule's `steps` and `when`.",
  };
}
