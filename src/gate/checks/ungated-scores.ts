import { scoreValue } from "../../metrics/define.ts";
import { findMetric } from "../../metrics/lookup.ts";
import { entryOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { estimate } from "../compare/estimate.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

/** A smaller fall, as a share of the baseline's value, is not worth a reader's time however sure it is. */
const LEAST_FALL = 0.02;

/** The scores that no threshold or rule looks at, and that fell by more than noise explains. */
export const checkUngatedScores = defineCheck(
  { serves: "merge", needsAllTrials: true },
  ({ config, pairing }: CheckContext) => {
    const pairs = [...pairing.pairs.values()];
    const gated = new Set([
      ...Object.keys(config.slices.all?.thresholds ?? {}).map((name) => findMetric(name)?.score),
      ...Object.values(config.rules).map((rule) => rule.grader),
    ]);
    const byScore = new Map<string, typeof pairs>();
    for (const pair of pairs) {
      for (const score of new Set(pair.candidate.flatMap((grade) => Object.keys(grade.scores ?? {})))) {
        if (!gated.has(score)) entryOf(byScore, score, () => []).push(pair);
      }
    }
    // One error budget for all of them, so that many scores do not mean many false alarms.
    const alpha = config.statistics.alpha / 2 / byScore.size;
    const findings = [...byScore].flatMap(([score, scored]) => {
      const observe = (grade: Grade) => scoreValue(grade.scores?.[score]) ?? undefined;
      const isOutcome = (grade: Grade) => grade.success !== null && observe(grade) === Number(grade.success);
      const metric = findMetric(`scores.${score}.mean`);
      if (
        !metric ||
        scored.every((pair) => pair.candidate.every(isOutcome) && pair.baselineRuns.flat().every(isOutcome))
      )
        return [];
      const moved = estimate({ ...metric, observe }, scored);
      if (typeof moved === "string") return [];
      const { tasks, baseline, candidate, p } = moved;
      if (p.drop > alpha || baseline - candidate <= LEAST_FALL * Math.abs(baseline)) return [];
      const facts = {
        layer: metric.layer,
        slice: "all",
        name: `scores.${score}`,
        tasks,
        baseline,
        candidate,
        p: p.drop,
      };
      return [finding("score-fell", "warn", facts)];
    });
    return findings.sort((a, b) => a.p - b.p);
  },
);
