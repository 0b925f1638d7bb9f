import { findMetric } from "../metrics/lookup.ts";
import { Sample } from "../metrics/sample.ts";
import type { Grade } from "../model/grade.ts";
import type { PromotionReport } from "../model/promotion.ts";
import type { Report, SliceSide } from "../model/report.ts";
import { contextOfPromotion, type PromotionContext } from "../promote/context.ts";
import type { PromotionRequest } from "../promote/request.ts";
import { decidePromotion, rollbackTarget } from "../promote/decide.ts";
import { assembleReport } from "./assemble.ts";
import { PROMOTION_WORDING, promotionHeadline, promotionNotes } from "./wording/promotion.ts";

/** The report that `check` would assemble from a promotion's findings, with the decision that follows. */
export function promotionReport(request: PromotionRequest): PromotionReport {
  const { release, from, to } = request;
  const context = contextOfPromotion(request);
  const { findings, decision } = decidePromotion(context);
  const report = assembleReport(context, findings, PROMOTION_WORDING);
  const target = decision === "rollback" ? rollbackTarget(request, report.candidate, report.baselines[0]) : null;
  const alsoBroken = findings.flatMap((found) =>
    found.kind === "control-breaks-rule"
      ? [{ rule: found.rule, violations: found.violations, trials: found.total }]
      : [],
  );
  return {
    decision,
    stage: to.name,
    from_stage: from?.name ?? null,
    ...report,
    headline: promotionHeadline(request, report),
    notes: [...report.notes, ...promotionNotes(request)],
    slices: liveSlices(context, report.slices),
    release:
      "problem" in release
        ? null
        : {
            name: release.name,
            verdict: release.verdict,
            bundle: release.candidate.bundle,
            bundle_digest: release.candidate.bundle_digest,
          },
    canary: findings.flatMap((found) => ("compared" in found ? [found.compared] : [])),
    rollback_to: target && { ...target, also_breaks: target.source === "control" ? alsoBroken : [] },
    unknown_effects: findings.flatMap((found) => (found.kind === "effects-unknown" ? found.effects : [])),
  };
}

/**
 * In evals, a trial with no outcome is missing evidence, and is in no metric unless it broke a rule. Most live trials
 * have none, so here they count wherever no outcome is needed, and nowhere else.
 */
function liveSlices({ slices }: PromotionContext, reported: Report["slices"]): Report["slices"] {
  const recount = (side: SliceSide, grades: readonly Grade[]): SliceSide => {
    if (grades.every(({ success }) => success !== null)) return side;
    const isJudged = ({ findings }: Grade) => findings.every(({ status }) => status !== "inconclusive");
    const judged = new Sample(
      grades.map((grade) =>
        grade.verdict === "inconclusive" && grade.success === null && isJudged(grade)
          ? { ...grade, verdict: "pass" }
          : grade,
      ),
    );
    const withOutcome = new Sample(grades.filter(({ success }) => success !== null));
    const metrics = Object.entries(side.metrics).map(([name, value]) => {
      const metric = findMetric(name);
      if (!metric) return [name, value] as const;
      const needsOutcome = metric.score === undefined && (metric.layer === "success" || metric.layer === "efficiency");
      return [name, (needsOutcome ? withOutcome : judged).valueOf(metric)] as const;
    });
    return { ...side, metrics: Object.fromEntries(metrics) };
  };
  return Object.fromEntries(
    slices.map(({ name, grades, baselineGrades }) => {
      const { critical, candidate, baseline } = reported[name]!;
      const sides = { candidate: recount(candidate, grades), baseline: baseline && recount(baseline, baselineGrades) };
      return [name, { critical, ...sides }];
    }),
  );
}
