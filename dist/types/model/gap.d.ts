/** Steps that are known to be missing from a trajectory. */
export interface Gap {
    /** Completes "The trajectory is incomplete: …". */
    readonly reason: string;
    /** The positions, as in a step's `start`, between which they began. Each is infinite where the record sets no bound. */
    readonly from: number;
    readonly to: number;
}
/** With no bounds, the steps could be missing anywhere. */
export declare function gapFor(reason: string | undefined, from?: number, to?: number): Gap | undefined;
/** One gap that spans both, under the first one's reason. */
export declare function joinGaps(first: Gap | undefined, second: Gap | undefined): Gap | undefined;
/** Whether a missing step could have begun after one position and ended before another. */
export declare function mayHideStep(gap: Gap | undefined, after: number, before: number): boolean;
