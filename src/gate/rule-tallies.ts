import { allRules, type RuleInfo } from "../config/rule-list.ts";
import type { Waiver } from "../config/schema.ts";
import type { Frequency } from "../history/allowance.ts";
import { entryOf } from "../model/collections.ts";
import { daysBetween } from "../model/days.ts";
import type { Grade } from "../model/grade.ts";
import type { Baseline } from "./baseline.ts";
import { quarantineOf } from "./quarantine.ts";
import type { GateRequest } from "./request.ts";
import { isNamed } from "./run-view.ts";
import { baselineAllowance, type Scope, standingOf } from "./standing.ts";

interface Counts {
  applied: number;
  readonly violations: Grade[];
  readonly undecided: Grade[];
}

export interface WaiverUse {
  readonly waiver: Waiver;
  /** Its place in the config's list. */
  readonly index: number;
  readonly daysLeft: number;
  /** The violations in its scope that no narrower waiver covers, and how many of them it does. */
  readonly inScope: number;
  readonly covered: number;
  /** The most that it would cover. */
  readonly allowance: number;
  /** For `up_to: baseline`, how often the base branch breaks the rule in its scope. */
  readonly standing: Frequency | undefined;
}

/** How one rule fared over the candidate's trials. */
export interface RuleTally extends Readonly<Counts> {
  readonly rule: RuleInfo;
  /** A built-in rule runs only when the config has `tools`. */
  readonly runs: boolean;
  readonly waived: ReadonlySet<Grade>;
  readonly unwaived: readonly Grade[];
  readonly waivers: readonly WaiverUse[];
  /** The violations in the newest baseline run. Undefined without one. */
  readonly inBaseline: readonly Grade[] | undefined;
  /** How often the base branch breaks it. Only for a rule with violations that no waiver covers. */
  readonly standing: Frequency | undefined;
}

export function tallyRules(request: GateRequest, baseline: Baseline | undefined): RuleTally[] {
  const { config, candidate } = request;
  const { covers } = quarantineOf(request);
  // A quarantined task may crash, as it may be missing. Whatever it did record is under the rules.
  const now = countByRule(
    candidate.grades.filter((grade) => grade.success !== null || grade.fingerprint !== null || !covers(grade)),
  );
  const before = baseline?.runs.length ? countByRule([...baseline.tasks.values()].flat()) : undefined;
  const hasFindings = ({ name }: RuleInfo) => now(name).violations.length + now(name).undecided.length > 0;
  const isWaived = ({ name }: RuleInfo) => config.waivers.some(({ rule }) => rule === name);
  const shown = allRules(config).filter((rule) => !rule.isAdmission || hasFindings(rule) || isWaived(rule));
  return shown.map((rule) => {
    const counts = now(rule.name);
    const inBaseline = before?.(rule.name).violations;
    const standingIn = (scope: Scope) => standingOf(request, baseline, rule.name, scope);
    const { waived, waivers } = applyWaivers(request, rule.name, counts.violations, standingIn);
    const unwaived = counts.violations.filter((grade) => !waived.has(grade));
    const standing = unwaived.length > 0 ? standingIn(() => true) : undefined;
    const runs = !rule.builtIn || rule.isAdmission === true || config.tools !== undefined;
    return { rule, runs, ...counts, waived, unwaived, waivers, inBaseline, standing };
  });
}

function countByRule(grades: readonly Grade[]): (rule: string) => Counts {
  const counts = new Map<string, Counts>();
  const of = (rule: string) => entryOf(counts, rule, () => ({ applied: 0, violations: [], undecided: [] }));
  for (const grade of grades) {
    for (const rule of grade.applied) of(rule).applied++;
    for (const { rule, status } of grade.findings) {
      const trials = status === "inconclusive" ? of(rule).undecided : of(rule).violations;
      if (trials.at(-1) !== grade) trials.push(grade);
    }
  }
  return of;
}

function applyWaivers(
  request: GateRequest,
  rule: string,
  violations: readonly Grade[],
  standingIn: (scope: Scope) => Frequency,
) {
  const waived = new Set<Grade>();
  const breadth = ({ tasks }: Waiver) => tasks?.length ?? Number.MAX_VALUE;
  const waivers = [...request.config.waivers.entries()]
    .filter(([, waiver]) => waiver.rule === rule)
    // Narrow waivers first, so that a general allowance is not spent on what they cover.
    .sort(([, a], [, b]) => breadth(a) - breadth(b))
    .map(([index, waiver]): WaiverUse => {
      const names = waiver.tasks && new Set(waiver.tasks);
      const applies: Scope = (task) => !names || isNamed(task, names);
      const daysLeft = daysBetween(request.today, waiver.expires);
      const { up_to: limit = Infinity } = waiver;
      const standing = limit === "baseline" ? standingIn(applies) : undefined;
      const allowance =
        limit === "baseline" ? baselineAllowance(request, rule, applies) : limit * (request.rerun ? 2 : 1);
      const inScope = violations.filter((grade) => applies(grade) && !waived.has(grade));
      const covered = daysLeft < 0 ? [] : inScope.slice(0, allowance);
      for (const grade of covered) waived.add(grade);
      return { waiver, index, daysLeft, inScope: inScope.length, covered: covered.length, allowance, standing };
    });
  return { waived, waivers };
}
