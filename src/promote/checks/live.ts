import { finding } from "../../gate/finding.ts";
import { groupBy, sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { FEWEST_PER_ARM } from "../../stats/canary.ts";
import type { PromotionContext } from "../context.ts";
import { departures } from "../release-report.ts";
import { observations } from "../signals.ts";

const HOUR_MS = 3_600_000;

/** Whether the live traffic came from the bundle that the release tested. */
export function checkLiveBundle({ promotion: { release, live } }: PromotionContext) {
  if ("problem" in release || live.grades.length === 0) return [];
  const strays = [...groupBy(live.grades, (grade) => grade.bundle)]
    .map(([seen, grades]) => ({ seen, ...departures(release, seen), source: grades[0].source, trials: grades.length }))
    .filter(({ components }) => components.length > 0);
  if (strays.length === 0) return [finding("live-bundle-matches", "pass", { name: "live-bundle" })];
  const counts = { differing: sumOf(strays, ({ trials }) => trials), total: live.grades.length };
  return [finding("live-bundle-differs", "inconclusive", { name: "live-bundle", strays, ...counts })];
}

/** Whether there is enough live traffic, and enough of it with an outcome where the stage asks for outcomes. */
export function checkLiveVolume({ promotion: { config, live, from, to } }: PromotionContext) {
  if (!from) return [];
  if (live.grades.length === 0) {
    // Traffic that cannot be read has a finding of its own.
    const facts = { name: "live-trials", stage: to.name, from: from.name };
    return live.problems.length > 0 ? [] : [finding("live-absent", "inconclusive", facts)];
  }
  const needed = to.live?.min_trials ?? FEWEST_PER_ARM;
  const location = config.locate(["stages", to.name, "live", "min_trials"]);
  const volume = (name: "live-trials" | "live-outcomes", grades: readonly Grade[]) => {
    const observed = observations(grades).length;
    const facts = { name, stage: to.name, observed, total: grades.length, needed, location };
    return finding("live-volume", observed >= needed ? "pass" : "inconclusive", facts);
  };
  const withOutcome = live.grades.filter((grade) => grade.success !== null);
  return [volume("live-trials", live.grades), ...(to.live?.outcomes ? [volume("live-outcomes", withOutcome)] : [])];
}

/** Hours are those that the traces span. The clock plays no part, so waiting alone never promotes. */
export function checkLiveHours({ promotion: { config, to, live } }: PromotionContext) {
  const needed = to.live?.min_hours;
  if (!needed || live.grades.length === 0) return [];
  const location = config.locate(["stages", to.name, "live", "min_hours"]);
  const about = { name: "live-hours", stage: to.name, needed, location };
  // A clock that was never set reads 1970, and one such trace would satisfy any span.
  const times = Float64Array.from(
    live.grades.flatMap((grade) => grade.startedAtMs ?? []).filter((ms) => ms > Date.UTC(2000)),
  ).sort();
  if (times.length === 0) return [finding("live-untimed", "inconclusive", about)];
  const hours = (times.at(-1)! - times[0]!) / HOUR_MS;
  return [finding("live-hours", hours >= needed ? "pass" : "inconclusive", { ...about, hours })];
}
