import { stringify } from "yaml";
import type { Config } from "../config/config.ts";
import { STANDARD_COMPONENTS, describeComponent } from "../model/bundle.ts";
import { countOf, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { formatValue } from "../model/numbers.ts";
import { looksPrivate } from "../redact/groups.ts";
import { snippet } from "../redact/secrets.ts";
import { compareText, counted, printable } from "../model/text.ts";
import { wilson } from "../stats/bounds.ts";
import { precedeExamples } from "./draft-examples.ts";
import { guessClass } from "./guess-class.ts";
import { limitsOf } from "./limits.ts";
import { MAX_TAG_VALUES, type Survey } from "./survey.ts";

/** In fewer trials than this, an order that always held is as likely to be chance. */
const MIN_ORDERED_TRIALS = 3;
const MAX_SLICES = 5;

/** A name as YAML reads it back. */
const scalar = (text: string) => (/^[A-Za-z_][\w.-]*$/.test(text) ? stringify(text).trim() : JSON.stringify(text));
const member = (holder: string, key: string) =>
  /^[a-z_]\w*$/i.test(key) && !/^(in|null|true|false)$/.test(key)
    ? `${holder}.${key}`
    : `${holder}[${JSON.stringify(key)}]`;

/** The components that some trial does not record. */
export function unknownComponents(grades: readonly Grade[]): string[] {
  return STANDARD_COMPONENTS.filter((name) => grades.some(({ bundle }) => !bundle[name]));
}

/** A commented config. `grades` are the trials as graded under its `tools`. */
export function draftConfig(survey: Survey, grades: readonly Grade[], reading: Config["import"]): string {
  const limits = limitsOf(survey, grades).map((limit) => `#   ${limit}`);
  const sections = [
    [
      `# Drafted from ${counted(grades.length, "trial")}. Read it through: guesses and suggestions are marked.`,
      ...(limits.length > 0
        ? ["# These results cannot support the following checks, which would be inconclusive:", ...limits]
        : []),
      "version: 1",
    ],
    reading ? [importSection(reading)] : [],
    bundleSection(grades),
    toolsSection(survey),
    rulesSection(survey),
    slicesSection(survey, grades),
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

export function importSection(reading: Config["import"]): string {
  return stringify({ import: reading }).trimEnd();
}

function bundleSection(grades: readonly Grade[]): string[] {
  const unknown = unknownComponents(grades);
  const note = (name: string) =>
    unknown.includes(name)
      ? `Not in the results: record it with \`trajectory-gate bundle --set ${name}=<version>\`, and drop \`optional\`.`
      : `Recorded: ${printable(snippet(describeComponent(grades[0]?.bundle[name]), 60))}`;
  return [
    "# Each component must have a known version. With `files: [agent/prompts/**]`, its digest must match the commit too.",
    "bundle:",
    "  components:",
    ...STANDARD_COMPONENTS.map(
      (name) => `    ${name}: ${unknown.includes(name) ? "{ optional: true }" : "{}"} # ${note(name)}`,
    ),
  ];
}

export function toolsSection({ tools }: Survey): string[] {
  if (tools.size === 0)
    return ["# No tool calls were seen. A `tools` section turns on the rules against duplicate effects."];
  const lines = [...tools]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, { calls }]) => {
      const guess = guessClass(name);
      const basis = guess.word === undefined ? "guess: the name does not say" : `guess, from "${guess.word}"`;
      const value = guess.repeatable ? `{ class: ${guess.class}, repeatable: true }` : guess.class;
      return `  ${scalar(name)}: ${value} # ${basis}; ${counted(calls, "call")}`;
    });
  return [
    "# read | control | draft | write. Repeating a write, or retrying one whose effect is unknown, breaks a built-in rule.",
    "# Correct each guess: a write that is classed as a read is never checked.",
    "tools:",
    ...lines,
  ];
}

function rulesSection({ tools }: Survey): string[] {
  const partyOf = (tool: string) => ({ tool, sample: tools.get(tool)?.sample });
  const rules = [...tools]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([tool, { trials, alwaysAfter = new Map<string, Set<string>>() }]) => {
      if (guessClass(tool).class !== "write" || trials < MIN_ORDERED_TRIALS) return [];
      // An approval says most, then a lookup of the very thing that is changed.
      const weight = (name: string) =>
        2 * Number(guessClass(name).class === "control") + Number(alwaysAfter.get(name)!.size > 0);
      const partners = [...alwaysAfter.keys()].sort((a, b) => weight(b) - weight(a) || compareText(a, b)).slice(0, 2);
      return partners.flatMap((partner) => {
        const [shared] = [...alwaysAfter.get(partner)!].sort(compareText);
        const where =
          shared && `, where: ${JSON.stringify(`${member("args", shared)} == ${member("subject.args", shared)}`)}`;
        return [
          `  ${scalar(`${partner}-before-${tool}`)}: # held in all ${trials} trials that made this call`,
          "    kind: precede",
          `    steps: { tool: ${scalar(tool)} }`,
          `    by: { tool: ${scalar(partner)}${where ?? ""} }`,
          "    severity: warn",
          ...precedeExamples(partyOf(tool), partyOf(partner), shared),
        ];
      });
    });
  if (rules.length === 0)
    return ["# No write always followed another call, so no rule is suggested. docs/rules.md has the kinds."];
  return [
    "# Suggested from orders that always held. A habit is not a policy, so they only warn:",
    "# remove `severity` from those that must hold, and delete the others. `trajectory-gate test` tries them.",
    "rules:",
    ...rules,
  ];
}

function slicesSection({ tags }: Survey, grades: readonly Grade[]): string[] {
  const tasks = unique(grades.map(({ task }) => task)).length;
  const isKind = (values: Set<unknown>) =>
    values.size > 1 &&
    values.size <= Math.min(MAX_TAG_VALUES, tasks) &&
    [...values].every((value) => typeof value !== "object");
  const groups = [...tags].filter(
    ([name, values]) => isKind(values) && !looksPrivate(name, values) && name !== "all" && name !== "suite",
  );
  const bySuite = unique(grades.map(({ suite }) => suite)).length > 1 ? ["  suite: { group_by: suite }"] : [];
  const costed = grades.every(({ measures }) => measures.cost_usd !== null);
  return [
    "# With a baseline, no slice's valid success rate may drop by more than 2 points, allowing for noise.",
    "slices:",
    "  all:",
    "    thresholds:",
    `      ${floorOf(grades)}`,
    ...(costed ? ["      cost_per_valid_success: { max_increase: 20%, severity: warn }"] : []),
    ...bySuite,
    ...groups
      .sort(([a], [b]) => compareText(a, b))
      .slice(0, MAX_SLICES)
      .map(([name]) => {
        // A trial without the tag would leave the slice undecided.
        const where = JSON.stringify(`${JSON.stringify(name)} in tags`);
        return `  ${scalar(name)}: { where: ${where}, group_by: ${JSON.stringify(member("tags", name))} }`;
      }),
  ];
}
/** Wilson's lower 95% bound, counting tasks since their repeats are not independent, down to a multiple of 5 points. */
function floorOf(grades: readonly Grade[]): string {
  const decided = grades.filter(({ verdict }) => verdict !== "inconclusive");
  if (decided.length === 0) return "valid_success_rate: { max_drop: 0.02 } # No outcomes, so no floor.";
  const rate = countOf(decided, ({ verdict }) => verdict === "pass") / decided.length;
  const tasks = unique(decided.map(({ task }) => task)).length;
  const bound = wilson(rate, tasks, 1.96).lower;
  const observed = `${formatValue(rate, "rate")} was observed over ${counted(tasks, "task")}`;
  return `valid_success_rate: { min: ${Math.max(0, Math.floor(bound * 20)) / 20} } # ${observed}; this leaves room for noise.`;
}
