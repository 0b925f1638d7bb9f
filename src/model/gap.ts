/** Steps that are known to be missing from a trajectory. */
export interface Gap {
  /** Completes "The trajectory is incomplete: …". */
  readonly reason: string;
  /** The positions, as in a step's `start`, between which they began. Each is infinite where the record sets no bound. */
  readonly from: number;
  readonly to: number;
}

/** With no bounds, the steps could be missing anywhere. */
export function gapFor(reason: string | undefined, from = -Infinity, to = Infinity): Gap | undefined {
  return reason === undefined ? undefined : { reason, from, to };
}

/** One gap that spans both, under the first one's reason. */
export function joinGaps(first: Gap | undefined, second: Gap | undefined): Gap | undefined {
  if (!first || !second) return first ?? second;
  return { reason: first.reason, from: Math.min(first.from, second.from), to: Math.max(first.to, second.to) };
}

/** Whether a missing step could have begun after one position and ended before another. */
export function mayHideStep(gap: Gap | undefined, after: number, before: number): boolean {
  return gap !== undefined && gap.to > after && gap.from < before && after < before;
}
