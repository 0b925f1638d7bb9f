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
  const shown = checks.slice(0, detail.checks);
  return [
    ...shown.flatMap((check, index) => {
      const examples = examplesOf(report, check).slice(0, detail.examples);
      const where = check.location ? ` (${quote(formatLocation({ ...check.location, column: undefined }))})` : "";
      // A row of like checks needs its next step once.
      const next =
        check.action === undefined || check.action === shown[index + 1]?.action
          ? []
          : [paragraph(check.action, "Next:")];
      const others = (check.items ?? []).filter(
        (item) => !examples.some((example) => item.startsWith(labelOf(example))),
      );
      return [
        paragraph(check.reason + where, `${STATUS_WORDS[check.status]}, ${check.layer}:`, check.status),
        ...examples.flatMap((example) => exampleBlocks(example, check)),
        ...(examples.length > 0 ? alsoIn(others, detail.items) : list(others, detail.items)),
        ...next,
      ];
    }),
    ...(rest > 0 ? [paragraph(`${rest} more are in the JSON report.`)] : []),
  ];
}

function alsoIn(trials: readonly string[], most: number): Block[] {
  if (trials.length === 0 || most === 0) return [];
  return [paragraph(`Also in ${trials.slice(0, most).join(", ")}${trials.length > most ? ", and more" : ""}.`)];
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
