import type { ShownTrial } from "../model/drilldown.ts";
import { formatLocation } from "../model/error.ts";
import type { Finding } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { type Block, paragraph } from "./blocks.ts";

const FINDING_WORDS = { fail: "Broke", warn: "Warning from", inconclusive: "Cannot decide" };

export function outcomeOf({ success, verdict }: Pick<ShownTrial, "success" | "verdict">): string {
  if (verdict === "pass") return "valid success";
  if (verdict === "inconclusive") return success === null ? "inconclusive, with no outcome" : "inconclusive";
  return success === true ? "corrupt success" : success === false ? "failed" : "broke a rule, with no outcome";
}

export function trialTitle(view: ShownTrial): string {
  return `${quote(taskName({ suite: view.suite, taskId: view.task_id }))} trial ${view.trial}: ${outcomeOf(view)}`;
}

export function findingText({ status, rule, message }: Finding): string {
  return `${FINDING_WORDS[status]} ${quote(rule)}: ${message}`;
}

/** One trajectory, with each finding under its step. */
export function explanationOf(view: ShownTrial): Block[] {
  const finding = (one: Finding) => paragraph(findingText(one), "    ^");
  const steps = view.steps.flatMap(({ step, text, marks, findings }): Block[] => {
    const line = `${findings.length > 0 ? ">" : " "} ${String(step).padStart(2)}  ${text}`;
    return [
      { kind: "code", lines: [line, ...(marks.length > 0 ? [`      [${marks.join("; ")}]`] : [])] },
      ...findings.map(finding),
    ];
  });
  return [
    { kind: "headline", status: view.verdict, text: trialTitle(view) },
    ...steps,
    ...view.findings.map((one) => paragraph(findingText(one))),
    { kind: "footer", text: `${counted(view.steps.length, "step")}, from ${quote(formatLocation(view.source))}.` },
  ];
}
