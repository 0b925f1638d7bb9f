// With no control to use, the canary is held to its release. Failures, errors, missing replies, unrecovered calls and
// scores may be worse than in the evals by the margin, plus the evals' own noise up to one more margin. Evals are
// other requests than production's, so a gap holds and never rolls back. Latency and cost are not compared. No reply is
// asked of an agent that ended most of its evals on a call, nor of traces that hold no message at all.
import { finding } from "../../gate/finding.ts";
import { SLACK } from "../../model/numbers.ts";
import { wilson } from "../../stats/bounds.ts";
import { looksWorse } from "../../stats/canary.ts";
import { zOf } from "../../stats/distributions.ts";
import { findRecentHarm } from "../../stats/recent.ts";
import { armOf, type Observation, rateOf } from "../../stats/users.ts";
import { type Budget, budgetOf, decisiveSlices, type PromotionContext } from "../context.ts";
import { metricsOf } from "../release-report.ts";
import { scoreSignals } from "../scores.ts";
import { signalsOf } from "../signals.ts";
import { observe } from "../traffic.ts";

/** However badly the evals went, a canary must sometimes work. */
const HIGHEST_LIMIT = 0.9;

/**
 * With no control to use, whether the canary does as well as the release's evals did. Evals are other requests than
 * production's, so a gap holds and never rolls back.
 */
export function checkReleaseRates(context: PromotionContext) {
  const { release } = context.promotion;
  if (context.control.grades.length > 0 || context.live.length === 0 || "problem" in release) return [];
  const signals = signalsOf(context);
  const budget = budgetOf(context, 1);
  return decisiveSlices(context).flatMap(({ name: slice, live }) =>
    signals.flatMap((signal) => {
      const expected = signal.inRelease?.(metricsOf(release, slice));
      const trials = release.slices[slice]?.candidate?.trials;
      const ours = observe(live, signal.badness);
      if (expected === undefined || !trials || ours.length === 0) return [];
      const over = (side: readonly Observation[], rate: number) =>
        trialsOver(side, rate, trials, budget, !signal.scale);
      const moved =
        over(ours, expected) ?? (signal.scale?.known === false ? over(flipped(ours), 1 - expected) : undefined);
      const newest = moved === ours.length ? undefined : moved;
      const facts = { signal, rate: rateOf(armOf(newest ? ours.slice(-newest) : ours)), expected, newest };
      const about = { layer: signal.layer, slice, name: signal.name };
      return [finding("release-rate", moved ? "inconclusive" : "pass", { ...about, ...facts })];
    }),
  );
}

/** A score is poor past this share of the way from its best value to its worst. */
const POOR = 0.6;
/** Traffic drifts by itself, so a score has collapsed only when it moves by this much of its range. */
const COLLAPSE = 0.2;
const STARS = 5;

/** With no control, whether a score that the evals lack is poor, or has collapsed since the canary's first half. */
export function checkNewScores(context: PromotionContext) {
  const { release } = context.promotion;
  if (context.control.grades.length > 0 || "problem" in release) return [];
  const scores = scoreSignals(context);
  const budget = budgetOf(context, 1);
  return decisiveSlices(context).flatMap(({ name: slice, live }) =>
    scores.flatMap((signal) => {
      const ours = observe(live, signal.badness);
      if (signal.inRelease?.(metricsOf(release, slice)) !== undefined || ours.length === 0) return [];
      const { best, worst, known } = signal.scale!;
      const collapsed = (facts: { rate: number; earlier?: number; newest?: number }) => [
        finding("score-collapsed", "inconclusive", { layer: signal.layer, slice, name: signal.name, signal, ...facts }),
      ];
      const rate = rateOf(armOf(ours));
      // Ratings that are all low do not show how high their scale goes.
      const isRating = worst === 0 && best > 1 && best < STARS;
      const level = isRating ? 1 - ((1 - rate) * best) / STARS : rate;
      if (known && level > POOR && wilson(level, armOf(ours).n, zOf(1 - budget.alpha)).lower > 0.5)
        return collapsed({ rate });
      const newest = trialsCollapsed(ours, budget) ?? (known ? undefined : trialsCollapsed(flipped(ours), budget));
      if (!newest) return [];
      const rates = { rate: rateOf(armOf(ours.slice(-newest))), earlier: rateOf(armOf(ours.slice(0, -newest))) };
      return collapsed({ ...rates, newest });
    }),
  );
}

/** How many of the newest trials are far worse than the first half, if any. */
function trialsCollapsed(ours: readonly Observation[], budget: Budget): number | undefined {
  const half = ours.length >> 1;
  const whole = armOf(ours.slice(0, half));
  if (half === 0 || ours[0]!.timeMs === undefined) return undefined;
  if (looksWorse({ canary: armOf(ours.slice(-half)), control: whole }, COLLAPSE, budget.alpha)) return half;
  return findRecentHarm(ours, { whole, observations: [] }, { ...budget, margin: COLLAPSE })?.newest;
}

function flipped(side: readonly Observation[]): Observation[] {
  return side.map((one) => ({ ...one, value: 1 - one.value }));
}

/** How many of the newest trials are worse than the evals allow: all, some, or undefined for none. */
function trialsOver(ours: readonly Observation[], rate: number, trials: number, budget: Budget, isEvent: boolean) {
  const { margin, alpha } = budget;
  // The evals' own noise is allowed for, up to one more margin.
  const limit = Math.min(wilson(rate, trials, zOf(1 - alpha)).upper, rate + margin) + margin;
  if (rateOf(armOf(ours)) > Math.min(limit, isEvent ? HIGHEST_LIMIT : 1) + SLACK) return ours.length;
  return findRecentHarm(ours, { whole: { bad: rate * trials, n: trials }, observations: [] }, budget)?.newest;
}
