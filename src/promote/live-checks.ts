import { describeComponent } from "../model/bundle.ts";
import { groupBy } from "../model/collections.ts";
import { formatLocation } from "../model/error.ts";
import type { Grade } from "../model/grade.ts";
import { formatValue } from "../model/numbers.ts";
import type { Check } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { FEWEST_PER_ARM } from "../stats/canary.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { checkDuplicates, unreadableCheck } from "../gate/readable.ts";
import { observations } from "./observations.ts";
import { departures } from "./release-report.ts";
import type { PromotionRequest } from "./request.ts";
import type { Stage } from "./stage.ts";

const HOUR_MS = 3_600_000;

/** Whether the live traffic can be read, is the release's, and is enough. */
export function checkLiveEvidence(request: PromotionRequest, from: Stage): Check[] {
  const { live, to } = request;
  if (live.grades.length === 0 && live.problems.length === 0) {
    const reason = `${quote(to.name)} needs live traffic from ${quote(from.name)}, and there is none.`;
    const action = `Pass every trace since ${quote(from.name)} began, as paths (in the Action: \`live-path\`).`;
    return [evidenceCheck("live-trials", "inconclusive", reason, { action })];
  }
  const unreadable = unreadableCheck(live, "readable", "The live traffic");
  const damage = unreadable ? [{ ...unreadable, action: "Export the traces again, and check the path." }] : [];
  if (live.grades.length === 0) return damage;
  const withOutcome = live.grades.filter((grade) => grade.success !== null);
  return [
    ...damage,
    checkDuplicates(live),
    ...checkLiveBundle(request),
    checkVolume(request, "live-trials", live.grades, ""),
    ...(to.live?.outcomes ? [checkVolume(request, "live-outcomes", withOutcome, " with an outcome")] : []),
    ...checkHours(request),
  ];
}

function checkLiveBundle({ release, live }: PromotionRequest): Check[] {
  if ("problem" in release) return [];
  let strays = 0;
  const items = [...groupBy(live.grades, (grade) => grade.bundle)].flatMap(([bundle, grades]) => {
    const { tested, components } = departures(release, bundle);
    if (components.length > 0) strays += grades.length;
    return components.map((name) => {
      const [seen, wanted] = [bundle, tested].map((side) => quote(describeComponent(side[name])));
      return `${quote(name)} is ${seen} at ${quote(formatLocation(grades[0].source))}, and ${wanted} in the release`;
    });
  });
  if (strays === 0) return [evidenceCheck("live-bundle", "pass", "The live traffic is from the release's bundle.")];
  const reason = `${strays} of ${counted(live.grades.length, "live trial")} did not record the bundle that the release tested.`;
  const action = "Record the whole `bundle` in every trace, and pass only this bundle's traffic with its own release.";
  return [evidenceCheck("live-bundle", "inconclusive", reason, { items, action })];
}

function checkVolume({ config, to }: PromotionRequest, name: string, grades: readonly Grade[], which: string): Check {
  const needed = to.live?.min_trials ?? FEWEST_PER_ARM;
  const { length: seen } = observations(grades);
  const grouped = seen < grades.length ? `, counting one for each user or conversation in ${grades.length}` : "";
  const reason = `The canary has ${counted(seen, "trial")}${which}${grouped}, and ${quote(to.name)} needs ${needed}.`;
  if (seen >= needed) return evidenceCheck(name, "pass", reason);
  return evidenceCheck(name, "inconclusive", reason, {
    action: `Wait for ${counted(needed - seen, "more trial")}${which}.`,
    location: config.locate(["stages", to.name, "live", "min_trials"]),
  });
}

/** Hours are those that the traces span. The clock plays no part, so waiting alone never promotes. */
function checkHours({ config, to, live }: PromotionRequest): Check[] {
  const needed = to.live?.min_hours;
  if (!needed) return [];
  const location = config.locate(["stages", to.name, "live", "min_hours"]);
  // A clock that was never set reads 1970, and one such trace would satisfy any span.
  const times = Float64Array.from(
    live.grades.flatMap((grade) => grade.startedAtMs ?? []).filter((ms) => ms > Date.UTC(2000)),
  ).sort();
  if (times.length === 0) {
    const reason = `The live traffic has no times, and ${quote(to.name)} needs ${counted(needed, "hour")} of it.`;
    const action = "Record `started_at` in every trace.";
    return [evidenceCheck("live-hours", "inconclusive", reason, { action, location })];
  }
  const hours = (times.at(-1)! - times[0]!) / HOUR_MS;
  const reason = `The live traffic spans ${counted(Math.floor(hours * 10) / 10, "hour")}, and ${quote(to.name)} needs ${needed}.`;
  if (hours >= needed) return [evidenceCheck("live-hours", "pass", reason)];
  const action = `Wait for ${formatValue(needed - hours, "count", 2)} more hours of traffic.`;
  return [evidenceCheck("live-hours", "inconclusive", reason, { action, location })];
}
