import type { ToolFactKind, TrialFactKind } from "./behaviour.js";
/** Something that a trial does or does not do. */
export interface Behaviour {
    readonly kind: ToolFactKind | TrialFactKind | "order";
    /** Null when it is about the whole trial. */
    readonly tool: string | null;
    /** For `argument`: `name=value`. */
    readonly argument?: string;
    /** For `order`: the tool whose first call comes after `tool`'s. */
    readonly before?: string;
}
/** One side's trials of the paired tasks. For an order, only those that call both tools. */
export interface BehaviourCounts {
    /** The trials that do it. */
    readonly count: number;
    readonly trials: number;
    /** The valid successes among those that do it, and among the others. */
    readonly successes_with: number;
    readonly successes_without: number;
}
/** Something that the candidate does more or less often than the baseline, by more than chance explains. */
export interface BehaviourChange extends Behaviour {
    /** Such as "Ends on `resume_line`". */
    readonly description: string;
    readonly baseline: BehaviourCounts;
    readonly candidate: BehaviourCounts;
    /** Two-sided, and paired by task. */
    readonly p: number;
    /** How much of a drop in the rate of valid success goes with it, at a cautious estimate. It need not be the cause. */
    readonly associated_drop: number;
    /** Other changes that are in nearly the same trials. */
    readonly also: readonly string[];
}
/** Whether the candidate does it more often than the baseline. */
export declare function grew({ baseline, candidate }: BehaviourChange): boolean;
/** A redacted, shortened step of the baseline's trial, of the candidate's, or of both. */
export interface DivergenceLine {
    readonly side: "both" | "baseline" | "candidate";
    /** Null in a line that stands for steps left out, or says that there are no more. */
    readonly step: number | null;
    readonly text: string;
}
/** Where a failing trial first leaves a passing baseline trial of its task. */
export interface Divergence {
    readonly suite: string | null;
    readonly task_id: string;
    readonly trial: number;
    readonly baseline_trial: number;
    /** The harness's own words on the failure. */
    readonly reason?: string;
    readonly excerpt: readonly DivergenceLine[];
}
/** A line of the harness's reasons, and the failed trials that have it. */
export interface FailureReason {
    readonly reason: string;
    readonly trials: number;
    readonly baseline_trials: number | null;
}
/** Why the candidate differs from the baseline. None of it bears on the verdict. Reports of 0.1.0 lack it. */
export interface Diagnosis {
    /** Most telling first. */
    readonly behaviour_changes: readonly BehaviourChange[];
    /** Null when there is no drop in success to explain, and when a side's trajectories are not at hand, as with shards. */
    readonly divergence: Divergence | null;
    /** Commonest first. */
    readonly failure_reasons: readonly FailureReason[];
}
