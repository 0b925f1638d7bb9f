import type { Step, Trial } from "./trial.js";
/** What the config expects of a grader's scores. */
export interface Expected {
    readonly version?: string;
    /** The least number that passes. */
    readonly threshold?: number;
    /** A local grader's selector. */
    readonly steps?: readonly {
        readonly where?: string;
    }[];
}
/** What a grader's score of a trial comes to. Only `pass` and `fail` are verdicts. */
export type MarkStatus = "pass" | "fail" | "unknown" | "missing" | "no-threshold" | "other-version" | "other-trajectory";
/** What is kept of one grader's score. */
export interface Mark {
    readonly status: MarkStatus;
    readonly version: string | undefined;
    /** Why `judge` got no verdict. */
    readonly cause: string | undefined;
    /** For each bias probe that was tried, whether it changed the verdict. */
    readonly flips: Readonly<Record<string, boolean>> | undefined;
}
export type Review = "approved" | "rejected";
/** What graders and reviewers said of a trial. */
export interface Assessment {
    readonly marks: Readonly<Record<string, Mark>>;
    readonly review: Review | undefined;
}
/** The fields of the `steps` form that a grader is shown, by when the agent could know them. */
export declare const SHOWN_FIELDS: {
    readonly atStart: readonly ["name", "to", "approval_id", "idempotency_key", "principal", "scope"];
    readonly atEnd: readonly ["status", "approver", "expires_at", "authorization", "error"];
    readonly inHindsight: readonly ["side_effect"];
};
export declare function recordedFields({ recorded }: Step, names: readonly string[]): Record<string, unknown>;
/** How a trial ended, as an ex post grader is told. */
export declare function outcomeOf({ success, details }: Trial): {
    success: boolean | null;
    terminal_state: unknown;
    stop_reason: unknown;
};
/**
 * Ties a score or a review to what was seen, since every run has the same task ids and trial numbers.
 * `selector` is a local grader's. Without one the key covers the outcome too.
 */
export declare function trajectoryKey(trial: Trial, selector?: Expected["steps"]): string | undefined;
/**
 * Ties a local score to the other scores, the review and the times that its `where` reads. Undefined when it reads none.
 * It is stored beside the trajectory's key, so that a score which was written without it stays valid.
 */
export declare function selectionKey(trial: Trial, grader: string, selector: Expected["steps"]): string | undefined;
/** What a record says under `graders.<name>`, beside the score. */
export declare function notesOf({ details }: Trial, grader: string): Readonly<Record<string, unknown>>;
/** A person's yes or no, however it is spelt. Undefined for anything else. */
export declare function yesOrNo(value: unknown): boolean | undefined;
/** Undefined while a review is pending, and when it was of another run. */
export declare function reviewOf(trial: Trial): Review | undefined;
export declare function markOf(trial: Trial, grader: string, expected?: Expected): Mark;
/** Undefined for the usual trial, which no grader of the config and no reviewer has seen. */
export declare function assessmentOf(trial: Trial, graders: Readonly<Record<string, Expected>> | undefined): Assessment | undefined;
/** Each grader's version is a component of the bundle, beside the harness's own `grader`. */
export declare function graderComponent(grader: string): string;
