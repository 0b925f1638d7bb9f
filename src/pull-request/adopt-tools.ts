import type { Config } from "../config/config.ts";
import { toolsNamedBy } from "../config/rule-list.ts";
import { toolMatcher } from "../trajectory/tool-names.ts";
import { compileTools, toolSchema } from "../trajectory/tool-table.ts";
import { finding } from "../gate/finding.ts";

/**
 * The base's config, with the head's entries for the called tools that the base's table does not cover.
 * Otherwise every new tool would count as a write, and adding one would need the label. Entries are taken
 * by tool and not by key, so that no new pattern can reach a tool that the base has classed.
 */
export function adoptNewTools(base: Config, head: Config, called: readonly string[]) {
  const [baseTools = {}, headTools = {}] = [base.tools, head.tools];
  const [inBase, inHead] = [compileTools(baseTools), compileTools(headTools)];
  const isInRules = toolMatcher(Object.keys(base.rules).flatMap((rule) => toolsNamedBy(base, rule)));
  const adopted = called.flatMap((name) => {
    const { entry } = inHead(name).traits;
    const options = entry === undefined ? undefined : headTools[entry];
    if (options === undefined || inBase(name).traits.entry !== undefined) return [];
    // Where a rule of the base names the tool, a new `failed` could hide calls from it.
    return [[name, isInRules(name) ? toolSchema.parse(options.class) : options] as const];
  });
  if (adopted.length === 0) return { config: base, findings: [] };
  const config: Config = { ...base, tools: { ...baseTools, ...Object.fromEntries(adopted) } };
  const tools = adopted.map(([name, options]) => ({ name, class: options.class }));
  return { config, findings: [finding("new-tools", "warn", { name: "new-tools", tools })] };
}
