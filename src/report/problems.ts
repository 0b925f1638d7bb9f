import { groupBy } from "../model/collections.ts";
import { formatLocation } from "../model/error.ts";
import type { Check, Example, Report } from "../model/report.ts";
import { quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { type Block, type Detail, list, paragraph } from "./blocks.ts";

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
    ...(group[0].action === undefined ? [] : [paragraph(group[0].action, "Next:")]),
  ]);
  return rest > 0 ? [...blocks, paragraph(`${rest} more are in the JSON report.`)] : blocks;
}

function checkBlocks(report: Report, check: Check, detail: Detail): Block[] {
  const examples = examplesOf(report, check);
  const before = examples.length > 0 ? report.rules[check.name]?.baseline_violations : undefined;
  const against = before == null ? "" : ` In the baseline, ${before || "none"} did.`;
  const where = check.location ? ` (${quote(formatLocation({ ...check.location, column: undefined }))})` : "";
  const shown = examples.slice(0, detail.examples);
  const others = (check.items ?? []).filter((item) => !shown.some((example) => item.startsWith(labelOf(example))));
  const lead = shown.length > 0 ? "Also in " : check.comparison ? "Worst tasks: " : "";
  return [
    paragraph(check.reason.replace(/`$/, "`.") + against + where, `${STATUS_WORDS[check.status]}:`, check.status),
    ...aside([
      ...shown.flatMap((example) => exampleBlocks(example, check)),
      // Names fit on one line. Sentences need one each.
      ...(lead || others.every((item) => /`( trial \d+)?$/.test(item) && item.length < 60)
        ? inRow(lead, others, Math.min(5, detail.items))
        : list(others, detail.items)),
    ]),
  ];
}

function aside(blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: "aside", blocks }] : [];
}

function inRow(lead: string, items: readonly string[], most: number): Block[] {
  if (items.length === 0 || most === 0) return [];
  return [paragraph(`${lead}${items.slice(0, most).join(", ")}${items.length > most ? ", and more" : ""}.`)];
}

function labelOf(example: Example): string {
  return `${quote(taskName({ suite: example.suite, taskId: example.task_id }))} trial ${example.trial}`;
}

/** The examples of a rule that belong to this check: a rule can have one for violations and one for doubts. */
function examplesOf(report: Report, check: Check): readonly Example[] {
  const rule = check.slice === null && Object.hasOwn(report.rules, check.name) ? report.rules[check.name] : undefined;
  const named = new Set(check.items?.map((item) => item.replace(/(trial \d+) \(.*\)$/, "$1")));
  return rule?.examples.filter((example) => example.status !== "inconclusive" && named.has(labelOf(example))) ?? [];
}

function exampleBlocks(example: Example, check: Check): Block[] {
  const lines = example.excerpt.map(
    ({ step, text }) => `${step === example.step ? ">" : " "} ${String(step).padStart(2)}  ${text}`,
  );
  const inherited = check.items?.find((item) => item.startsWith(`${labelOf(example)} (`));
  return [
    paragraph(`In ${inherited ?? labelOf(example)}: ${example.message}`),
    ...(lines.length > 0 ? [{ kind: "code" as const, lines }] : []),
  ];
}
