import { type CheckContext, promotionContext } from "../gate/context.ts";
import { tallyRules } from "../gate/rule-tallies.ts";
import { sliceKeyOf } from "../gate/slices.ts";
import { unique } from "../model/collections.ts";
import { dayOf } from "../model/days.ts";
import type { Grade } from "../model/grade.ts";
import { type Control, controlOf } from "./control-run.ts";
import { type LiveRun, liveRunOf } from "./live-run.ts";
import type { PromotionRequest } from "./request.ts";
import { liveConfig, stageRules } from "./stage.ts";
import { oldestFirst } from "./traffic.ts";

/** What every check is given, with the live traffic as the candidate and the control as its baseline. */
export interface PromotionContext extends CheckContext {
  readonly promotion: PromotionRequest;
  readonly judged: LiveRun;
  /** The trials to compare, oldest first. Eval results that were passed as traffic give none. */
  readonly live: readonly Grade[];
  readonly control: Control;
}

export function contextOfPromotion(promotion: PromotionRequest): PromotionContext {
  const { config, control, from, nowMs } = promotion;
  const judged = liveRunOf(promotion);
  const today = dayOf(nowMs);
  const shared = promotionContext({ config: liveConfig(config, promotion), live: judged.run, control, today });
  // The control's violations are counted for the report alone. It was not held to the stage's own rules.
  const inControl = control ? tallyRules({ ...shared, candidate: control }, undefined) : [];
  const rules = shared.rules.map((tally, at) =>
    from && stageRules(from).includes(tally.rule.name) ? tally : { ...tally, inBaseline: inControl[at]?.violations },
  );
  const live = judged.isEvals ? [] : oldestFirst(promotion.live.grades);
  return { ...shared, rules, promotion, judged, live, control: controlOf(promotion) };
}

/** `all`, and the critical slices. A critical slice with no live trial is kept, so that it holds the promotion. */
export function decisiveSlices({ promotion: { config }, live, control }: PromotionContext) {
  const seen = unique(unique(live.map((grade) => grade.slices)).flat()).sort();
  return Object.entries(config.slices)
    .filter(([key, { critical }]) => critical || key === "all")
    .flatMap(([key]) => {
      const names = seen.filter((name) => sliceKeyOf(name, config) === key);
      return names.length > 0 ? names : [key];
    })
    .map((name) => {
      const isIn = (grade: Grade) => name === "all" || grade.slices.includes(name);
      return { name, live: live.filter(isIn), control: control.grades.filter(isIn) };
    });
}

const DEFAULT_MARGIN = 0.05;

/** What is tolerated, and the error rate that `checks` comparisons share. */
export interface Budget {
  readonly margin: number;
  readonly alpha: number;
  readonly checks: number;
}

export function budgetOf({ promotion: { config, to } }: PromotionContext, checks: number): Budget {
  return { margin: to.live?.margin ?? DEFAULT_MARGIN, alpha: config.statistics.alpha, checks };
}
