import { groupBy, unique } from "../model/collections.ts";
import { formatLocation } from "../model/error.ts";
import type { Check, Example, Report } from "../model/report.ts";
import { quote } from "../model/text.ts";
import { type Block, type Detail, list, nextStep, paragraph } from "./blocks.ts";
import { trialLabel } from "./wording/words.ts";

const STATUS_WORDS = {
  fail: "Failed",
  inconclusive: "Inconclusive",
  warn: "Warning",
  pass: "Passed",
  skipped: "Skipped",
};

/** Checks that did not pass: what was found, where, and what to do next. */
export function problemBlocks(report: Report, checks: readonly Check[], detail: Detail): Block[] {
  const rest = checks.length - detail.checks;
  // Like checks stand together, and share their next step and their list of tasks.
  const groups = groupBy(checks.slice(0, detail.checks), (check) => `${check.status} ${check.action ?? check.reason}`);
  const blocks = [...groups.values()].flatMap((group) => [
    ...group.flatMap((check, at) =>
      checkBlocks(report, check, at > 0 && check.comparison ? { ...detail, items: 0 } : detail),
    ),
    ...(group[0].action === undefined ? [] : [nextStep(group[0].action)]),
  ]);
  return rest > 0 ? [...blocks, paragraph(`${rest} more are in the JSON report.`)] : blocks;
}

/** An item longer than this gets a line of its own. */
const SHORT_ITEM = 60;

function checkBlocks(report: Report, check: Check, detail: Detail): Block[] {
  const examples = examplesOf(report, check);
  const before = examples.length > 0 ? report.rules[check.name]?.baseline_violations : undefined;
  const against = before == null ? "" : ` In the baseline, ${before || "none"} did.`;
  const where = check.location ? ` (${quote(formatLocation({ ...check.location, column: undefined }))})` : "";
  const shown = examples.slice(0, detail.examples);
  const others = (check.items ?? []).filter((_, index) => !shown.some(({ item }) => item === index));
  const alsoIn = check.trials ? "Also in " : "Trials: ";
  const lead = shown.length > 0 ? alsoIn : check.comparison ? "Worst tasks: " : "";
  const areNames = (check.trials ?? check.tasks) !== undefined && others.every((item) => item.length < SHORT_ITEM);
  return [
    paragraph(check.reason + against + where, `${STATUS_WORDS[check.status]}:`, check.status),
    ...aside([
      ...shown.flatMap(({ example, item }) => exampleBlocks(example, check.items?.[item])),
      ...(lead || areNames ? inRow(lead, others, Math.min(5, detail.items)) : list(others, detail.items)),
      ...inRow("For the same cause: ", followersOf(report, check), detail.checks),
    ]),
  ];
}

/** The checks that only repeat this one, by name. */
function followersOf({ checks }: Report, { slice, name, kind }: Check): string[] {
  const names = checks
    .filter(({ follows }) => follows?.name === name && follows.slice === slice && follows.kind === kind)
    .map((check) => {
      const limit = check.threshold?.kind === "min" ? "the minimum of " : "";
      const where = check.slice === null || check.slice === "all" ? "" : ` on ${quote(check.slice)}`;
      return `${limit}${quote(check.name)}${where} (${STATUS_WORDS[check.status].toLowerCase()})`;
    });
  return unique(names);
}

function aside(blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: "aside", blocks }] : [];
}

function inRow(lead: string, items: readonly string[], most: number): Block[] {
  if (items.length === 0 || most === 0) return [];
  return [paragraph(`${lead}${items.slice(0, most).join(", ")}${items.length > most ? ", and more" : ""}.`)];
}

/** The violations that this check is about, each with its place among the check's items. */
function examplesOf(report: Report, check: Check): { example: Example; item: number }[] {
  const rule = check.slice === null && Object.hasOwn(report.rules, check.name) ? report.rules[check.name] : undefined;
  const violations = rule?.examples.filter((example) => example.status !== "inconclusive") ?? [];
  // An older report does not say which trials a check lists. There, a rule's first check is about its violations.
  if (check.kind === undefined) {
    const isFirst = rule && report.checks.find(({ name }) => name === check.name) === check;
    return isFirst ? violations.map((example) => ({ example, item: -1 })) : [];
  }
  return violations.flatMap((example) => {
    const item = (check.trials ?? []).findIndex(
      ({ suite, task_id: task, trial }) =>
        suite === example.suite && task === example.task_id && trial === example.trial,
    );
    return item < 0 ? [] : [{ example, item }];
  });
}

function exampleBlocks(example: Example, label = trialLabel({ ...example, taskId: example.task_id })): Block[] {
  const lines = example.excerpt.map(
    ({ step, text }) => `${step === example.step ? ">" : " "} ${String(step).padStart(2)}  ${text}`,
  );
  return [
    paragraph(`In ${label}: ${example.message}`),
    ...(lines.length > 0 ? [{ kind: "code" as const, lines }] : []),
  ];
}
