import type { Config } from "../../config/config.ts";
import { compileRule, type RuleInfo, toolsNamedBy } from "../../config/rule-list.ts";
import { unique } from "../../model/collections.ts";
import { nearest } from "../../model/text.ts";
import { mayBeSlipFor } from "../../trajectory/like-names.ts";
import { isGlob, toolMatcher } from "../../trajectory/tool-names.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { missingScores } from "../graders/scores.ts";
import { whyIdle } from "../idle-rules.ts";
import type { RuleTally } from "../rule-tallies.ts";
import { defineCheck } from "./define.ts";

/** Whether any trial broke a rule, or left it undecided. */
export const checkRules = defineCheck({ serves: "both" }, (context: CheckContext) => {
  return context.rules.flatMap((tally) => [...findingsOf(tally, context)]);
});

function about({ name, layer, builtIn }: RuleInfo, config: Config) {
  if (builtIn) return { name, layer };
  const grader = config.rules[name]?.grader;
  const restsOn = typeof grader === "string" ? grader : undefined;
  return { name, layer, location: config.locate(["rules", name]), restsOn };
}

function findingsOf(tally: RuleTally, context: CheckContext) {
  const { rule, applied, violations, unwaived, undecided } = tally;
  const { config, candidate, purpose } = context;
  const facts = about(rule, config);
  if (!tally.runs) return [finding("rule-needs-tools", "skipped", facts)];
  const trials = candidate.grades.length;
  if (trials === 0) return [finding("no-trials", "skipped", facts)];
  const onlyWaived = violations.length > 0 && unwaived.length === 0;
  // Advice on rules that never apply is for the eval suite. A read-only stage tempts few rules.
  const advises = purpose === "merge" && !rule.builtIn;
  const findings = [
    ...(unwaived.length > 0 ? [broken(tally, context)] : []),
    ...(undecided.length > 0 ? [notDecided(tally, context)] : []),
    ...(onlyWaived ? [finding("rule-waived", "warn", { ...facts, trials: violations })] : []),
    ...(advises ? findIdleRule(tally, context) : []),
  ];
  return findings.length > 0 ? findings : [finding("rule-kept", "pass", { ...facts, applied, trials })];
}

function broken({ rule, unwaived, waived, inBaseline = [], standing, waivers }: RuleTally, context: CheckContext) {
  const { config, purpose, baselineName, today } = context;
  // Only a hard rule rolls back. Any other rule that would fail a merge holds the promotion.
  const live = purpose === "promotion" && rule.severity === "fail";
  const brokenBefore = new Set(inBaseline.map((grade) => grade.task));
  return finding("rule-broken", live && !rule.hard ? "inconclusive" : rule.severity, {
    ...about(rule, config),
    description: rule.builtIn ? undefined : config.rules[rule.name]?.description,
    trials: unwaived,
    inherited: unwaived.filter((grade) => brokenBefore.has(grade.task)),
    waived: waived.size,
    standing,
    // A second waiver of the same kind would only double the allowance.
    hasBaselineWaiver: waivers.some(
      ({ waiver, daysLeft }) => waiver.up_to === "baseline" && !waiver.tasks && daysLeft >= 0,
    ),
    rollsBack: live && rule.hard,
    baselineName,
    today,
  });
}

function notDecided({ rule, undecided }: RuleTally, context: CheckContext) {
  // Coverage counts only the trials that a hard rule left without a verdict, so it cannot excuse other rules.
  const tolerated = rule.severity === "warn" || (context.coverage.tolerated && rule.hard);
  const facts = about(rule, context.config);
  const { message, cause } = undecided[0]!.findings.find((found) => found.rule === rule.name)!;
  return finding("rule-undecided", tolerated ? "warn" : "inconclusive", {
    ...facts,
    builtIn: rule.builtIn,
    trials: undecided,
    message,
    cause,
    missingScores: missingScores(context, facts.restsOn),
  });
}

/** A rule that can never fail looks just like one that the agent keeps, so it gets a warning. */
function findIdleRule({ rule, applied, violations, undecided }: RuleTally, { config, candidate }: CheckContext) {
  const everApplied = applied + violations.length + undecided.length > 0;
  const patterns = Object.keys(config.tools ?? {});
  const known = unique([...candidate.tools, ...patterns, ...Object.keys(config.definitions ?? {})]);
  const inTable = toolMatcher(patterns);
  const plain = known.filter((name) => !isGlob(name));
  const { bans, selectors } = compileRule(config, rule.name);
  const tools = toolsNamedBy(config, rule.name)
    .filter((name) => !inTable(name) && !known.some(toolMatcher([name])))
    .filter((name) => !bans || plain.some((other) => mayBeSlipFor(name, other)));
  if (tools.length > 0) {
    const meant = tools.flatMap((name) => nearest(name, plain) ?? []);
    return [finding("rule-unknown-tools", "warn", { ...about(rule, config), tools, meant, everApplied })];
  }
  // A forbidden tool that nobody calls is the rule at work.
  const bansTools = bans && selectors[0]!.parts.includes("tool_calls");
  if (everApplied || (bansTools && candidate.grades.some((grade) => !grade.exempt.includes(rule.name)))) return [];
  return [
    finding("rule-never-applied", "warn", { ...about(rule, config), why: whyIdle(config, rule.name, candidate) }),
  ];
}
