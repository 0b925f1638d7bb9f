import type { Config } from "../config/config.ts";
import { compileRule, listRules, type RuleInfo } from "../config/rule-list.ts";
import { type Idleness, whyIdle } from "../gate/idle-rules.ts";
import { countOf, groupBy, unique } from "../model/collections.ts";
import type { Location } from "../model/error.ts";
import type { Grade, Run } from "../model/grade.ts";
import { makeStep } from "../model/trial.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { isGlob } from "../trajectory/tool-names.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import type { TrialView } from "../trajectory/views.ts";
import { type ExampleResult, runExamples } from "./examples.ts";
import { type ChangeTally, mutateToward } from "./mutate.ts";
import { Sample, Stock } from "./stock.ts";

/** For each rule, of the trials that it applied to and of the others. */
const TRIALS_PER_RULE = 25;
/** Trials from all over the run, which show how far its values reach. */
const SPREAD = 200;

export interface RuleTest {
  readonly rule: RuleInfo;
  readonly location: Location | undefined;
  readonly examples: readonly ExampleResult[];
  readonly changes: readonly ChangeTally[];
  /** Counts of real trials. */
  readonly applied: number;
  readonly violations: number;
  readonly undecided: number;
  /** Set when there are real trials, and the rule applied to none. */
  readonly idle: Idleness | undefined;
  /** It applied to real trials, and every one of them broke it or left it undecided. */
  readonly neverHeld: boolean;
  /** Why it is not proved to work. That fails the command for a hard rule, and a wrong example does for any. */
  readonly flaw: "wrong-example" | "never-met" | "never-broken" | undefined;
  readonly fails: boolean;
}

export interface RuleTests {
  readonly passes: boolean;
  readonly trials: number;
  readonly rules: readonly RuleTest[];
  /** The tools that write, and that no rule of the config is about. */
  readonly unguarded: readonly string[];
}

type Results = Pick<Run, "grades" | "tools">;

const statusIn = (grade: Grade, rule: string) => grade.findings.find((found) => found.rule === rule)?.status;

/** Evenly spaced, so that they are of many tasks. */
function spread<T>(items: readonly T[], most: number): T[] {
  const step = Math.max(1, items.length / most);
  return Array.from({ length: Math.min(most, items.length) }, (_, at) => items[Math.floor(at * step)]!);
}

function gradesToMutate(grades: readonly Grade[], rule: string): Grade[] {
  const keeping = grades.filter((grade) => !statusIn(grade, rule) && !grade.exempt.includes(rule));
  const groups = groupBy(keeping, (grade) => grade.applied.includes(rule));
  return [true, false].flatMap((applied) => spread(groups.get(applied) ?? [], TRIALS_PER_RULE));
}

/** The trials that `testRules` needs whole. Those that break a rule lend their calls to mutants. */
export function gradesToLoad(config: Config, grades: readonly Grade[]): Grade[] {
  const forRule = ({ name }: RuleInfo) => [
    ...gradesToMutate(grades, name),
    ...spread(
      grades.filter((grade) => statusIn(grade, name)),
      2,
    ),
  ];
  return unique([...spread(grades, SPREAD), ...listRules(config).flatMap(forRule)]);
}

/** Tests each rule on its examples, and on mutants of the trials in `views`. */
export function testRules(
  config: Config,
  run: Results,
  views: ReadonlyMap<Grade, TrialView>,
  open: readonly Grade[],
): RuleTests {
  const samples = new Map(Array.from(views, ([grade, view]) => [grade, new Sample(view)]));
  const stock = new Stock(config, [...samples.values()], run.tools);
  const examplesOf = groupBy(runExamples(config), ({ rule }) => rule);

  const test = (rule: RuleInfo): RuleTest => {
    const { name } = rule;
    const examples = examplesOf.get(name) ?? [];
    const own = gradesToMutate(open, name).flatMap((grade) => samples.get(grade) ?? []);
    const changes = mutateToward(config, name, own, stock);
    const applied = countOf(run.grades, (grade) => grade.applied.includes(name));
    const undecided = countOf(run.grades, (grade) => statusIn(grade, name) === "inconclusive");
    const violations = countOf(run.grades, (grade) => statusIn(grade, name) !== undefined) - undecided;
    const { bans, failsClosed } = compileRule(config, name);
    const isIdle = run.grades.length > 0 && applied + violations === 0 && !rule.builtIn;
    const wasBroken = examples.some(({ side }) => side === "broken") || changes.some(({ caught }) => caught > 0);
    const flaws = {
      "wrong-example": examples.some(({ mistake }) => mistake !== undefined),
      "never-met": isIdle && !bans && !failsClosed && examples.length === 0,
      // A built-in rule is not the user's to prove, and has nothing to do for an agent that only reads.
      "never-broken": !wasBroken && !rule.builtIn,
    };
    const flaw = (["wrong-example", "never-met", "never-broken"] as const).find((one) => flaws[one]);
    const fails = flaw === "wrong-example" || (flaw !== undefined && rule.hard);
    const neverHeld =
      applied > 0 && !run.grades.some((grade) => grade.applied.includes(name) && !statusIn(grade, name));
    const idle = isIdle && (flaw || !bans) ? whyIdle(config, name, run) : undefined;
    return {
      rule,
      location: config.locate(["rules", name]),
      examples,
      changes,
      applied,
      violations,
      undecided,
      idle,
      neverHeld,
      flaw,
      fails,
    };
  };

  const rules = listRules(config)
    .filter(({ builtIn }) => !builtIn || config.tools)
    .map(test);
  return {
    passes: !rules.some(({ fails }) => fails),
    trials: run.grades.length,
    rules,
    unguarded: unguardedWrites(config, run.tools),
  };
}

function unguardedWrites(config: Config, called: readonly string[]): string[] {
  const kinds = new StepKinds(compileTools(config.tools ?? {}));
  const rules = Object.entries(config.rules).map(([name, { kind }]) => ({ kind, ...compileRule(config, name) }));
  const listed = [...Object.keys(config.tools ?? {}), ...Object.keys(config.definitions ?? {})];
  const tools = [...called, ...listed.filter((name) => !isGlob(name))].map((tool) =>
    kinds.of(makeStep(0, "tool_call", 0, { tool })),
  );
  const writes = Array.from(groupBy(tools, ({ identity }) => identity).values(), ([first]) => first).filter(
    ({ traits }) => traits!.class === "write",
  );
  return writes
    .filter((write) =>
      rules.every(({ kind, selectors: [steps], tools: named = [] }) => {
        const picking = steps?.alternatives.filter(({ picks }) => picks(write)) ?? [];
        // To allow a tool outright is no rule on it, and to leave it out is one.
        if (kind === "allow") return picking.some(({ where }) => !where);
        return picking.length === 0 && !named.some(write.isNamed);
      }),
    )
    .map(({ tool }) => tool!);
}
