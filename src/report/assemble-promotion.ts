import type { PromotionReport } from "../model/promotion.ts";
import { contextOfPromotion, type PromotionRequest } from "../promote/context.ts";
import { decidePromotion, rollbackTarget } from "../promote/decide.ts";
import { assembleReport } from "./assemble.ts";
import { PROMOTION_WORDING, promotionHeadline, promotionNotes } from "./wording/promotion.ts";

/** The report that `check` would assemble from a promotion's findings, with the decision that follows. */
export function promotionReport(request: PromotionRequest): PromotionReport {
  const { release, from, to } = request;
  const context = contextOfPromotion(request);
  const { findings, decision } = decidePromotion(context);
  const report = assembleReport(context, findings, PROMOTION_WORDING);
  return {
    decision,
    stage: to.name,
    from_stage: from?.name ?? null,
    ...report,
    headline: promotionHeadline(request, report),
    notes: [...report.notes, ...promotionNotes(request)],
    release:
      "problem" in release
        ? null
        : {
            name: release.name,
            verdict: release.verdict,
            bundle: release.candidate.bundle,
            bundle_digest: release.candidate.bundle_digest,
          },
    canary: findings.flatMap((found) => (found.kind === "canary" ? [found.compared] : [])),
    rollback_to: decision === "rollback" ? rollbackTarget(request, report.candidate, report.baselines[0]) : null,
    unknown_effects: findings.flatMap((found) => (found.kind === "effects-unknown" ? found.effects : [])),
  };
}
