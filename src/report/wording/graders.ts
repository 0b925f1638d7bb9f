import type { Agreement } from "../../gate/checks/grader-calibration.ts";
import type { Calibration } from "../../gate/graders/calibration.ts";
import { formatLocation } from "../../model/error.ts";
import { formatValue } from "../../model/numbers.ts";
import { counted, listed, quote } from "../../model/text.ts";
import { describeFlips, howToScore, waysOut } from "./scoring-advice.ts";
import { type Topic, wordsFor } from "./words.ts";

const within = (slice: string) => (slice === "all" ? "" : ` in ${quote(slice)}`);

function describeDoubt(agreement: Exclude<Agreement, "shown">, where: string): [doubt: string, action: string] {
  switch (agreement) {
    case "no-passes":
      return ["A grader that fails every trial would do as well.", `Add trials labelled pass${where}, and score them.`];
    case "chance":
      return [
        "That is no better than chance.",
        "Read its reasons for failing the trials labelled pass. Improve the rubric or the model, and score the labels again.",
      ];
    case "maybe-chance":
      return [
        "That may be no better than chance.",
        `Add trials labelled pass${where}, or improve the rubric or the model.`,
      ];
  }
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

const ABOUT_A_GRADER = {
  "scores-current": ({ grader }) => ({ reason: `the scores of ${quote(grader)} are from its current version.` }),
  "scores-stale": ({ grader, byHarness, trials }) => ({
    reason: `${counted(trials.length, "score")} of ${quote(grader)} went stale: the grader, the trajectory or the outcome has changed.`,
    action: howToScore(byHarness),
    trials,
  }),
  "scores-mixed": ({ grader, byHarness, versions }) => ({
    reason: `the scores of ${quote(grader)} mix versions: ${listed(versions.map(quote))}.`,
    action: howToScore(byHarness),
  }),
  "scores-unversioned": ({ grader, byHarness, trials }) => ({
    reason: `${counted(trials.length, "score")} of ${quote(grader)} came with no version, and may be stale.`,
    action: howToScore(byHarness),
    trials,
  }),
  "grader-probed": ({ grader, probes, trials }) => ({
    reason: `verdicts of ${quote(grader)} that flipped under a change that should not matter: ${describeFlips(probes, quote)}.`,
    ...(trials.length > 0 && {
      action: "Review these trials, and make the rubric say what decides such cases.",
      trials,
    }),
  }),

  "grader-uncalibrated": ({ grader }) => ({
    reason: `the grader ${quote(grader)} is not calibrated, so how often it passes a bad trial is unknown.`,
    action: `Label some trials, and name their file in ${quote(`graders.${grader}.calibration.labels`)}.`,
  }),
  "labels-unscored": ({ grader, slice, result, labels, scoresFile }) => ({
    reason: `the grader ${quote(grader)} has no current score for ${result.unscored.length} of ${counted(labels, "labelled trial")}${within(slice)}, the first at ${quote(formatLocation(result.unscored[0]!.trial.source))}.`,
    action:
      scoresFile === undefined
        ? "Score each labelled trial with this version of the grader, and record the version with the score."
        : `Run ${quote(`trajectory-gate judge <the labelled trials> --out ${scoresFile}`)}.`,
    items: describeAgreement(result),
  }),
  "grader-calibrated": ({ grader, slice, result, limit, agreement, causes }) => {
    const [, [falsePasses, trueFails]] = result.table;
    const [where, items] = [within(slice), describeAgreement(result)];
    const reason = `the grader ${quote(grader)} passed ${falsePasses} of ${counted(falsePasses + trueFails, "trial")} labelled fail${where}: its false-pass rate may be up to ${formatValue(result.falsePassUpper, "rate")}, and the limit is ${formatValue(limit, "rate")}. ${describePasses(result)}`;
    if (result.labelsNeeded === 0) {
      if (agreement === "shown") return { reason, items };
      const [doubt, action] = describeDoubt(agreement, where);
      return { reason: `${reason} ${doubt}`, action, items };
    }
    const needed = `${counted(result.labelsNeeded, "more trial")} labelled fail${where}, with no false pass among them`;
    const action =
      falsePasses > limit * (falsePasses + trueFails)
        ? `Improve the rubric or the model, and score the labels again. As it is, it would take ${needed}.`
        : `Add ${needed}.`;
    return { reason, action: [action, ...waysOut(causes)].join(" "), items };
  },
} satisfies Topic;

/** Whether graders can be trusted. */
export const GRADER_WORDING = {
  ...ABOUT_A_GRADER,
  "grader-untrusted": ({ name, objection }) => ({
    reason: `${quote(name)} rests on the grader ${quote(objection.grader)}, which has not passed ${quote(objection.name)}.`,
    action: wordsFor(objection, ABOUT_A_GRADER).action,
  }),
} satisfies Topic;
