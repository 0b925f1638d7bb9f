import { countOf, sumOf } from "../model/collections.ts";
import { formatLocation, type Location } from "../model/error.ts";
import type { Status } from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import type { RuleTest, RuleTests } from "../rule-tests/test-rules.ts";
import { type Block, nextStep, paragraph, table } from "./blocks.ts";
import { describeIdleness } from "./wording/rules.ts";

/** Of one rule that caught nothing, whose survivors are all alike. */
const MOST_GUESSES_SHOWN = 2;

const caughtBy = ({ changes }: RuleTest) => sumOf(changes, ({ caught }) => caught);
const survivorsOf = ({ changes }: RuleTest) => sumOf(changes, ({ survived }) => survived);
const at = (location: Location | undefined) => (location ? `${formatLocation(location)}: ` : "");

function statusOf(test: RuleTest): Status {
  if (test.fails) return "fail";
  if (test.flaw || test.idle || test.neverHeld || survivorsOf(test) > 0) return "warn";
  return test.rule.builtIn && test.changes.length === 0 ? "skipped" : "pass";
}

/** What the `test` command prints. */
export function storyOfRuleTests({ passes, trials, rules, unguarded }: RuleTests): Block[] {
  const failing = rules.filter(({ fails }) => fails).map(({ rule }) => quote(rule.name));
  const survivors = sumOf(rules, survivorsOf);
  const examples = counted(
    sumOf(rules, (test) => test.examples.length),
    "example",
  );
  const basis =
    trials > 0
      ? `${examples} and ${counted(sumOf(rules, caughtBy) + survivors, "mutant")} of ${counted(trials, "trial")}`
      : examples;
  const text = passes
    ? `PASS: every hard rule was seen to break, in ${basis}.${survivors > 0 ? ` ${counted(survivors, "mutant")} survived.` : ""}`
    : `FAIL: ${listed(failing)} ${failing.length === 1 ? "is" : "are"} not proved to work, by ${basis}.`;
  const rows = rules.map((test) => {
    const right = countOf(test.examples, ({ mistake }) => mistake === undefined);
    const share = (part: number, whole: number) => (whole > 0 ? `${part} of ${whole}` : "none");
    const real = [
      share(caughtBy(test), caughtBy(test) + survivorsOf(test)),
      ...[test.applied, test.violations, test.undecided].map(String),
    ];
    return [
      quote(test.rule.name),
      { status: statusOf(test) },
      share(right, test.examples.length),
      ...(trials > 0 ? real : []),
    ];
  });
  const columns = [
    "Rule",
    "Result",
    "Examples right",
    ...(trials > 0 ? ["Mutants caught", "Applied", "Violations", "Undecided"] : []),
  ];
  const footer = `No rule of the config is about ${listed(unguarded.map(quote), 30)}, which may write. Add a rule, or a class that says otherwise.`;
  return [
    { kind: "headline", status: passes ? "pass" : "fail", text },
    ...table(columns, rows),
    ...rules.toSorted((a, b) => Number(b.fails) - Number(a.fails)).flatMap((test) => detailsOf(test, trials)),
    ...(unguarded.length > 0 ? [{ kind: "footer", text: footer } as const] : []),
  ];
}

function detailsOf(test: RuleTest, trials: number): Block[] {
  const { rule, examples, changes, idle } = test;
  const status = statusOf(test);
  if (changes.length === 0 && (status === "pass" || status === "skipped")) return [];
  const caught = changes.filter((tally) => tally.caught > 0);
  const survivors = changes
    .filter(({ survivor }) => survivor)
    .slice(0, caught.length > 0 ? undefined : MOST_GUESSES_SHOWN);
  return [
    paragraph(`${quote(rule.name)}${flawOf(test)}`, status.toUpperCase(), status),
    ...examples.flatMap(({ mistake, location }) =>
      mistake === undefined ? [] : paragraph(`${at(location)}${mistake}`),
    ),
    ...(idle ? [paragraph(`It never applied: ${describeIdleness(idle)}`)] : []),
    ...(test.neverHeld
      ? [paragraph("It held in no real trial that it applied to. Is a test in it inverted, or a key misspelt?")]
      : []),
    ...caught.map(({ change, caught: count }) => paragraph(`a mutant that ${change} (${count})`, "Caught:")),
    ...survivors.flatMap(({ change, survived, doubt, survivor = [] }): Block[] => [
      paragraph(`a mutant that ${change} (${survived})`, "Survived:"),
      ...(doubt ? [paragraph(`It is inconclusive, and no violation. ${doubt}`)] : []),
      { kind: "code", lines: ["- |", ...survivor.map((line) => `  ${line}`)] },
    ]),
    ...nextFor(test, trials, survivors.length > 0).map(nextStep),
  ];
}

function flawOf({ flaw, location }: RuleTest): string {
  const where = location ? ` (${formatLocation(location)})` : "";
  if (flaw === "wrong-example") return " disagrees with its examples.";
  if (flaw === "never-met") return `${where} has no example, and no real step meets it.`;
  return flaw ? `${where} was broken by no example and no mutant.` : "";
}

function nextFor({ flaw, rule, violations, undecided }: RuleTest, trials: number, hasSurvivors: boolean): string[] {
  if (flaw === "wrong-example") return [];
  if (!flaw) {
    if (rule.builtIn) return hasSurvivors ? ["Check the tool's `effect` and `idempotency_key`."] : [];
    const paste = "If a survivor should break the rule, paste it under `examples.broken` and correct the rule.";
    return hasSurvivors ? [paste] : [];
  }
  const add = "Correct the rule, or add a trajectory that breaks it under `examples.broken`.";
  if (trials === 0) return [`${add} With results as arguments, \`test\` also mutates real trials.`];
  const real = violations + undecided;
  return [real > 0 ? `${add} It does not hold for ${counted(real, "real trial")}: \`check\` says why.` : add];
}
