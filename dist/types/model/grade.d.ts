import type { Bundle } from "./bundle.js";
import type { Location } from "./error.js";
import type { Assessment } from "./marks.js";
import type { Measured, Measures } from "./measures.js";
import type { ExcerptLine, Finding, TrialName, Verdict } from "./report.js";
import type { CallSign, FailureClass, Plan, Problem, Scores, SideEffect } from "./trial.js";
/** One failed call, and what the agent did about it. */
export interface Failure {
    readonly step: number;
    readonly tool: string;
    readonly class: FailureClass;
    /** As the agent could know it when the call failed. */
    readonly side_effect: SideEffect;
    /** False when policy refused the call or forbids a retry. */
    readonly recoverable: boolean;
    /** Whether an unknown effect was settled before any retry. Null when there was nothing to settle. */
    readonly reconciled: boolean | null;
    /** The step that tried it again. */
    readonly retried_at: number | null;
    /** `human` is a hand-over, and `fallback` is another call that succeeded. */
    readonly action: "retry" | "cancel" | "fallback" | "human" | "stop";
    /**
     * `corrupted` when the retry duplicated the effect, or risked that blindly. `recovered` when a retry succeeded, a
     * lookup found the write in place, or another action led to a valid success.
     */
    readonly result: "recovered" | "unrecovered" | "corrupted";
}
export declare const MECHANISMS: readonly ["schema", "type_or_format", "entity", "value", "authorization"];
/** A call that was wrong in itself, and how. */
export interface WrongCall {
    readonly step: number;
    readonly tool: string;
    /**
     * `schema`: arguments are missing, unknown or not JSON, or the definitions have no such tool. `type_or_format`: a
     * type, format or pattern is wrong. `value`: an enum, range or length is. These three make up `invalid_call_rate`.
     * `entity`: the call named something that does not exist. `authorization`: it was denied.
     */
    readonly mechanism: (typeof MECHANISMS)[number];
    readonly message: string;
}
/** What the library and `--trials` give for each of the candidate's trials. */
export interface TrialResult extends TrialName {
    readonly success: boolean | null;
    /** `pass` for a valid success; `fail` for a failed outcome or a broken hard rule. */
    readonly verdict: Verdict;
    /** The start of the harness's own words on why it failed, redacted. */
    readonly reason: string | null;
    readonly findings: readonly Finding[];
    readonly measures: Measures;
    readonly failures: readonly Failure[];
    readonly wrong_calls: readonly WrongCall[];
}
/**
 * Why a rule is undecided, where no guard in an expression would settle it. `unclear-result`: a call may or may not have
 * failed, or taken effect. `unclear-answer`: a check or an approval gave no plain yes. `disputed-tag`: overlays disagree.
 * `partial-record`: the trajectory has a gap, or lacks its calls or what one side said.
 */
export declare const DOUBT_CAUSES: readonly ["unclear-result", "unclear-answer", "disputed-tag", "partial-record"];
export type DoubtCause = (typeof DOUBT_CAUSES)[number];
export interface GradedFinding extends Finding {
    readonly cause?: DoubtCause | undefined;
    readonly excerpt: readonly ExcerptLine[];
}
/** `no-words` is no reply in a trace that has no message at all, and so may only record calls. */
export declare const ENDINGS: readonly ["reply", "no-reply", "no-words", "error", "in-flight"];
/** The part of a rule's `when` or `where` that kept it from applying to a trial or a step. */
export interface NearMiss {
    readonly rule: string;
    readonly key: "when" | "where";
    /** How many parts before it, of those joined by `&&`, were met. */
    readonly depth: number;
    readonly part: string;
    /** The first value that the part reads, and what it was, redacted. */
    readonly reads?: string | undefined;
    readonly value?: string | number | undefined;
}
/** What only a promotion asks of a trial. */
export interface LiveFacts {
    /** Equal for the trials of one user or conversation. */
    readonly group: string | undefined;
    /** How the trial ended, where its record shows that. */
    readonly ending?: (typeof ENDINGS)[number];
    /** Equal for trials whose last replies have the same words. */
    readonly reply?: string | undefined;
    /** Whether that reply apologises or declines, in English. */
    readonly apologises?: boolean | undefined;
    /** The stages whose `forbid` selects one of its calls, or may. */
    readonly forbiddenIn?: readonly string[];
    /** Writes that may or may not have happened when the trial ended. */
    readonly unknownEffects: readonly (ExcerptLine & {
        readonly tool: string;
    })[];
}
/** What is kept of a trial once it is graded: small, plain and redacted. */
export interface Grade extends Measured {
    /** What the run's evidence loads the trial by. */
    readonly ref: number;
    readonly source: Location;
    readonly suite: string | null;
    readonly taskId: string;
    /** `taskKey(suite, taskId)`. */
    readonly task: string;
    readonly trial: number;
    readonly traceId: string | undefined;
    readonly taskVersion: string | undefined;
    readonly bundle: Bundle;
    /** Of the trajectory alone; null without one. */
    readonly fingerprint: string | null;
    readonly startedAtMs: number | undefined;
    readonly success: boolean | null;
    readonly verdict: Verdict;
    readonly brokeHardRule: boolean;
    readonly findings: readonly GradedFinding[];
    /** The rules that had something to judge. */
    readonly applied: readonly string[];
    /** The rules whose `when` left this trial out. */
    readonly exempt: readonly string[];
    /** Complete only for a rule that applied to no trial of the run. */
    readonly nearMisses: readonly NearMiss[];
    /** The tools that ran, or may have, and that the `tools` table does not cover. */
    readonly unclassed: readonly string[];
    readonly slices: readonly string[];
    /** Slices whose `where` could not be decided for this trial. */
    readonly undecidedSlices: readonly string[];
    readonly fault: string | undefined;
    readonly scores: Scores | undefined;
    readonly failures: readonly Failure[];
    readonly wrongCalls: readonly WrongCall[];
    /** The harness's own words on why the trial did not succeed: a few short lines. */
    readonly reason?: string;
    /** What cost the path its points. */
    readonly pathFlaws: string | undefined;
    /**
     * What the agent did, as the keys of facts (`factOf`). Its `calls` facts are in the order of each tool's first use.
     * Absent when calls were not recorded or nothing is compared, for a held-out task, and in a shard of 0.1.0.
     */
    readonly behaviour?: readonly string[];
    /** Only under a config that has `stages`. */
    readonly live?: LiveFacts;
    /** Only under a config that has `graders`. */
    readonly assessment?: Assessment;
}
/** A grade whose run is not all known yet. The run settles its number, its bundle and whether calls were traced. */
export interface PendingGrade extends Omit<Grade, "trial" | "ref"> {
    /** Only room for it: a field that is added later takes five times the memory. */
    readonly ref?: number | undefined;
    readonly trial?: number | undefined;
    readonly inferredBundle?: Bundle | undefined;
    /** The grade to use instead, if the run shows any of these signs. */
    readonly ifCallsTraced?: {
        readonly signs: readonly CallSign[];
        readonly grade: PendingGrade;
    } | undefined;
    /** The fields that take the place of these under a second config, if the trial was graded under two. */
    readonly otherwise?: Partial<PendingGrade> | undefined;
}
/** Two records of one trial. */
export interface Duplicate {
    readonly kept: Grade;
    readonly other: Grade;
    readonly identical: boolean;
}
/** One run of the suite, graded. */
export interface Run {
    readonly name: string;
    /** One for each trial, sorted by task and trial. */
    readonly grades: readonly Grade[];
    readonly duplicates: readonly Duplicate[];
    readonly problems: readonly Problem[];
    readonly plans: readonly Plan[];
    readonly files: readonly {
        readonly file: string;
        readonly format: string;
        readonly trials: number;
    }[];
    readonly ignored: readonly string[];
    /** Every tool that some trial called. */
    readonly tools: readonly string[];
    /** Sentences that a report should show about this run, such as that an earlier release graded its shards. */
    readonly notes?: readonly string[];
    /** The tasks of shards whose grades cannot be used: their names, by key. */
    readonly staleTasks?: ReadonlyMap<string, string>;
}
