import type { Drilldown, StepLine, ShownTrial } from "../../model/drilldown.ts";
import type { Finding } from "../../model/report.ts";
import { counted } from "../../model/text.ts";
import { taskName } from "../../model/trial.ts";
import { findingText, outcomeOf, trialTitle } from "../explanation.ts";
import { escapeXml } from "../xml.ts";
import { badge, inline } from "./blocks.ts";

function findingHtml(finding: Finding): string {
  return `<p class="finding">${badge(finding.status)} ${inline(findingText(finding))}</p>`;
}

function stepHtml({ step, text, marks, findings, skipped }: StepLine): string {
  const gap = skipped > 0 ? `<li class="gap">${counted(skipped, "step")} left out</li>` : "";
  const tags = marks.map((mark) => `<span class="mark">${escapeXml(mark)}</span>`).join(" ");
  const flag = findings[0] ? ` class="flagged ${findings[0].status}"` : "";
  return `${gap}<li value="${step}"${flag}><samp>${escapeXml(text)}</samp> ${tags}${findings.map(findingHtml).join("")}</li>`;
}

function sideHtml(view: ShownTrial): string {
  const title = `${view.side === "baseline" ? "Baseline" : "Candidate"}, trial ${view.trial}: ${outcomeOf(view)}`;
  return `<section><h3>${title}</h3>${view.findings.map(findingHtml).join("")}<ol>${view.steps.map(stepHtml).join("")}</ol></section>`;
}

/** A trial beside a passing baseline trial of its task. A closed `details` costs the browser no layout. */
export function trialHtml(
  { candidate, baseline }: Drilldown["trials"][number],
  rowOf: ReadonlyMap<string, number>,
): string {
  const row = rowOf.get(taskName({ suite: candidate.suite, taskId: candidate.task_id }));
  const rules = [
    ...new Set(
      [...candidate.findings, ...candidate.steps.flatMap((step) => step.findings)].map((finding) => finding.rule),
    ),
  ];
  const summary = `${badge(candidate.verdict)} ${inline(trialTitle(candidate))} ${rules.map((rule) => `<span class="mark">${escapeXml(rule)}</span>`).join(" ")}`;
  const sides = [candidate, ...(baseline ? [baseline] : [])].map(sideHtml).join("");
  return `<details class="trial" data-row="${row}" data-verdict="${candidate.verdict}"><summary>${summary}</summary><div class="sides">${sides}</div></details>`;
}
