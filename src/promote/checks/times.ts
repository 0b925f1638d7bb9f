// These checks apply where traces have `started_at`. `min_hours` demands it of 95% of the canary's, and of the control.
//
// - Traffic must be later than the release's earliest trial, and must not be its eval results. If you run the evals
//   again during a rollout, keep naming the release that began it, or pass only the traffic since.
// - Traffic that ends over a day in the future holds. It only warns if it is a few days ahead, soon after its release.
// - Traffic that ended over 90 days ago holds if the release has no date, and otherwise warns.
// - It holds when the control's traffic runs up to the present and the canary's stopped earlier: a canary that is down
//   leaves no bad traces.
// - Hours are those of the bulk. The outer 5% of traces at each end count only as far as the traffic beside them makes
//   likely, so a wrong clock adds next to nothing. Nor do two bursts a day apart, or a trickle around one burst, make a
//   day.
import { finding } from "../../gate/finding.ts";
import { countOf } from "../../model/collections.ts";
import { DAY_MS } from "../../model/days.ts";
import type { Grade } from "../../model/grade.ts";
import type { PromotionContext } from "../context.ts";
import { STRAY_SHARE } from "../control-run.ts";
import { HOUR_MS, periodOf, ranDuring } from "../traffic.ts";

/** Traffic that ended longer ago than this says little about today's. */
const STALE_DAYS = 90;

/** A wrong time zone puts a clock up to 14 hours ahead. */
const SKEW_MS = DAY_MS;
/** Traffic that follows its release closely may begin, and end, this far ahead. It is this clock that may be behind. */
const DOUBTFUL_DAYS = { begins: 3, ends: 7, afterRelease: 7 };

/** Whether the traffic is production's, and came after the release. */
export function checkLiveAge({ promotion: { release, nowMs }, judged, live }: PromotionContext) {
  const name = "live-age";
  if (judged.isEvals) return [finding("live-is-evals", "inconclusive", { name })];
  const period = periodOf(live);
  if (!period || "problem" in release) return [];
  // The time of a workflow run will not do here: it may have gated results that are far older.
  const releasedMs = Date.parse(release.candidate.started_at ?? "");
  const earlier = countOf(live, ({ startedAtMs = Infinity }) => startedAtMs < releasedMs);
  if (earlier > STRAY_SHARE * period.timed)
    return [finding("live-before-release", "inconclusive", { name, earlier, total: live.length, releasedMs })];
  if (period.toMs - nowMs > SKEW_MS) {
    const isSure =
      period.fromMs - nowMs > DOUBTFUL_DAYS.begins * DAY_MS ||
      period.toMs - nowMs > DOUBTFUL_DAYS.ends * DAY_MS ||
      period.fromMs - releasedMs > DOUBTFUL_DAYS.afterRelease * DAY_MS;
    return [finding("live-in-future", isSure ? "inconclusive" : "warn", { name, endsMs: period.toMs, nowMs })];
  }
  if (nowMs - period.toMs <= STALE_DAYS * DAY_MS) return [];
  // If the release has no date, nothing else shows that such traffic followed it.
  const status = Number.isNaN(releasedMs) ? "inconclusive" : "warn";
  return [finding("live-stale", status, { name, endedMs: period.toMs })];
}

/** The canary has stopped when it should have had this many trials since, and has under a tenth of them. */
const FEWEST_MISSED = 30;

/** Whether the canary still gets traffic while the control does. One that is down leaves no bad traces. */
export function checkStillLive({ promotion: { control: all, nowMs }, live, control }: PromotionContext) {
  const [ours, theirs] = [periodOf(live), all && periodOf(all.grades)];
  // Older exports may only have been cut at different times.
  if (!all || !ours || !theirs || Math.abs(nowMs - theirs.toMs) > HOUR_MS || control.grades.length === 0) return [];
  const isLater = (grade: Grade) => !ranDuring(grade, ours) && grade.startedAtMs! > ours.toMs;
  const inControl = countOf(all.grades, isLater);
  const missed = (inControl * live.length) / control.grades.length;
  if (missed < FEWEST_MISSED || countOf(live, isLater) * 10 >= missed) return [];
  return [
    finding("live-stopped", "inconclusive", { name: "live-age", hours: (nowMs - ours.toMs) / HOUR_MS, inControl }),
  ];
}

/** Hours are those that the bulk of the traces span. The clock plays no part, so waiting alone never promotes. */
export function checkLiveHours({ promotion: { config, to }, live }: PromotionContext) {
  const needed = to.live?.min_hours;
  if (!needed || live.length === 0) return [];
  const location = config.locate(["stages", to.name, "live", "min_hours"]);
  const about = { name: "live-hours", stage: to.name, needed, location };
  const period = periodOf(live);
  const untimed = live.length - (period?.timed ?? 0);
  if (!period || untimed > STRAY_SHARE * live.length)
    return [finding("live-untimed", "inconclusive", { ...about, untimed, total: live.length })];
  return [finding("live-hours", period.hours >= needed ? "pass" : "inconclusive", { ...about, hours: period.hours })];
}
