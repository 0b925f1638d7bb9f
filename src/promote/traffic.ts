// Requests of one user are not independent, so each user counts once, with the mean of all their trials. Trials belong
// together by `user`, or else by a tag for the user, the conversation or the session, in that order: `user`, `user_id`,
// `user.id` or `userId`, and likewise for the others. Spans give theirs as `user.id` and `session.id`. A placeholder
// such as `anonymous` or `guest` is no id. So that a shared id cannot hide a fault, the promotion also holds when the
// canary, counted by trial, looks worse by twice the margin, through ids that the control has too.
//
// A trace is *in flight* when its root span has not ended, its `stop_reason` is `running` or `in_progress`, or it has
// no outcome or stop reason and no steps, or a last call with no result. `evidence.min_coverage` allows for such
// traces, unless they broke a rule. One that began in the traffic's last 15 minutes may yet meet a `require`, `follow`
// or `exact_path` rule. An older one has hung, and counts as having given no reply.
import type { Grade } from "../model/grade.ts";
import type { Observation } from "../stats/users.ts";

export const HOUR_MS = 3_600_000;

/** Requests of one user or conversation are not independent. A trial that names neither is a user of its own. */
export function userOf(grade: Grade): unknown {
  return grade.live?.group ?? grade;
}

/** Trials with no time come first. */
export function oldestFirst(grades: readonly Grade[]): Grade[] {
  return grades.toSorted((a, b) => (a.startedAtMs ?? 0) - (b.startedAtMs ?? 0));
}

/** The trials that have a value, in their order. */
export function observe(grades: readonly Grade[], valueOf: (grade: Grade) => number | null): Observation[] {
  const observations: Observation[] = [];
  for (const grade of grades) {
    const value = valueOf(grade);
    if (value !== null) observations.push({ user: userOf(grade), timeMs: grade.startedAtMs, value });
  }
  return observations;
}

/** When some traffic ran. A few wrong clocks do not move it. */
export interface Period {
  readonly fromMs: number;
  readonly toMs: number;
  /** For how long the bulk of the traffic kept coming. */
  readonly hours: number;
  /** How many of the trials have a time. */
  readonly timed: number;
}

/** Undefined when no trial has a time. */
export function periodOf(grades: readonly Grade[]): Period | undefined {
  const times = Float64Array.from(grades.flatMap((grade) => grade.startedAtMs ?? [])).sort();
  if (times.length === 0) return undefined;
  const early = (share: number) => times[Math.floor(share * times.length)]!;
  const late = (share: number) => times[times.length - 1 - Math.floor(share * times.length)]!;
  // The outer twentieth at each end may be only half as dense as the twentieth beside it.
  const fromMs = Math.max(early(0), early(0.05) - 2 * (early(0.1) - early(0.05)));
  const toMs = Math.min(late(0), late(0.05) + 2 * (late(0.05) - late(0.1)));
  const span = toMs - fromMs;

  // A night between two working days counts. A day between two bursts does not.
  const inside = times.filter((time) => time >= fromMs && time <= toMs);
  const pauses = inside.map((time, at) => time - (inside[at - 1] ?? time)).filter((gap) => gap > span / 4);
  const busy = span - pauses.reduce((sum, gap) => sum + gap, 0);
  // Nor does a trickle around one burst.
  const middleHalf = late(0.25) - early(0.25);
  return { fromMs, toMs, hours: Math.min(span, 3 * busy, 6 * middleHalf) / HOUR_MS, timed: times.length };
}

/** Whether a trial ran in a period, or near enough that two exports of one period agree. One with no time may have. */
export function ranDuring({ startedAtMs }: Grade, { fromMs, toMs }: Period): boolean {
  const slack = Math.max(HOUR_MS, (toMs - fromMs) / 20);
  return startedAtMs === undefined || (startedAtMs >= fromMs - slack && startedAtMs <= toMs + slack);
}

/** Tells the trials that were merely exported too soon from those that hung. */
export function justBegun(grades: readonly Grade[]): (grade: Grade) => boolean {
  const sinceMs = (periodOf(grades)?.toMs ?? Infinity) - HOUR_MS / 4;
  return ({ live, startedAtMs = -Infinity }) => live?.ending === "in-flight" && startedAtMs >= sinceMs;
}
