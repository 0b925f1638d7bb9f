import type { Grade } from "../model/grade.ts";
import { formatValue } from "../model/numbers.ts";
import type { Layer, Unit } from "../model/report.ts";
import { nearestRank } from "../stats/estimators.ts";
import { observations } from "./observations.ts";
import type { Stage } from "./stage.ts";

/** A bad event whose rate is compared between the canary and the control. */
export interface Signal {
  readonly name: string;
  readonly layer: Layer;
  /** Completes "the share of trials…". */
  readonly label: string;
  /** Null when the trial does not record it. */
  readonly isBad: (grade: Grade) => boolean | null;
  /** What a trace must record. */
  readonly needs: string;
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
    label: "that failed their task",
    isBad: ({ success }) => (success === null ? null : !success),
    needs: "`success` or `reward`",
    setting: "outcomes",
    demanded: live.outcomes === true,
  };
  const failures: Signal = {
    name: "unrecovered_failure_rate",
    layer: "recovery",
    label: "with a failed call that was not recovered",
    isBad: ({ measures, failures: failed }) =>
      measures.recoverable_failures === null ? null : failed.some(({ result }) => result !== "recovered"),
    needs: "tool results",
    demanded: false,
  };
  const overLimit = (name: string, measure: "duration_ms" | "cost_usd", unit: Unit): Signal[] => {
    const setting = `max_${measure}` as const;
    const given = live[setting];
    if (given === false) return [];
    const limit = given ?? HEADROOM * p95(control, measure);
    const isBad = ({ measures: { [measure]: value } }: Grade) => (value === null ? null : value > limit);
    const label = `over ${limit === Infinity ? `a limit on \`${measure}\`` : formatValue(limit, unit)}`;
    const demanded = given !== undefined;
    return [{ name, layer: "efficiency", label, isBad, needs: `\`${measure}\``, setting, demanded }];
  };
  return [
    ...(live.outcomes === false ? [] : [outcome]),
    failures,
    ...overLimit("slow_trial_rate", "duration_ms", "ms"),
    ...overLimit("costly_trial_rate", "cost_usd", "usd"),
  ];
}

function p95(grades: readonly Grade[], measure: "duration_ms" | "cost_usd"): number {
  const observed = observations(grades.filter(({ measures }) => measures[measure] !== null));
  const values = Float64Array.from(observed, ({ measures }) => measures[measure]!).sort();
  return values[nearestRank(values.length, 0.95) - 1] ?? Infinity;
}
