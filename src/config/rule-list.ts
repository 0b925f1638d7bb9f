import { unique } from "../model/collections.ts";
import type { Category, Layer } from "../model/report.ts";
import { BUILT_IN_RULES } from "../rules/built-in.ts";
import type { BuiltInRule, Rule } from "../rules/define.ts";
import type { Config } from "./config.ts";
import { kindOf } from "./schema.ts";

/** What the gate needs to know of a rule, whether the config's or built in. */
export interface RuleInfo {
  readonly name: string;
  readonly layer: Layer;
  readonly severity: "fail" | "warn";
  readonly category: Category;
  /** A trial that breaks it is no valid success. */
  readonly hard: boolean;
  readonly builtIn: boolean;
  /** A built-in rule on what a record says of itself. It always runs, and shows only when it finds something. */
  readonly isAdmission?: true;
}

/** The config's rules in its order, then the built-in ones. Those run only when it has `tools`. */
export function listRules(config: Config): RuleInfo[] {
  const own = Object.entries(config.rules).map(([name, rule]) => ({
    name,
    layer: rule.layer,
    severity: rule.severity,
    category: rule.category ?? kindOf(rule).category,
    hard: rule.layer === "policy" && rule.severity === "fail",
    builtIn: false,
  }));
  return [...own, ...BUILT_IN_RULES.filter(({ isAdmission }) => !isAdmission).map(infoOf)];
}

/** With the rules on what a record admits, which no config states and no report has to list. */
export function allRules(config: Config): RuleInfo[] {
  return [...listRules(config), ...BUILT_IN_RULES.filter(({ isAdmission }) => isAdmission).map(infoOf)];
}

function infoOf({ name, category, isAdmission, severity }: BuiltInRule): RuleInfo {
  return { name, layer: "policy", severity: severity ?? "fail", category, hard: !severity, builtIn: true, isAdmission };
}

/** `name` is one that `allRules` gives. */
export function compileRule(config: Config, name: string): Rule {
  const builtIn = BUILT_IN_RULES.find((rule) => rule.name === name);
  if (builtIn) return builtIn;
  const options = config.rules[name]!;
  return kindOf(options).compile(options, config);
}

/** The tool names and globs that a rule spells out. */
export function toolsNamedBy(config: Config, name: string): string[] {
  const { selectors, tools = [] } = compileRule(config, name);
  return unique([...selectors.flatMap((selector) => selector.tools), ...tools]);
}
