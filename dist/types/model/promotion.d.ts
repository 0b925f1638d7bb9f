import type { Bundle } from "./bundle.js";
import type { Location } from "./error.js";
import type { Report, Status, TrialName, Verdict } from "./report.js";
export type Decision = "promote" | "hold" | "rollback";
/** A rollback is never 1, which a crash also gives. */
export declare const DECISION_EXIT_CODES: Readonly<Record<Decision, number>>;
export interface BadCount {
    readonly bad: number;
    readonly n: number;
}
/** One kind of bad event, or one score, in one slice, in the canary and in the control. */
export interface CanaryComparison {
    readonly slice: string;
    readonly name: string;
    readonly status: Status;
    /** Each of `n` users or conversations counts once, and `bad` adds up the share of each one's trials that were bad. */
    readonly canary: BadCount;
    readonly control: BadCount;
    /** The same, counted in trials. */
    readonly trials: {
        readonly canary: BadCount;
        readonly control: BadCount;
    };
    /** For a score: a trial counts as 0 at `best`, and as 1 at `worst`. */
    readonly scale?: {
        readonly best: number;
        readonly worst: number;
    };
    /** When only the canary's newest trials are compared: how many. */
    readonly newest?: number;
    readonly margin: number;
    /** Bounds on the canary's rate less the control's, valid however often they are looked at. */
    readonly interval: readonly [number, number] | null;
    /** About how many more of the canary's users would decide. Null when it is decided, or cannot be told. */
    readonly more_trials: number | null;
}
/** A write that may or may not have happened. */
export interface UnknownEffect extends TrialName {
    readonly trace_id: string | null;
    readonly source: Location;
    readonly step: number;
    readonly tool: string;
    /** The call and its answer, redacted. */
    readonly text: string;
}
export interface RollbackTarget {
    /** What serves the control; failing that, what the release was compared with. */
    readonly source: "control" | "baseline";
    readonly bundle: Bundle;
    readonly bundle_digest: string;
    /** The hard rules that the canary broke and that the control breaks too, in `violations` of its `trials`. */
    readonly also_breaks: readonly {
        readonly rule: string;
        readonly violations: number;
        readonly trials: number;
    }[];
}
/** A report on live traffic, with the control as its baseline, and the decision that follows. */
export interface PromotionReport extends Report {
    /** `promote` for a verdict of pass, `hold` for inconclusive and `rollback` for fail. */
    readonly decision: Decision;
    /** The stage that was asked for. */
    readonly stage: string;
    /** The stage that the live traffic ran in. Null for the first stage, and `stage` itself when that is watched. */
    readonly from_stage: string | null;
    /** Null when no report of it could be read. */
    readonly release: {
        readonly name: string;
        readonly verdict: Verdict;
        readonly bundle: Bundle;
        readonly bundle_digest: string | null;
    } | null;
    readonly canary: readonly CanaryComparison[];
    /** Null unless the decision is `rollback` and the evidence names another bundle. */
    readonly rollback_to: RollbackTarget | null;
    /** All of them, for someone to reconcile. */
    readonly unknown_effects: readonly UnknownEffect[];
}
/** A redacted trial in the native format, to add to the regression suite. */
export interface RegressionCase {
    readonly task_id: string;
    readonly broke: readonly string[];
    readonly [field: string]: unknown;
}
