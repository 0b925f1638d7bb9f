import type { Config } from "../../config/config.ts";
import type { GraderOptions } from "../../config/graders.ts";
import { findMetric } from "../../metrics/lookup.ts";
import { SLACK } from "../../model/numbers.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { calibrate, type Calibration, scoreLabels } from "../graders/calibration.ts";
import { gradersOf, unknownCauses } from "../graders/scores.ts";
import { versionsIn } from "../graders/versions.ts";
import { defineCheck } from "./define.ts";

const name = "grader-calibration";

export type Agreement = "shown" | "no-passes" | "chance" | "maybe-chance";

/** Whether each grader passes few enough bad trials, by slice. */
export const checkGraderCalibration = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  return gradersOf(context).flatMap(([grader, options]) => [...findingsOf(context, grader, options)]);
});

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
    // A limit that is not yet shown blocks only on a critical slice. One that is shown to be passed blocks on any.
    const missed = critical || (result.pastLimit && canBlock(grader, config)) ? "inconclusive" : "warn";
    // Labels without a score count against the grader. Otherwise the hard ones could simply be left unscored.
    if (result.unscored.length > 0 && !result.pastLimit) {
      const scoresFile = model === undefined ? undefined : calibration.scores;
      return finding("labels-unscored", missed, { ...facts, labels: inSlice.length, scoresFile });
    }
    const agreement = agreementOf(result);
    const status = result.labelsNeeded > 0 ? missed : agreement === "shown" ? "pass" : "warn";
    return finding("grader-calibrated", status, { ...facts, limit, agreement, causes: unknownCauses(inSlice) });
  });
}

/** Whether a rule or a threshold that can fail the gate rests on the grader. */
function canBlock(grader: string, { rules, slices }: Config): boolean {
  const thresholds = Object.values(slices).flatMap((slice) => Object.entries(slice.thresholds));
  return (
    Object.values(rules).some((rule) => rule.grader === grader && rule.severity === "fail") ||
    thresholds.some(([metric, { severity }]) => findMetric(metric)?.score === grader && severity === "fail")
  );
}

/** A grader that fails everything has no false pass, so it must also agree with the labels more than by chance. */
function agreementOf({ table: [[truePasses, falseFails]], kappa, lower }: Calibration): Agreement {
  if (truePasses + falseFails === 0) return "no-passes";
  if (kappa === null || kappa <= SLACK) return "chance";
  return lower > 0 ? "shown" : "maybe-chance";
}
