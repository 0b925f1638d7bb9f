import { groupBy } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { Layer } from "../model/report.ts";
import { nearestRank } from "../stats/estimators.ts";
import type { Stage } from "./stage.ts";

/** A bad event whose rate is compared between the canary and the control. */
export interface Signal {
  readonly name: "failed_task_rate" | "unrecovered_failure_rate" | "slow_trial_rate" | "costly_trial_rate";
  readonly layer: Layer;
  /** The duration or cost over which a trial is bad. Absent when none is set and the control records none. */
  readonly limit?: number;
  /** Null when the trial does not record it. */
  readonly isBad: (grade: Grade) => boolean | null;
  /** The key under `live` that turns it off, if one does. */
  readonly setting?: string;
  /** Whether the stage holds without it. */
  readonly demanded: boolean;
}

/** With no limit set, a trial is over it at this multiple of the control's p95, so that a slight shift is no harm. */
const HEADROOM = 1.2;

export function signalsOf({ live = {} }: Stage, control: readonly Grade[]): Signal[] {
  const outcome: Signal = {
    name: "failed_task_rate",
    layer: "success",
    isBad: ({ success }) => (success === null ? null : !success),
    setting: "outcomes",
    demanded: live.outcomes === true,
  };
  const failures: Signal = {
    name: "unrecovered_failure_rate",
    layer: "recovery",
    isBad: ({ measures, failures: failed }) =>
      measures.recoverable_failures === null ? null : failed.some(({ result }) => result !== "recovered"),
    demanded: false,
  };
  const overLimit = (name: Signal["name"], measure: "duration_ms" | "cost_usd"): Signal[] => {
    const setting = `max_${measure}` as const;
    const given = live[setting];
    if (given === false) return [];
    const limit = given ?? HEADROOM * p95(control, measure);
    const isBad = ({ measures: { [measure]: value } }: Grade) => (value === null ? null : value > limit);
    const demanded = given !== undefined;
    return [{ name, layer: "efficiency", limit: limit === Infinity ? undefined : limit, isBad, setting, demanded }];
  };
  return [
    ...(live.outcomes === false ? [] : [outcome]),
    failures,
    ...overLimit("slow_trial_rate", "duration_ms"),
    ...overLimit("costly_trial_rate", "cost_usd"),
  ];
}

function p95(grades: readonly Grade[], measure: "duration_ms" | "cost_usd"): number {
  const observed = observations(grades.filter(({ measures }) => measures[measure] !== null));
  const values = Float64Array.from(observed, ({ measures }) => measures[measure]!).sort();
  return values[nearestRank(values.length, 0.95) - 1] ?? Infinity;
}

/**
 * One trial for each user or conversation, since their requests are not independent. It is their first, so that
 * later traffic never changes an observation that an earlier decision has counted.
 */
export function observations(grades: readonly Grade[]): Grade[] {
  const startOf = (grade: Grade) => grade.startedAtMs ?? Infinity;
  return Array.from(groupBy(grades, (grade) => grade.live?.group ?? grade).values(), (trials) =>
    trials.reduce((first, grade) => (startOf(grade) < startOf(first) ? grade : first)),
  );
}
