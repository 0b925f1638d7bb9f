import { finding } from "../../gate/finding.ts";
import { countOf, groupBy, sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { SLACK } from "../../model/numbers.ts";
import { FEWEST_PER_ARM } from "../../stats/canary.ts";
import type { PromotionContext } from "../context.ts";
import { departures } from "../release-report.ts";
import { userOf } from "../traffic.ts";

/** Whether the live traffic came from the bundle that the release tested. */
export function checkLiveBundle({ promotion, candidate: live }: PromotionContext) {
  const { config, release } = promotion;
  if ("problem" in release || live.grades.length === 0) return [];
  const strays = [...groupBy(live.grades, (grade) => grade.bundle)]
    .map(([seen, grades]) => ({ seen, ...departures(release, seen), source: grades[0].source, trials: grades.length }))
    .filter(({ components }) => components.length > 0);
  if (strays.length === 0) return [finding("live-bundle-matches", "pass", { name: "live-bundle" })];
  const counts = { differing: sumOf(strays, ({ trials }) => trials), total: live.grades.length };
  // A trace that leaves its bundle out is missing evidence, though the rules still judge it. One that names another is not.
  const unnamed = new Set(
    strays.filter(({ seen, components }) => components.every((name) => !seen[name])).map(({ seen }) => seen),
  );
  const whole = countOf(
    live.grades,
    ({ bundle, findings }) => !unnamed.has(bundle) && findings.every(({ status }) => status !== "inconclusive"),
  );
  const isCovered = whole > 0 && whole / promotion.live.grades.length >= config.evidence.min_coverage - SLACK;
  const status = unnamed.size === strays.length && isCovered ? "warn" : "inconclusive";
  return [finding("live-bundle-differs", status, { name: "live-bundle", strays, ...counts })];
}

/** Whether there is enough live traffic, and enough of it with an outcome where the stage asks for outcomes. */
export function checkLiveVolume({ promotion: { config, from, to }, candidate: live }: PromotionContext) {
  if (!from) return [];
  if (live.grades.length === 0) {
    // Traffic that cannot be read has a finding of its own.
    const facts = { name: "live-trials", stage: to.name, from: from.name };
    return live.problems.length > 0 ? [] : [finding("live-absent", "inconclusive", facts)];
  }
  const needed = to.live?.min_trials ?? FEWEST_PER_ARM;
  const location = config.locate(["stages", to.name, "live", "min_trials"]);
  const volume = (name: "live-trials" | "live-outcomes", grades: readonly Grade[]) => {
    const observed = new Set(grades.map(userOf)).size;
    const facts = { name, stage: to.name, observed, total: grades.length, needed, location };
    return finding("live-volume", observed >= needed ? "pass" : "inconclusive", facts);
  };
  const withOutcome = live.grades.filter((grade) => grade.success !== null);
  return [volume("live-trials", live.grades), ...(to.live?.outcomes ? [volume("live-outcomes", withOutcome)] : [])];
}

/** Says so when traces were exported before they ended. */
export function checkInFlight({ judged: { inFlight, leftOut }, promotion: { live } }: PromotionContext) {
  // Where no trace records how it ends, none is known to be in flight.
  if (inFlight.length === 0 || inFlight.length === live.grades.length) return [];
  return [finding("live-in-flight", "warn", { name: "in-flight", trials: inFlight, leftOut })];
}
