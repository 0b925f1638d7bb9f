import type { CheckContext } from "../gate/context.ts";
import { isHeldOut } from "../gate/held-out.ts";
import { type BehaviourChange, type Divergence, type DivergenceLine, grew } from "../model/diagnosis.ts";
import { type ShownStep, type ShownTrial, type Side, stepLine } from "../model/drilldown.ts";
import type { Grade } from "../model/grade.ts";
import { trialName } from "../model/report.ts";
import { align, distanceOf, firstDifference, forks, type Row } from "./align.ts";
import { shows } from "./behaviours.ts";

const MOST_TRIED = 12;
const WIDTH = 48;

/** A failing trial, and a passing trial of its task in the newest baseline run. */
export type Contrast = Readonly<Record<Side, Grade>>;

export function hasSteps(grade: Grade): boolean {
  return grade.fingerprint !== null && !isHeldOut(grade);
}

/** A few pairs of trials that may show a drop. With a change, only pairs that differ in it as the two sides do. */
export function contrastsOf({ pairing, baseline }: CheckContext, change?: BehaviourChange): Contrast[] {
  const isLike = (side: Side) => (grade: Grade) =>
    hasSteps(grade) && (!change || shows(grade.behaviour ?? [], change) === (grew(change) === (side === "candidate")));
  const contrasts: Contrast[] = [];
  for (const [task, pair] of pairing.pairs) {
    // A broken rule has an excerpt of its own.
    const after = pair.candidate
      .filter((grade) => grade.verdict === "fail" && !grade.brokeHardRule)
      .find(isLike("candidate"));
    const before =
      after &&
      baseline.tasks
        .get(task)
        ?.filter(({ verdict }) => verdict === "pass")
        .find(isLike("baseline"));
    if (before && contrasts.push({ candidate: after, baseline: before }) === MOST_TRIED) break;
  }
  return contrasts;
}

/** Of the pairs, the one whose trials are most alike, since its difference is the likeliest to matter. */
export function clearestDivergence(
  contrasts: readonly Contrast[],
  shown: ReadonlyMap<Grade, ShownTrial>,
  change?: BehaviourChange,
): Divergence | null {
  const aligned = contrasts.flatMap((contrast) => {
    const [before, after] = [shown.get(contrast.baseline), shown.get(contrast.candidate)];
    const rows = before && after ? align(before.steps, after.steps) : [];
    const at = firstDifference(rows);
    return at === undefined ? [] : { ...contrast, rows, at, distance: distanceOf(rows) || Number.MAX_VALUE };
  });
  const [best] = aligned.sort((a, b) => a.distance - b.distance || b.at - a.at);
  if (!best) return null;
  const { candidate, baseline, rows, at } = best;
  const excerpt = excerptOf(rows, at, change ? placeOf(change, rows) : -1);
  return { ...trialName(candidate), baseline_trial: baseline.trial, reason: candidate.reason, excerpt };
}

/** The row in which the change shows, or -1. */
function placeOf({ kind, tool }: BehaviourChange, rows: readonly Row[]): number {
  if (kind !== "ends-on") return rows.findIndex((row) => forks(row) && (row.candidate ?? row.baseline)!.name === tool);
  const lastCall = (side: Side) => rows.findLastIndex((row) => row[side]?.type === "tool_call");
  const firstEnd = Math.min(lastCall("baseline"), lastCall("candidate"));
  return rows.findIndex((row, at) => at > firstEnd && forks(row));
}

/** The first difference. That is often a harmless one, so the place of the leading change follows, if it is later. */
function excerptOf(rows: readonly Row[], first: number, telling: number): DivergenceLine[] {
  const rejoins = rows.findIndex((row, at) => at > first && row.baseline && row.candidate && !forks(row));
  if (rejoins < 0 || telling < rejoins) return hunkAt(rows, first, 2);
  return [
    ...hunkAt(rows, first, 1),
    { side: "both", step: null, text: "…" },
    ...hunkAt(rows.slice(rejoins), telling - rejoins, 1),
  ];
}

/** The last call that the two trials share before a row, and up to `most` of the steps with which each goes on. */
function hunkAt(rows: readonly Row[], at: number, most: number): DivergenceLine[] {
  const shared = rows
    .slice(0, at)
    .findLast((row) => row.candidate?.type === "tool_call" && row.baseline && !forks(row));
  const { baseline: before, candidate: after, differs } = rows[at]!;
  const part = differs === "result" || differs === "success" ? "result" : "text";
  const from = before && after ? startOfDifference(before[part] ?? "", after[part] ?? "") : 0;
  const line = (side: DivergenceLine["side"], step: ShownStep): DivergenceLine => {
    const isFork = from > 0 && (step === before || step === after);
    const text = stepLine(isFork ? { ...step, [part]: `…${step[part]!.slice(from)}` } : step, WIDTH);
    return { side, step: step.step, text };
  };
  const next = (side: Side): DivergenceLine[] => {
    const steps = rows.slice(at).flatMap((row) => row[side] ?? []);
    const lines = steps.slice(0, before && after ? 1 : most).map((step) => line(side, step));
    return lines.length > 0 ? lines : [{ side, step: null, text: "(no more steps)" }];
  };
  return [...(shared ? [line("both", shared.candidate!)] : []), ...next("baseline"), ...next("candidate")];
}

/** Where two long texts are to be shown from, so that their first difference is in view. */
function startOfDifference(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at < WIDTH - 12 ? 0 : at - WIDTH / 2;
}
