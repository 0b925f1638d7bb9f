import { align, firstDifference, type Row } from "../diagnosis/align.ts";
import { findingText, outcomeOf, type ShownStep, type ShownTrial, stepLine } from "../model/drilldown.ts";
import type { Grade } from "../model/grade.ts";
import type { Finding } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { type Block, paragraph } from "./blocks.ts";
import { trialLabel } from "./wording/words.ts";

/** Characters for each part of a step. */
const WIDTH = 600;

export interface Explained {
  readonly grade: Grade;
  readonly shown: ShownTrial;
}

/** One trajectory, with each finding under its step. With a baseline trial, the two are aligned as in a diff. */
export function explanationOf({ grade, shown }: Explained, baseline?: Explained): Block[] {
  const whole = shown.findings.filter(({ step }) => step === null);
  return [
    { kind: "headline", status: grade.verdict, text: `${trialLabel(grade)}: ${outcomeOf(grade)}` },
    ...(baseline ? comparedBlocks(shown, baseline) : shown.steps.flatMap((step) => stepBlocks(step, shown.findings))),
    ...whole.map((finding) => paragraph(findingText(finding))),
    ...(shown.reason?.split("\n") ?? []).map((line) => paragraph(quote(line), "The harness says:")),
    { kind: "footer", text: `${counted(shown.steps.length, "step")}, from ${quote(shown.source)}.` },
  ];
}

function stepBlocks(step: ShownStep, all: readonly Finding[], sign = ""): Block[] {
  const findings = all.filter((finding) => finding.step === step.step);
  const line = `${sign}${findings.length > 0 ? ">" : " "} ${String(step.step).padStart(2)}  ${stepLine(step, WIDTH)}`;
  const marks = step.marks.length > 0 ? [`${sign}      [${step.marks.map(({ text }) => text).join("; ")}]`] : [];
  return [{ kind: "code", lines: [line, ...marks] }, ...findings.map((one) => paragraph(findingText(one), "    ^"))];
}

function comparedBlocks({ steps, findings }: ShownTrial, { grade, shown }: Explained): Block[] {
  const rows = align(shown.steps, steps);
  const first = firstDifference(rows);
  const rowBlocks = ({ baseline, candidate, differs }: Row, at: number): Block[] => [
    ...(at === first ? [paragraph("", "First difference:")] : []),
    ...(baseline && differs ? stepBlocks(baseline, shown.findings, "-") : []),
    ...(candidate ? stepBlocks(candidate, findings, differs ? "+" : " ") : []),
  ];
  const legend =
    first === undefined
      ? "Their steps are the same."
      : "Its steps are marked -, this trial's +, and shared ones not at all.";
  return [
    paragraph(
      `Beside the baseline's trial ${grade.trial} (${outcomeOf(grade)}), from ${quote(shown.source)}. ${legend}`,
    ),
    ...rows.flatMap(rowBlocks),
  ];
}
