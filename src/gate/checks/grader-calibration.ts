import type { GraderOptions } from "../../config/graders.ts";
import { SLACK } from "../../model/numbers.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { calibrate, type Calibration, scoreLabels } from "../graders/calibration.ts";
import { gradersOf, unknownCauses } from "../graders/scores.ts";
import { versionsIn } from "../graders/versions.ts";

const name = "grader-calibration";

export type Agreement = "shown" | "no-passes" | "chance" | "maybe-chance";

/** Whether each grader passes few enough bad trials, by slice. A miss blocks on a critical slice, and warns on others. */
export function checkGraderCalibration(context: CheckContext) {
  return gradersOf(context).flatMap(([grader, options]) => [...findingsOf(context, grader, options)]);
}

function findingsOf(context: CheckContext, grader: string, options: GraderOptions) {
  const { config, candidate, slices, calibrationScores } = context;
  const { calibration, model } = options;
  const labels = config.graderFiles?.[grader]?.labels;
  const location = config.locate(["graders", grader, "calibration"]);
  if (!calibration || !labels)
    return model === undefined ? [] : [finding("grader-uncalibrated", "warn", { name, location, grader })];
  const scores = calibration.scores === undefined ? undefined : (calibrationScores?.[grader] ?? []);
  const version = options.version ?? versionsIn(candidate.grades, grader)[0];
  const scored = scoreLabels(grader, { ...options, version }, labels, scores, candidate.grades);

  return slices.map(({ name: slice, options: { critical, max_false_pass: limit = calibration.max_false_pass } }) => {
    const inSlice = scored.filter((label) => slice === "all" || label.slices.includes(slice));
    const result = calibrate(inSlice, limit);
    const facts = { name, slice, location, grader, result };
    const missed = critical ? "inconclusive" : "warn";
    // Labels without a score count against the grader. Otherwise the hard ones could simply be left unscored.
    if (result.unscored.length > 0) {
      const scoresFile = model === undefined ? undefined : calibration.scores;
      return finding("labels-unscored", missed, { ...facts, labels: inSlice.length, scoresFile });
    }
    const agreement = agreementOf(result);
    const status = result.labelsNeeded > 0 ? missed : agreement === "shown" ? "pass" : "warn";
    return finding("grader-calibrated", status, { ...facts, limit, agreement, causes: unknownCauses(inSlice) });
  });
}

/** A grader that fails everything has no false pass, so it must also agree with the labels more than by chance. */
function agreementOf({ table: [[truePasses, falseFails]], kappa, lower }: Calibration): Agreement {
  if (truePasses + falseFails === 0) return "no-passes";
  if (kappa === null || kappa <= SLACK) return "chance";
  return lower > 0 ? "shown" : "maybe-chance";
}
