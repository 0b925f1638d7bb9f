import { differingComponents, isMeasuring } from "../model/bundle.ts";
import { DAY_MS, dayOf } from "../model/days.ts";
import type { Run } from "../model/grade.ts";
import type { RollbackTarget, UnknownEffect } from "../model/promotion.ts";
import type { Check, RunReport } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { trialName } from "../gate/checks.ts";
import { unreadableCheck } from "../gate/readable.ts";
import { departures } from "./release-report.ts";
import type { PromotionRequest } from "./request.ts";

type Versions = Pick<RunReport, "bundle" | "bundle_digest">;

/** The bundle to restore. It is never the canary's own, and never a guess. */
export function rollbackTarget(
  { release }: PromotionRequest,
  canary: Versions,
  control: Versions | undefined,
): RollbackTarget | null {
  const candidates = [
    ["control", control],
    ["baseline", "problem" in release ? undefined : release.baselines[0]],
  ] as const;
  for (const [source, run] of candidates) {
    if (!run?.bundle_digest) continue;
    if (differingComponents(run.bundle, canary.bundle).some((name) => !isMeasuring(name)))
      return { source, bundle: run.bundle, bundle_digest: run.bundle_digest };
  }
  return null;
}

export function unknownEffectsOf({ grades }: Run): UnknownEffect[] {
  return grades.flatMap((grade) =>
    (grade.live?.unknownEffects ?? []).map((effect) => ({
      ...trialName(grade),
      trace_id: grade.traceId ?? null,
      source: grade.source,
      ...effect,
    })),
  );
}

export function checkReconciled({ config, to }: PromotionRequest, effects: readonly UnknownEffect[]): Check {
  const base = { layer: "recovery", slice: null, name: "unknown-effects" } as const;
  if (effects.length === 0) return { ...base, status: "pass", reason: "No write's effect is unknown." };
  return {
    ...base,
    status: to.live?.reconciled ? "inconclusive" : "warn",
    reason: `${counted(effects.length, "write")} may or may not have happened.`,
    action:
      'Look each one up in the backend, then add `{"trace_id": "…", "tags": {"reconciled": true}}` to the traces.',
    location: to.live?.reconciled ? config.locate(["stages", to.name, "live", "reconciled"]) : undefined,
  };
}

/** A drill is a record like any trial's, whose task says that it is one: any other success must not pass for it. The newest one of this bundle decides. */
export function checkDrill({ config, to, release, drills, nowMs }: PromotionRequest): Check[] {
  const days = to.drill_within_days;
  if (days === undefined || "problem" in release) return [];
  const unreadable = drills && unreadableCheck(drills, "rollback-drill", "The record of drills");
  const [newest] = (drills?.grades ?? [])
    .filter((grade) => /drill/i.test(grade.taskId))
    .filter((grade) => grade.startedAtMs !== undefined && departures(release, grade.bundle).components.length === 0)
    .sort((a, b) => b.startedAtMs! - a.startedAtMs! || Number(a.success) - Number(b.success));
  const base = { layer: "recovery", slice: null, name: "rollback-drill" } as const;
  const last = newest && `The last one, on ${dayOf(newest.startedAtMs!)}, ${newest.success ? "did" : "did not"}.`;
  const demand = `${quote(to.name)} needs a rollback drill of this bundle to have succeeded within ${counted(days, "day")}.`;
  const recent = newest && Math.abs(nowMs - newest.startedAtMs!) <= days * DAY_MS;
  if (recent && newest.success && !unreadable) return [{ ...base, status: "pass", reason: `${demand} ${last}` }];
  const flaw = newest && !recent ? `The last one was on ${dayOf(newest.startedAtMs!)}.` : (last ?? "None is recorded.");
  return [
    {
      ...base,
      status: "inconclusive",
      reason: unreadable?.reason ?? `${demand} ${flaw}`,
      action:
        "Rehearse a rollback, and pass its record, with `task_id: rollback-drill`, `bundle`, `started_at` and `success`, as `--drill` (in the Action: `drill-path`).",
      location: config.locate(["stages", to.name, "drill_within_days"]),
    },
  ];
}
