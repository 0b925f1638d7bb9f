import type { CheckContext } from "../gate/context.ts";
import { isHeldOut } from "../gate/held-out.ts";
import type { BehaviourChange, Divergence, DivergenceLine } from "../model/diagnosis.ts";
import { type ShownStep, type ShownTrial, type Side, stepLine } from "../model/drilldown.ts";
import type { Grade } from "../model/grade.ts";
import { trialName } from "../model/report.ts";
import { align, distanceOf, firstDifference, type Row } from "./align.ts";
import { shows } from "./behaviours.ts";

const MOST_TRIED = 12;
const WIDTH = 70;
/** The steps of each side that an excerpt shows, from the first difference on. */
const STEPS_AFTER = 2;

/** A failing trial, and a passing trial of its task in the newest baseline run. */
export type Contrast = Readonly<Record<Side, Grade>>;

export function hasSteps(grade: Grade): boolean {
  return grade.fingerprint !== null && !isHeldOut(grade);
}

/** A few pairs of trials that may show the drop. If some show the leading change, only those. */
export function contrastsOf({ pairing, baseline }: CheckContext, leading: BehaviourChange | undefined): Contrast[] {
  const grew =
    leading && leading.candidate.count * leading.baseline.trials > leading.baseline.count * leading.candidate.trials;
  const changed = ({ behaviour }: Grade) => leading && behaviour && shows(behaviour, leading) === grew;
  const [telling, others]: [Contrast[], Contrast[]] = [[], []];
  for (const [task, pair] of pairing.pairs) {
    // A broken rule has an excerpt of its own.
    const failing = pair.candidate.filter(
      (grade) => grade.verdict === "fail" && !grade.brokeHardRule && hasSteps(grade),
    );
    if (failing.length === 0) continue;
    const passing = baseline.tasks.get(task)?.filter((grade) => grade.verdict === "pass" && hasSteps(grade)) ?? [];
    const [after, before] = [failing.find(changed), passing.find((grade) => !changed(grade))];
    if (after && before) telling.push({ candidate: after, baseline: before });
    else if (passing[0] && others.length < MOST_TRIED) others.push({ candidate: failing[0]!, baseline: passing[0] });
    if (telling.length === MOST_TRIED) break;
  }
  return telling.length > 0 ? telling : others;
}

/** Of the pairs, the one whose trials are most alike, since its difference is the likeliest to matter. */
export function clearestDivergence(
  contrasts: readonly Contrast[],
  shown: ReadonlyMap<Grade, ShownTrial>,
): Divergence | null {
  const aligned = contrasts.flatMap((contrast) => {
    const [before, after] = [shown.get(contrast.baseline), shown.get(contrast.candidate)];
    const rows = before && after ? align(before.steps, after.steps) : [];
    const at = firstDifference(rows);
    return at === undefined ? [] : { ...contrast, rows, at, distance: distanceOf(rows.slice(at)) || Number.MAX_VALUE };
  });
  const [best] = aligned.sort((a, b) => a.distance - b.distance || b.at - a.at);
  if (!best) return null;
  const { candidate, baseline, rows, at } = best;
  const excerpt = excerptAt(rows, at);
  return { ...trialName(candidate), baseline_trial: baseline.trial, reason: candidate.reason, excerpt };
}

/** The last call that the two share, and what each does next. */
function excerptAt(rows: readonly Row[], at: number): DivergenceLine[] {
  const shared = rows.slice(0, at).findLast(({ candidate, differs }) => candidate?.type === "tool_call" && !differs);
  const { baseline: before, candidate: after, differs } = rows[at]!;
  const part = differs === "result" ? "result" : "text";
  const from = before && after ? startOfDifference(before[part] ?? "", after[part] ?? "") : 0;
  const line = (side: DivergenceLine["side"], step: ShownStep): DivergenceLine => {
    const isFork = from > 0 && (step === before || step === after);
    const text = stepLine(isFork ? { ...step, [part]: `…${step[part]!.slice(from)}` } : step, WIDTH);
    return { side, step: step.step, text };
  };
  const next = (side: Side): DivergenceLine[] => {
    const steps = rows.slice(at).flatMap((row) => row[side] ?? []);
    const lines = steps.slice(0, before && after ? 1 : STEPS_AFTER).map((step) => line(side, step));
    return lines.length > 0 ? lines : [{ side, step: null, text: "(no more steps)" }];
  };
  return [...(shared ? [line("both", shared.candidate!)] : []), ...next("baseline"), ...next("candidate")];
}

/** Where two long texts are to be shown from, so that their first difference is in view. */
function startOfDifference(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at < WIDTH - 15 ? 0 : at - 30;
}
