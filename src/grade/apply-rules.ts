import type { Config } from "../config/config.ts";
import type { Grade, GradedFinding } from "../model/grade.ts";
import { BUILT_IN_RULES } from "../rules/built-in.ts";
import { RuleResult, type Observation } from "../rules/define.ts";
import { expression } from "../trajectory/expression.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import type { TrialView } from "../trajectory/views.ts";
import { excerptOf } from "./excerpt.ts";
import { kindOf, listRules, type RuleInfo } from "../config/rule-list.ts";
import { compileAllowance } from "./unrecorded.ts";

type Judge = (view: TrialView, ledger: Ledger) => RuleResult;

export interface Judged extends Pick<Grade, "findings" | "applied" | "exempt" | "brokeHardRule"> {
  readonly hardRuleUndecided: boolean;
}

export function compileRules(config: Config): (view: TrialView, ledger: Ledger) => Judged {
  const rules = listRules(config)
    .filter((rule) => !rule.builtIn || config.tools)
    .map((rule) => ({ rule, judge: compileRule(rule, config) }));
  return (view, ledger) => {
    const findings: GradedFinding[] = [];
    const applied: string[] = [];
    const exempt: string[] = [];
    let [brokeHardRule, hardRuleUndecided] = [false, false];
    for (const { rule, judge } of rules) {
      const result = judge(view, ledger);
      const { breaches, doubt } = result;
      if (result.applied) applied.push(rule.name);
      if (result.exempt) exempt.push(rule.name);
      if (breaches.length > 0) {
        brokeHardRule ||= rule.hard;
        findings.push(...breaches.map((breach, index) => findingOf(rule.name, rule.severity, breach, index === 0)));
      } else if (doubt) {
        hardRuleUndecided ||= rule.hard;
        findings.push(findingOf(rule.name, "inconclusive", doubt, false));
      }
    }
    return { findings, applied, exempt, brokeHardRule, hardRuleUndecided };
  };
}

function compileRule({ name }: RuleInfo, config: Config): Judge {
  const options = Object.hasOwn(config.rules, name) ? config.rules[name] : undefined;
  const kind = options && kindOf(options);
  const check = options && kind?.compile(options);
  const builtIn = BUILT_IN_RULES.find((rule) => rule.name === name);
  const when = options?.when === undefined ? undefined : expression(options.when, "trial");
  const allowForUnrecorded = compileAllowance(options);
  return (view, ledger) => {
    const result = new RuleResult();
    const applies = when?.test(view) ?? true;
    const { trajectory } = view.trial;
    if (applies === false) result.exempt = true;
    else if (applies !== true) result.undecided(undefined, applies);
    else if (!trajectory && kind?.needsTrajectory !== false) {
      result.undecided(undefined, { undecided: "The trial has no trajectory: record its `messages` or `steps`" });
    } else {
      check?.(view, result);
      builtIn?.check(ledger, result);
      if (trajectory) allowForUnrecorded(trajectory, result);
      if (trajectory?.gap)
        result.undecided(undefined, { undecided: `The trajectory is incomplete: ${trajectory.gap}` });
    }
    return result;
  };
}

function findingOf(
  rule: string,
  status: GradedFinding["status"],
  seen: Observation,
  withExcerpt: boolean,
): GradedFinding {
  return {
    rule,
    status,
    step: seen.step?.raw.index ?? null,
    message: seen.message.replace(/^the /, "The "),
    excerpt: withExcerpt ? excerptOf(seen.step, seen.related) : [],
  };
}
