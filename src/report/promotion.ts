import { describeComponent } from "../model/bundle.ts";
import { formatChange } from "../model/numbers.ts";
import type { CanaryComparison, PromotionReport } from "../model/promotion.ts";
import { blocks as isBlocking, compareStatus } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { type Block, type Detail, list, paragraph, table } from "./blocks.ts";
import { type MarkdownOptions, storyAsMarkdown } from "./markdown.ts";
import { problemBlocks } from "./problems.ts";
import { ruleTable, tallyOf } from "./tables.ts";
import { storyAsTerminal } from "./terminal.ts";
import { describeSide } from "./wording/promotion-signals.ts";

/** What someone who rolls back must still know. */
const STILL_MATTER = ["unknown-effects", "control-rules"];

/** A promotion's report as GitHub-flavoured Markdown. */
export function renderPromotionMarkdown(report: PromotionReport, options: MarkdownOptions = {}): string {
  return storyAsMarkdown(report, (detail) => promotionStory(report, detail), options);
}

/** A promotion's report as plain text. */
export function renderPromotionTerminal(report: PromotionReport, options: { readonly colour?: boolean } = {}): string {
  return storyAsTerminal((detail) => promotionStory(report, detail), options);
}

/** A decision in the order that whoever is on call needs it: what to do, why, and then the figures. */
export function promotionStory(report: PromotionReport, detail: Detail): Block[] {
  const problems = report.checks
    .filter((check) => isBlocking(check) || check.status === "warn")
    .sort((a, b) => compareStatus(a.status, b.status))
    // After a rollback nobody should be told to wait for more traffic.
    .filter((check) => report.decision !== "rollback" || check.status === "fail" || STILL_MATTER.includes(check.name));
  const quiet = report.checks.filter((check) => check.status === "pass" || check.status === "skipped");
  const passed = list(
    quiet.map((check) => `${quote(check.name)}, ${check.status}: ${check.reason}`),
    detail.slices,
  );
  const rules = ruleTable({ ...report, baselines: [] }, detail.slices);
  return [
    { kind: "headline", status: report.verdict, text: report.headline },
    ...(report.decision === "rollback" ? restoreBlocks(report, detail) : []),
    ...problemBlocks(report, problems, detail),
    ...effectBlocks(report, detail),
    ...comparisonTable(report.canary, detail.slices),
    ...list(report.notes, detail.items),
    ...(detail.reference ? [{ kind: "fold", title: tallyOf(quiet), blocks: [...passed, ...rules] } as const] : []),
    { kind: "footer", text: footer(report) },
  ];
}

function restoreBlocks({ rollback_to: target, candidate }: PromotionReport, { slices }: Detail): Block[] {
  if (!target) {
    const text = "the last good bundle. The evidence names none: record `bundle` in the control's traces.";
    return [paragraph(text, "Stop new runs, and restore")];
  }
  const whose =
    target.source === "control"
      ? "the whole bundle that serves the control."
      : "the whole bundle that the release was compared with, if that is the one that was in service.";
  const rows = Object.keys({ ...target.bundle, ...candidate.bundle }).map((name) => [
    quote(name),
    ...[candidate.bundle, target.bundle].map((bundle) => quote(describeComponent(bundle[name]))),
  ]);
  return [paragraph(whose, "Stop new runs, and restore"), ...table(["Component", "Canary", "Restore"], rows, slices)];
}

function effectBlocks({ unknown_effects: effects }: PromotionReport, { items }: Detail): Block[] {
  const rows = effects.map(({ trace_id: trace, task_id: task, step, text }) => [
    quote(trace ?? task),
    String(step),
    quote(text),
  ]);
  return table(["Trace", "Step", "Write to reconcile"], rows, items);
}

function comparisonTable(comparisons: readonly CanaryComparison[], most: number): Block[] {
  const rows = comparisons
    .toSorted((a, b) => compareStatus(a.status, b.status))
    .map((compared) => [
      quote(compared.slice),
      quote(compared.name) + (compared.newest ? `, newest ${compared.newest}` : ""),
      { status: compared.status },
      describeSide(compared, "control"),
      describeSide(compared, "canary"),
      compared.interval?.map((bound) => formatChange(bound, "rate")).join(" to ") ?? "–",
      formatChange(compared.margin, "rate"),
    ]);
  return table(["Slice", "Signal", "Status", "Control", "Canary", "Worse by (points)", "Margin"], rows, most);
}

function footer({ release, candidate, baselines: [control], config }: PromotionReport): string {
  const bundle = quote(describeComponent({ digest: release?.bundle_digest ?? undefined }));
  const parts = [
    release ? `Release ${quote(release.name)}, bundle ${bundle}` : "No release",
    counted(candidate.trials, "live trial"),
    control && `${control.trials} in the control`,
    config.file !== null && `under ${quote(config.file)}`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
