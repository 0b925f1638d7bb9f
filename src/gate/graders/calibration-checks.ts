import type { GraderOptions } from "../../config/graders.ts";
import type { Expected } from "../../model/marks.ts";
import { formatLocation } from "../../model/error.ts";
import { formatValue } from "../../model/numbers.ts";
import type { Check } from "../../model/report.ts";
import { counted, quote } from "../../model/text.ts";
import { evidenceCheck, SLACK } from "../checks.ts";
import type { GateRequest } from "../request.ts";
import type { Slice } from "../slices.ts";
import { calibrate, type Calibration, casesOf } from "./calibration.ts";
import { waysOut } from "./unknowns.ts";

const NAME = "grader-calibration";
const percent = (share: number) => formatValue(share, "rate");

/** A check for each slice. Missing the limit blocks on a critical slice, and warns on the others. */
export function checkCalibration(
  { config, calibrationScores }: GateRequest,
  slices: readonly Slice[],
  grader: string,
  options: GraderOptions & Expected,
): Check[] {
  const { calibration, model } = options;
  const labels = config.graderFiles?.[grader]?.labels;
  const location = config.locate(["graders", grader, "calibration"]);
  if (!calibration || !labels) {
    if (model === undefined) return [];
    const reason = `The grader ${quote(grader)} is not calibrated, so how often it passes a bad trial is unknown.`;
    const action = `Label some trials, and name their file in ${quote(`graders.${grader}.calibration.labels`)}.`;
    return [evidenceCheck(NAME, "warn", reason, { action, location })];
  }
  const scores = calibration.scores === undefined ? undefined : (calibrationScores?.[grader] ?? []);
  const all = slices.find(({ name }) => name === "all")?.grades ?? [];
  const cases = casesOf(grader, options, labels, scores, all);
  const rescore =
    model !== undefined && calibration.scores !== undefined
      ? `Run ${quote(`trajectory-gate judge <the labelled trials> --out ${calibration.scores}`)}.`
      : "Score each labelled trial with this version of the grader, and record the version with the score.";

  return slices.map(({ name, options: { critical, max_false_pass: limit = calibration.max_false_pass } }) => {
    const inSlice = cases.filter((each) => name === "all" || each.slices.includes(name));
    const found = calibrate(inSlice, limit);
    const { unscored, labelsNeeded } = found;
    const subject = `The grader ${quote(grader)}`;
    const where = name === "all" ? "" : ` in ${quote(name)}`;
    const more = { slice: name, location, items: describeAgreement(found) };
    const missed = critical ? "inconclusive" : "warn";
    // Leaving them out would let the awkward cases be dropped.
    if (unscored[0]) {
      const reason = `${subject} has no current score for ${unscored.length} of ${counted(inSlice.length, "labelled trial")}${where}, the first at ${quote(formatLocation(unscored[0].trial.source))}.`;
      return evidenceCheck(NAME, missed, reason, { ...more, action: rescore });
    }
    const [, [falsePasses, trueFails]] = found.table;
    const reason = `${subject} passed ${falsePasses} of ${counted(falsePasses + trueFails, "trial")} labelled fail${where}: its false-pass rate may be up to ${percent(found.falsePassUpper)}, and the limit is ${percent(limit)}. ${describePasses(found)}`;
    // A grader that fails everything has no false pass.
    const doubt = doubtAbout(found, where);
    if (labelsNeeded === 0 && doubt)
      return evidenceCheck(NAME, "warn", `${reason} ${doubt.reason}`, { ...more, action: doubt.action });
    if (labelsNeeded === 0) return evidenceCheck(NAME, "pass", reason, more);
    const needed = `${counted(labelsNeeded, "more trial")} labelled fail${where}, with no false pass among them`;
    const action =
      falsePasses > limit * (falsePasses + trueFails)
        ? `Improve the rubric or the model, and score the labels again. As it is, it would take ${needed}.`
        : `Add ${needed}.`;
    return evidenceCheck(NAME, missed, reason, { ...more, action: [action, ...waysOut(inSlice)].join(" ") });
  });
}

/** Undefined when the labels show that the grader agrees with them more than chance would. */
function doubtAbout({ table: [[truePasses, falseFails]], kappa, lower }: Calibration, where: string) {
  if (truePasses + falseFails === 0) {
    const reason = "A grader that fails every trial would do as well.";
    return { reason, action: `Add trials labelled pass${where}, and score them.` };
  }
  if (kappa === null || kappa <= SLACK) {
    const action =
      "Read its reasons for failing the trials labelled pass. Improve the rubric or the model, and score the labels again.";
    return { reason: "That is no better than chance.", action };
  }
  if (lower > 0) return undefined;
  const action = `Add trials labelled pass${where}, or improve the rubric or the model.`;
  return { reason: "That may be no better than chance.", action };
}

function describeKappa({ kappa, lower, upper }: Calibration): string {
  if (kappa === null) return "undefined, since it needs both passes and fails";
  // Rounding first keeps a chance agreement from showing as -0.00.
  const [value, from, to] = [kappa, lower, upper].map((figure) => (Math.round(figure * 100) / 100).toFixed(2));
  return `${value} (95% interval ${from} to ${to})`;
}

/** Reports show a passing check's reason and not its items, so the reason carries the figures. */
function describePasses(found: Calibration): string {
  const [[truePasses, falseFails]] = found.table;
  const unknown = found.unknown > 0 ? `, and left ${found.unknown} unknown` : "";
  return `It failed ${falseFails} of ${truePasses + falseFails} labelled pass${unknown}. Kappa is ${describeKappa(found)}.`;
}

function describeAgreement(found: Calibration): string[] {
  const [passes, fails] = found.table;
  return [
    `Labelled pass: the grader passed ${passes[0]} and failed ${passes[1]}`,
    `Labelled fail: the grader passed ${fails[0]} and failed ${fails[1]}`,
    `Unknown to the grader: ${found.unknown}`,
    `Kappa: ${describeKappa(found)}`,
  ];
}
