import type { Policy } from "../config/policy.ts";
import { canonical } from "../model/hash.ts";
import type { Check } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { compileTools, toolSchema } from "../rules/tool-table.ts";
import { evidenceCheck } from "./checks.ts";

/**
 * The base's policy, with the head's entries for the called tools that the base's table does not cover.
 * Otherwise every new tool would count as a write, and adding one would need the label. Entries are taken
 * by tool and not by key, so that no new pattern can reach a tool that the base has classed.
 */
export function adoptNewTools(
  base: Policy,
  head: Policy,
  called: readonly string[],
): { policy: Policy; checks: Check[] } {
  const [baseTools = {}, headTools = {}] = [base.config.tools, head.config.tools];
  const [inBase, inHead] = [compileTools(baseTools), compileTools(headTools)];
  const baseRules = canonical(base.config.rules);
  const adopted = called.flatMap((name) => {
    const { entry } = inHead(name);
    const options = entry === undefined ? undefined : headTools[entry];
    if (options === undefined || inBase(name).entry !== undefined) return [];
    // Where a rule of the base names the tool, a new `failed` could hide calls from it.
    return [[name, baseRules.includes(JSON.stringify(name)) ? toolSchema.parse(options.class) : options] as const];
  });
  if (adopted.length === 0) return { policy: base, checks: [] };

  const reason = `This pull request classes ${counted(adopted.length, "tool")} that the base's config does not know.`;
  const check = evidenceCheck("new-tools", "warn", reason, {
    action: "Review each class: rules on writes do not apply to a `read`.",
    items: adopted.map(([name, options]) => `${quote(name)} is ${quote(options.class)}`),
  });
  const config = { ...base.config, tools: { ...baseTools, ...Object.fromEntries(adopted) } };
  return { policy: { ...base, config }, checks: [check] };
}
