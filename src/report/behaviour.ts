import { sumOf } from "../model/collections.ts";
import {
  type BehaviourChange,
  type BehaviourCounts,
  type Diagnosis,
  type Divergence,
  grew,
} from "../model/diagnosis.ts";
import type { Check, Comparison, Report } from "../model/report.ts";
import { counted, quote, shorten } from "../model/text.ts";
import { type Block, type Detail, paragraph, table } from "./blocks.ts";
import { trialLabel } from "./wording/words.ts";

/** The changes that stand in the open. The others are with the failures, in a fold. */
const OPEN_CHANGES = 3;
const SIGNS = { both: "  both     ", baseline: "- baseline ", candidate: "+ candidate" };

const WORSE = new Set<Comparison["finding"] | undefined>(["significant-drop", "large-drop", "suspect"]);

/** A report that 0.1.0 stored has no diagnosis. */
export function diagnosisOf(report: Report): Partial<Diagnosis> {
  return report;
}

/** Whether a check says that the agent does worse than the baseline, or than it must. */
export function isRegression({ status, layer, kind, comparison }: Check): boolean {
  return (status === "fail" && layer !== "evidence") || kind === "broken-tasks" || WORSE.has(comparison?.finding);
}

/** What the agent does differently, and where a failing trial first leaves a passing one. A pass folds it. */
export function behaviourBlocks(report: Report, { examples, items }: Detail): Block[] {
  const { behaviour_changes: changes = [], divergence } = diagnosisOf(report);
  if (items === 0) return [];
  const blocks = [
    ...changeTable(changes.slice(0, OPEN_CHANGES), "What the agent does differently"),
    ...(divergence && examples > 0 ? divergenceBlocks(divergence) : []),
  ];
  if (blocks.length === 0 || report.checks.some(isRegression)) return blocks;
  return [{ kind: "fold", title: `${counted(changes.length, "change")} in the agent's behaviour`, blocks }];
}

export function furtherChanges({ behaviour_changes: changes = [] }: Partial<Diagnosis>, most: number): Block[] {
  return changeTable(changes.slice(OPEN_CHANGES), "What else it does differently", most);
}

export function changeLabel({ description, kind }: BehaviourChange): string {
  return kind === "order" ? `${description}, when it calls both` : description;
}

function changeTable(changes: readonly BehaviourChange[], title: string, most?: number): Block[] {
  const share = ({ count, trials }: BehaviourCounts) => `${count} of ${trials}`;
  const rows = changes.map((change) => [
    changeLabel(change),
    share(change.baseline),
    share(change.candidate),
    associationOf(change),
  ]);
  return table([title, "Baseline", "Candidate", "Goes with"], rows, most);
}

/** How the trials that changed fare against the others: the candidate's, if it has both kinds. */
function associationOf(change: BehaviourChange): string {
  const { baseline, candidate, associated_drop: drop } = change;
  if (drop === 0) return "No clear link to failure";
  const sides = candidate.count > 0 && candidate.count < candidate.trials ? [candidate] : [candidate, baseline];
  const [doing, others] = [
    `${sumOf(sides, (side) => side.successes_with)} of ${sumOf(sides, (side) => side.count)}`,
    `${sumOf(sides, (side) => side.successes_without)} of ${sumOf(sides, (side) => side.trials - side.count)}`,
  ];
  return grew(change)
    ? `Failure: ${doing} succeed with it, ${others} without`
    : `Failure when it is missing: ${others} succeed without it, ${doing} with`;
}

function divergenceBlocks(divergence: Divergence): Block[] {
  const { baseline_trial: passing, reason, excerpt } = divergence;
  const failing = trialLabel({ ...divergence, taskId: divergence.task_id });
  const lines = excerpt.map(({ side, step, text }) =>
    side === "both" && step === null ? `  ${text}` : `${SIGNS[side]} ${String(step ?? "").padStart(2)}  ${text}`,
  );
  return [
    {
      kind: "aside",
      blocks: [
        paragraph(`${failing} fails, and first leaves the baseline's passing trial ${passing} here:`),
        { kind: "code", lines, language: "diff" },
        ...(reason ? [paragraph(`The harness says: ${quote(shorten(reason, 240))}`)] : []),
      ],
    },
  ];
}
