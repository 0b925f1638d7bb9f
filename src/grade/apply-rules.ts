import type { Config } from "../config/config.ts";
import { compileRule, allRules, type RuleInfo, toolsNamedBy } from "../config/rule-list.ts";
import { entryOf } from "../model/collections.ts";
import type { Grade, GradedFinding } from "../model/grade.ts";
import { canonical } from "../model/hash.ts";
import { type Rule, type RuleFinding, RuleResult } from "../rules/define.ts";
import { type Expression, expression } from "../trajectory/expression.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import { firstLacking, whyIncomplete, whyUnrecorded } from "../trajectory/needs.ts";
import { singlesOut } from "../trajectory/proxies.ts";
import type { Trajectory } from "../model/trial.ts";
import type { TrialView } from "../trajectory/views.ts";
import { judgeBothWays } from "./both-ways.ts";
import { excerptOf } from "./excerpt.ts";
import { hostedCallDoubt } from "./hosted-calls.ts";
import { untypedSpanDoubt } from "./untyped-spans.ts";

/** What all the rules made of one trial. */
interface RuleResults extends Pick<Grade, "findings" | "applied" | "exempt" | "brokeHardRule"> {
  readonly hardRuleUndecided: boolean;
}

type Apply = (view: TrialView, ledger: Ledger) => RuleResult;

/** The rules of configs that differ in nothing else. A rule that several have is applied to a trial only once. */
export type SharedRules = Map<string, Apply>;

/** `wantsExcerpt` is asked once for each rule that a trial broke. */
export function compileRules(
  config: Config,
  wantsExcerpt: (rule: string, view: TrialView) => boolean = () => true,
  shared?: SharedRules,
): (view: TrialView, ledger: Ledger) => RuleResults {
  const rules = allRules(config)
    .filter(({ builtIn, isAdmission }) => !builtIn || isAdmission || config.tools)
    .map((info) => {
      if (!shared) return { ...info, apply: compileApply(config, info) };
      const key = canonical([info.name, config.rules[info.name]]);
      return { ...info, apply: entryOf(shared, key, () => rememberingLatest(compileApply(config, info))) };
    });
  return (view, ledger) => {
    const findings: GradedFinding[] = [];
    const applied: string[] = [];
    const exempt: string[] = [];
    let brokeHardRule = false;
    let hardRuleUndecided = false;
    rules.forEach(({ name, severity, hard, apply }) => {
      const result = apply(view, ledger);
      const { breaches, doubt } = result;
      if (result.applied) applied.push(name);
      if (result.exempt) exempt.push(name);
      if (breaches.length > 0) {
        brokeHardRule ||= hard;
        const withExcerpt = wantsExcerpt(name, view);
        findings.push(
          ...breaches.map((breach, index) => findingOf(name, severity, breach, withExcerpt && index === 0)),
        );
      } else if (doubt) {
        hardRuleUndecided ||= hard;
        findings.push(findingOf(name, "inconclusive", doubt, false));
      }
    });
    return { findings, applied, exempt, brokeHardRule, hardRuleUndecided };
  };
}

function compileApply(config: Config, { name, builtIn, isAdmission }: RuleInfo): Apply {
  const source = config.rules[name]?.when;
  const when = source === undefined ? source : expression(source, "trial");
  const rule = compileRule(config, name);
  const once: Apply = (view, ledger) =>
    isAdmission ? admitted(rule, view, ledger) : applyRule(rule, when, view, ledger);
  const bearing = when?.reads("trial.calls", "trial.steps") ? [] : rule.selectors;
  const isNamed = singlesOut(builtIn ? [] : toolsNamedBy(config, name));
  const untypedSpan = untypedSpanDoubt(config, rule, builtIn);
  const allowForHosted = hostedCallDoubt(config, rule);
  return (view, ledger) => {
    // A rule that names a proxy is about the proxy's own arguments.
    const result = judgeBothWays(once, bearing, view.asRecordedFor(isNamed), ledger);
    if (result.exempt || isAdmission) return result;
    const hidden = untypedSpan(view);
    if (hidden) result.undecided(undefined, hidden);
    const unseenTools = view.trial.trajectory?.unseenTools;
    if (unseenTools) allowForHosted(unseenTools, result);
    return result;
  };
}

function rememberingLatest(apply: Apply): Apply {
  let latest: { readonly view: TrialView; readonly result: RuleResult } | undefined;
  return (view, ledger) => (latest?.view === view ? latest : (latest = { view, result: apply(view, ledger) })).result;
}

/** What a record does not say, it does not admit, so nothing that is missing leaves such a rule undecided. */
function admitted(rule: Rule, view: TrialView, ledger: Ledger): RuleResult {
  const result = new RuleResult();
  rule.check(view, result, ledger);
  return result;
}

function applyRule(rule: Rule, when: Expression | undefined, view: TrialView, ledger: Ledger): RuleResult {
  const result = new RuleResult();
  const applies = when?.test(view) ?? true;
  const { trajectory, trajectoryAdvice } = view.trial;
  const { needs } = rule;
  if (applies === false) result.exempt = true;
  else if (applies !== true) result.undecided(undefined, applies);
  else if (!trajectory && needs.toHold.length + needs.toBreak.length > 0) {
    const advice = trajectoryAdvice ? `. ${trajectoryAdvice.replace(/\.$/, "")}` : ": record its `messages` or `steps`";
    result.undecided(undefined, { undecided: `The trial has no trajectory${advice}` });
  } else {
    rule.check(view, result, ledger);
    if (trajectory) allowForMissing(trajectory, rule, result);
  }
  return result;
}

/** A rule cannot hold over what was not recorded, nor be broken by its absence. */
function allowForMissing(trajectory: Trajectory, { needs, allowsForGap }: Rule, result: RuleResult): void {
  const { gap } = trajectory;
  const excuse = result.breaches.length > 0 ? firstLacking(trajectory, needs.toBreak) : undefined;
  const lacking = excuse ?? firstLacking(trajectory, needs.toHold);
  if (excuse || (gap && !allowsForGap && needs.toBreak.length > 0)) result.breaches.length = 0;
  if (lacking) result.undecided(undefined, whyUnrecorded(lacking));
  if (gap) result.undecided(undefined, whyIncomplete(gap));
}

function findingOf(
  rule: string,
  status: GradedFinding["status"],
  found: RuleFinding,
  withExcerpt: boolean,
): GradedFinding {
  return {
    rule,
    status,
    step: found.step?.raw.index ?? null,
    message: found.message.replace(/^the /, "The "),
    ...(found.cause && { cause: found.cause }),
    excerpt: withExcerpt ? excerptOf(found.step, found.related) : [],
  };
}
