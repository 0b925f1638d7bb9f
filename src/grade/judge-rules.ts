import type { Config } from "../config/schema.ts";
import type { Grade, GradedFinding } from "../model/grade.ts";
import { BUILT_IN_RULES } from "../rules/built-in.ts";
import { Judgment, type Observation } from "../rules/define.ts";
import { expression } from "../rules/expression.ts";
import type { Ledger } from "../rules/ledger.ts";
import type { Trace } from "../rules/trace.ts";
import { excerptOf } from "./excerpt.ts";
import { kindOf, listRules, type RuleInfo } from "./rule-list.ts";
import { compileAllowance } from "./unrecorded.ts";

type Judge = (trace: Trace, ledger: Ledger) => Judgment;

export interface Judged extends Pick<Grade, "findings" | "applied" | "exempt" | "brokeHardRule"> {
  readonly hardRuleUndecided: boolean;
}

export function compileRules(config: Config): (trace: Trace, ledger: Ledger) => Judged {
  const rules = listRules(config)
    .filter((rule) => !rule.builtIn || config.tools)
    .map((rule) => ({ rule, judge: compileRule(rule, config) }));
  return (trace, ledger) => {
    const findings: GradedFinding[] = [];
    const applied: string[] = [];
    const exempt: string[] = [];
    let [brokeHardRule, hardRuleUndecided] = [false, false];
    for (const { rule, judge } of rules) {
      const judgment = judge(trace, ledger);
      const { breaches, doubt } = judgment;
      if (judgment.applied) applied.push(rule.name);
      if (judgment.exempt) exempt.push(rule.name);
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
  return (trace, ledger) => {
    const judgment = new Judgment();
    const applies = when?.test(trace) ?? true;
    const { trajectory } = trace.trial;
    if (applies === false) judgment.exempt = true;
    else if (applies !== true) judgment.undecided(undefined, applies);
    else if (!trajectory && kind?.needsTrajectory !== false) {
      judgment.undecided(undefined, { undecided: "The trial has no trajectory: record its `messages` or `steps`" });
    } else {
      check?.(trace, judgment);
      builtIn?.check(ledger, judgment);
      if (trajectory) allowForUnrecorded(trajectory, judgment);
      if (trajectory?.gap)
        judgment.undecided(undefined, { undecided: `The trajectory is incomplete: ${trajectory.gap}` });
    }
    return judgment;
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
