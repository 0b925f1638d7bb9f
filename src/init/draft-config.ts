// What each part of the draft is drawn from:
// - The opening comment: What the trials lack, such as outcomes, user messages or cost.
// - `bundle`: Those of `model`, `prompt`, `tools`, `policy` and `grader` that the results record.
// - `tools`: The verb in each tool's name. A name that does not say is a write.
// - The approval rule: A write that follows a tool such as `request_approval`: the answer that says yes, an argument
//   that the two share, and an amount above which every call had approval.
// - Other `rules`: Calls that succeeded before every call of a write, in 3 trials or more, with an argument that the
//   two always shared. Each has examples, made from the short values of real calls, redacted.
// - `slices`: The suites, and up to 5 tags that have 2 to 8 values and do not look secret or personal.
// - The floor: The lower 95% Wilson bound of the valid success rate, counting tasks, rounded down to 5 points.
// - `evidence`: The tasks, and the fewest trials that any had. With no outcome at all, `outcomes: false` and no slices.
import { stringify } from "yaml";
import type { Config } from "../config/config.ts";
import { STANDARD_COMPONENTS, describeComponent } from "../model/bundle.ts";
import { countOf, groupBy, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { formatValue } from "../model/numbers.ts";
import { looksPrivate } from "../redact/groups.ts";
import { redactAll } from "../redact/outputs.ts";
import { snippet } from "../redact/secrets.ts";
import { compareText, counted, printable } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { wilson } from "../stats/bounds.ts";
import { rulesSection } from "./draft-rules.ts";
import { guessClass } from "../trajectory/tool-class.ts";
import { limitsOf } from "./limits.ts";
import { member, scalar } from "./spelling.ts";
import { MAX_TAG_VALUES, type Survey } from "./survey.ts";

const MAX_SLICES = 5;

/** The components that some trial does not record. */
export function unknownComponents(grades: readonly Grade[]): string[] {
  return STANDARD_COMPONENTS.filter((name) => grades.some(({ bundle }) => !bundle[name]));
}

/** A commented config. `grades` are the trials as graded under its `tools`. */
export function draftConfig(survey: Survey, grades: readonly Grade[], importing: string | undefined): string {
  const limits = limitsOf(survey, grades).map((limit) => `#   ${limit}`);
  const sections = [
    [
      `# Drafted from ${counted(grades.length, "trial")}. Read it through: guesses and suggestions are marked.`,
      ...(limits.length > 0
        ? ["# These results cannot support the following checks, which would be inconclusive:", ...limits]
        : []),
      "version: 1",
    ],
    importing ? [importing] : [],
    bundleSection(grades),
    toolsSection(survey),
    rulesSection(survey),
    hasOutcomes(grades) ? slicesSection(survey, grades) : [],
    evidenceSection(grades),
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

export function importSection(reading: Config["import"]): string | undefined {
  return reading ? stringify({ import: reading }).trimEnd() : undefined;
}

function evidenceSection(grades: readonly Grade[]): string[] {
  const tasks = [...groupBy(grades, ({ task }) => task).values()];
  const names = tasks.map(([grade]) => taskName(grade)).sort(compareText);
  // A trace's id is no name that the next run will have, and a name that holds a secret must not be committed.
  const canList =
    grades.every(({ taskId, traceId }) => taskId !== traceId) && names.every((name) => redactAll(name) === name);
  const fewest = tasks.reduce((least, { length }) => Math.min(least, length), Infinity);
  const lines = [
    ...(hasOutcomes(grades) ? [] : ["  outcomes: false # The results have none, so the rules decide alone."]),
    ...(canList
      ? [
          `  trials_per_task: ${fewest}`,
          "  tasks: # Or the path of a file with one on each line.",
          ...names.map((name) => `    - ${scalar(name)}`),
        ]
      : []),
  ];
  return lines.length > 0
    ? ["# What every run must hold. With less, the gate is inconclusive.", "evidence:", ...lines]
    : [];
}

function hasOutcomes(grades: readonly Grade[]): boolean {
  return grades.some(({ success }) => success !== null);
}

function bundleSection(grades: readonly Grade[]): string[] {
  const unknown = unknownComponents(grades);
  const known = STANDARD_COMPONENTS.filter((name) => !unknown.includes(name));
  if (known.length === 0) return [];
  const recorded = (name: string) => printable(snippet(describeComponent(grades[0]?.bundle[name]), 60));
  return [
    "# Each component must have a known version. With `files: [agent/prompts/**]`, its digest must match the commit too.",
    "bundle:",
    "  components:",
    ...known.map((name) => `    ${name}: {} # Recorded: ${recorded(name)}`),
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
  const costed = grades.every((grade) => grade.cost_usd !== null);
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
  if (decided.length === 0) return "valid_success_rate: { max_drop: 0.02 } # No trial has a verdict, so no floor.";
  const rate = countOf(decided, ({ verdict }) => verdict === "pass") / decided.length;
  const tasks = unique(decided.map(({ task }) => task)).length;
  const bound = wilson(rate, tasks, 1.96).lower;
  const observed = `${formatValue(rate, "rate")} was observed over ${counted(tasks, "task")}`;
  return `valid_success_rate: { min: ${Math.max(0, Math.floor(bound * 20)) / 20} } # ${observed}; this leaves room for noise.`;
}
