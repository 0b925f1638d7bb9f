import { sumOf } from "../../model/collections.ts";
import type { Spending } from "../../model/report.ts";
import { clopperPearson } from "../../stats/bounds.ts";
import type { Sampling } from "../adaptive/sampling.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

const name = "trials";

/** Whether an adaptive run has all the trials that its plan asks for. */
export const checkSampling = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  const { sampling, acceptHint, coverage } = context;
  if (!sampling) return [];
  const facts = { name, sampling, spending: spendingOf(context, sampling) };
  const mayBeRemoved =
    context.candidate.grades.length > 0 && coverage.shortfalls.some(({ onlyInBaseline }) => onlyInBaseline);
  return [
    sampling.state === "open"
      ? finding("trials-needed", "inconclusive", { ...facts, acceptHint: mayBeRemoved ? acceptHint : undefined })
      : sampling.state === "stopped"
        ? finding("trials-stopped", "pass", facts)
        : finding("trials-spent", "pass", facts),
    ...(sampling.unplanned.length > 0
      ? [finding("trials-unplanned", "warn", { name: "unplanned-trials", trials: sampling.unplanned })]
      : []),
  ];
});

export function spendingOf({ candidate: { grades }, scored }: CheckContext, sampling: Sampling): Spending {
  const { state, budget, rounds, trialsPerTask } = sampling;
  const hasCosts = grades.length > 0 && grades.every((grade) => grade.cost_usd !== null);
  const costOf = (trials: typeof grades) => sumOf(trials, (grade) => grade.cost_usd ?? 0);
  // Tasks differ in cost, so each one's unspent trials are priced as its own.
  const saved = sumOf(
    scored.tasks.values(),
    (trials) => (costOf(trials) / trials.length) * (trialsPerTask - trials.length),
  );
  return {
    trials: scored.grades.length,
    budget,
    rounds,
    full:
      state === "full" ||
      (state === "settled" && [...scored.tasks.values()].every(({ length }) => length >= trialsPerTask)),
    cost_usd: hasCosts ? costOf(grades) : null,
    saved_usd: hasCosts ? Math.max(0, saved) : null,
    unseen_violation_rate: grades.length > 0 ? clopperPearson(0, grades.length, 0.05).upper : 1,
  };
}
