import type { Label } from "../../config/config.ts";
import { applyOverlays, matchOverlays } from "../../evidence/overlays.ts";
import { countOf, firstWhere, groupBy } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { type Expected, type Mark, markOf, notesOf, type MarkStatus } from "../../model/marks.ts";
import { SLACK } from "../../model/numbers.ts";
import type { Trial } from "../../model/trial.ts";
import { clopperPearson } from "../../stats/bounds.ts";
import { cohensKappa, type Confusion, type Kappa } from "../../stats/kappa.ts";

const ALPHA = 0.05;

/** A label, with the grader's result on the same trial. */
export interface ScoredLabel extends Label, Pick<Mark, "status" | "cause"> {}

export interface Calibration extends Kappa {
  /** Rows are the labels, and columns the grader's verdicts; pass comes first. */
  readonly table: Confusion;
  readonly unknown: number;
  /** Labelled trials with no score from this version of the grader. */
  readonly unscored: readonly ScoredLabel[];
  /** The upper 95% bound on the chance that the grader passes a trial that is labelled fail. */
  readonly falsePassUpper: number;
  /** Whether even the lower 95% bound is past the limit, so that too few labels are not the reason. */
  readonly pastLimit: boolean;
  /** How many more trials labelled fail, with no false pass among them, would meet the limit. */
  readonly labelsNeeded: number;
}

/** Finds each label's score: in the scores file when there is one, else in its own record, else in the gated run. */
export function scoreLabels(
  grader: string,
  expected: Expected,
  labels: readonly Label[],
  scores: readonly Trial[] | undefined,
  grades: readonly Grade[],
): ScoredLabel[] {
  const trials = labels.map(({ trial }) => trial);
  const { overlaysAt } = matchOverlays(trials, scores ?? []);
  // A label with its own trajectory is from another run, even if a trial of this run has the same name.
  const labelled = matchOverlays(grades, scores ? [] : trials.filter((trial) => !trial.trajectory));
  const inRun = groupBy(grades.keys(), (at) => labelled.overlaysAt(at)[0]);

  return labels.map((label, at) => {
    const own = markOf(withoutUncheckableKey(applyOverlays(label.trial, overlaysAt(at)), grader), grader, expected);
    const [grade, another] = inRun.get(label.trial)?.map((place) => grades[place]!) ?? [];
    if (own.status === "missing" && grade && !another) {
      const { status, cause } = grade.assessment?.marks[grader] ?? own;
      return { ...label, slices: grade.slices, status, cause };
    }
    // Calibration vouches for one version, so a score that names none will not do where one is known.
    const unversioned = own.status !== "missing" && own.version === undefined && expected.version !== undefined;
    return { ...label, status: unversioned ? "other-version" : own.status, cause: own.cause };
  });
}

/** A label may name its trial and hold no trajectory. The score's keys cannot be checked then, so drop them. */
function withoutUncheckableKey(trial: Trial, grader: string): Trial {
  if (trial.trajectory) return trial;
  return {
    ...trial,
    details: { graders: { [grader]: { ...notesOf(trial, grader), trajectory: undefined, selection: undefined } } },
  };
}

/** Unknowns stay out of the table: they never pass a trial, and counting them as right would flatter the grader. */
export function calibrate(labels: readonly ScoredLabel[], limit: number): Calibration {
  const count = (passes: boolean, status: MarkStatus) =>
    countOf(labels, (each) => each.passes === passes && each.status === status);
  const [falsePasses, trueFails] = [count(false, "pass"), count(false, "fail")];
  const table: Confusion = [
    [count(true, "pass"), count(true, "fail")],
    [falsePasses, trueFails],
  ];
  const upperWith = (more: number) => clopperPearson(falsePasses, falsePasses + trueFails + more, ALPHA).upper;
  const meetsLimit = (more: number) => upperWith(more) <= limit + SLACK;
  let plenty = 1;
  while (!meetsLimit(plenty)) plenty *= 2;
  return {
    table,
    ...cohensKappa(table),
    unknown: count(true, "unknown") + count(false, "unknown"),
    unscored: labels.filter(({ status }) => !["pass", "fail", "unknown"].includes(status)),
    falsePassUpper: upperWith(0),
    pastLimit: clopperPearson(falsePasses, falsePasses + trueFails, ALPHA).lower > limit + SLACK,
    labelsNeeded: firstWhere(0, plenty, meetsLimit),
  };
}
