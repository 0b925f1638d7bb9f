import { findUnreadable } from "../../gate/checks/readable.ts";
import { finding } from "../../gate/finding.ts";
import { DAY_MS } from "../../model/days.ts";
import type { UnknownEffect } from "../../model/promotion.ts";
import { trialName } from "../../model/report.ts";
import type { PromotionContext } from "../context.ts";
import { departures } from "../release-report.ts";
import { justBegun } from "../traffic.ts";

/** Whether any live write may or may not have happened. */
export function checkUnknownEffects({ promotion: { config, to, live }, judged }: PromotionContext) {
  if (live.grades.length === 0) return [];
  // A write that has only just been sent has not lost its answer.
  const isFresh = justBegun(live.grades);
  const effects = live.grades.flatMap((grade): UnknownEffect[] =>
    (judged.leftOut && isFresh(grade) && !grade.brokeHardRule ? [] : (grade.live?.unknownEffects ?? [])).map(
      (effect) => ({
        ...trialName(grade),
        trace_id: grade.traceId ?? null,
        source: grade.source,
        ...effect,
      }),
    ),
  );
  const about = { layer: "recovery", name: "unknown-effects" } as const;
  if (effects.length === 0) return [finding("effects-known", "pass", about)];
  const location = to.live?.reconciled ? config.locate(["stages", to.name, "live", "reconciled"]) : undefined;
  return [finding("effects-unknown", to.live?.reconciled ? "inconclusive" : "warn", { ...about, effects, location })];
}

/**
 * Whether the newest rollback drill of this bundle is recent, and succeeded. A drill is recorded like a trial.
 * Its task must say that it is a drill, so that no other success passes for one.
 */
export function checkDrill({ promotion: { config, to, release, drills, nowMs } }: PromotionContext) {
  const days = to.drill_within_days;
  if (days === undefined || "problem" in release) return [];
  const location = config.locate(["stages", to.name, "drill_within_days"]);
  const about = { layer: "recovery", name: "rollback-drill", location } as const;
  const damage = drills ? findUnreadable(drills, "drills", about.name) : [];
  if (damage.length > 0) return damage.map((found) => ({ ...found, ...about }));

  const [newest] = (drills?.grades ?? [])
    .filter((grade) => /drill/i.test(grade.taskId) && departures(release, grade.bundle).components.length === 0)
    .flatMap(({ startedAtMs, success }) => (startedAtMs === undefined ? [] : [{ startedAtMs, success }]))
    .sort((a, b) => b.startedAtMs - a.startedAtMs || Number(a.success) - Number(b.success));
  const isRecent = newest !== undefined && Math.abs(nowMs - newest.startedAtMs) <= days * DAY_MS;
  const status = isRecent && newest.success ? "pass" : "inconclusive";
  return [finding("drill", status, { ...about, stage: to.name, days, newest, isRecent })];
}
