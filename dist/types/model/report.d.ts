import type { Bundle, Component } from "./bundle.js";
import type { Diagnosis } from "./diagnosis.js";
import type { Location } from "./error.js";
export type Verdict = "pass" | "fail" | "inconclusive";
/** Only `fail` and `inconclusive` block. */
export type Status = Verdict | "warn" | "skipped";
export declare const LAYERS: readonly ["evidence", "policy", "success", "recovery", "efficiency"];
export type Layer = (typeof LAYERS)[number];
export type Unit = "rate" | "count" | "usd" | "ms" | "tokens" | "calls" | "turns" | "points" | "score";
export declare const CATEGORIES: readonly ["planning", "tool_correctness", "authority", "state_integrity", "recovery"];
/** The kind of fault behind a finding, for diagnosis. */
export type Category = (typeof CATEGORIES)[number];
/** A report names this many of a list, and counts the rest. */
export declare const MOST_ITEMS = 200;
export type CheckName = Pick<Check, "slice" | "name" | "kind">;
/** One question that the gate asked. In `reason`, `action` and `items`, users' text stands in code spans. */
export interface Check {
    readonly layer: Layer;
    /** Null when the check is about the whole run. */
    readonly slice: string | null;
    /** A metric, a rule, or an evidence check such as `coverage`. */
    readonly name: string;
    /** What was found, as a word for programs. Older reports lack it, and `summary`, `trials` and `tasks`. */
    readonly kind?: string;
    readonly status: Status;
    readonly reason: string;
    /** The reason as the headline would give it. Checks that block have one, and so do warnings of a drop. */
    readonly summary?: string;
    /** The check that has the same cause. A report words the two as one finding. */
    readonly follows?: CheckName;
    /** What to do next. Every check that blocks has one. */
    readonly action?: string;
    /** The files, tasks or trials concerned. Long lists are cut, and `reason` has the full count. */
    readonly items?: readonly string[];
    /** When each of `items` names a trial: those trials, in the same order. */
    readonly trials?: readonly TrialName[];
    /** Likewise for tasks, as `suite/task_id`. */
    readonly tasks?: readonly string[];
    /** Where the config sets this rule or threshold. */
    readonly location?: Location;
    readonly threshold?: Threshold;
    readonly comparison?: Comparison;
}
export interface Threshold {
    readonly kind: "min" | "max" | "max_drop" | "max_increase";
    readonly value: number;
    /** Whether `value` is a share of the baseline's value. */
    readonly relative: boolean;
}
/** Whether a threshold is on the change from the baseline, and not on the level. */
export declare function limitsChange({ kind }: Threshold): boolean;
/** A metric on the tasks that candidate and baseline both ran. */
export interface Comparison {
    readonly finding: "significant-drop" | "too-few-tasks" | "suspect" | "large-drop" | "underpowered" | "not-shown-non-inferior" | "improved" | "no-regression";
    readonly tasks: number;
    readonly baseline: number;
    readonly candidate: number;
    /** Candidate minus baseline. */
    readonly change: number;
    /** One-sided 95% bounds on the change; null where the sample cannot bound it. */
    readonly interval: readonly [number | null, number | null];
    /** One-sided, in the direction that the threshold forbids. */
    readonly p: number;
    /** This check's share of `statistics.alpha`. */
    readonly alpha: number;
    /** The smallest true change that this check catches four times in five. */
    readonly detectable?: number;
}
export interface MetricValue {
    /** Null when the evidence cannot supply it. */
    readonly value: number | null;
    readonly numerator: number | null;
    readonly denominator: number | null;
    readonly unit: Unit;
}
export interface SliceSide {
    readonly tasks: number;
    readonly trials: number;
    readonly metrics: Readonly<Record<string, MetricValue>>;
}
export interface SliceReport {
    readonly critical: boolean;
    readonly candidate: SliceSide;
    readonly baseline: SliceSide | null;
}
export interface TrialName {
    readonly suite: string | null;
    readonly task_id: string;
    readonly trial: number;
}
export declare function trialName(trial: {
    suite: string | null;
    taskId: string;
    trial: number;
}): TrialName;
/** What a rule saw in one trial. */
export interface Finding {
    readonly rule: string;
    readonly status: "fail" | "warn" | "inconclusive";
    /** Null when the finding is about the whole trial. */
    readonly step: number | null;
    readonly message: string;
}
/** A redacted, shortened step, shown beside a finding. */
export interface ExcerptLine {
    readonly step: number;
    readonly text: string;
}
export interface Example extends TrialName, Finding {
    readonly source: Location;
    readonly excerpt: readonly ExcerptLine[];
}
/** Counts are of the candidate's trials. */
export interface RuleReport {
    readonly layer: Layer;
    readonly category: Category;
    /** Trials with a step of the selected tool, class or role. */
    readonly applied: number;
    readonly violations: number;
    readonly corrupt_successes: number;
    readonly inconclusive: number;
    readonly waived: number;
    /** Violations in the newest baseline run, graded under the same config. */
    readonly baseline_violations: number | null;
    readonly examples: readonly Example[];
}
export interface BundleChange {
    readonly component: string;
    /** The suites in which it changed, or none when it changed in all of them. */
    readonly suites: readonly string[];
    readonly baseline: Component | null;
    readonly candidate: Component | null;
}
/** How many of a run's trials did each thing that a canary with no control is held to. */
export interface RunBehaviour {
    /** Those whose calls were recorded. */
    readonly trials: number;
    readonly no_call: number;
    readonly hands_over: number;
    /** Those that gave the commonest reply. Null when no reply is recorded. */
    readonly same_reply: number | null;
    readonly apologises: number;
    /** For each tool, those that called it, and those that called it before any other. */
    readonly tools: readonly {
        readonly tool: string;
        readonly trials: number;
        readonly first: number;
    }[];
    /** For each stage, those that made a call which it forbids. */
    readonly forbidden: readonly {
        readonly stage: string;
        readonly trials: number;
    }[];
}
export interface RunReport {
    /** What the run is called: its paths, or its workflow run. */
    readonly name: string;
    /** Of the trials, whatever their order, files or format. */
    readonly digest: string;
    readonly trials: number;
    /** When its earliest trial began, in ISO 8601. Null when no trial records that. */
    readonly started_at: string | null;
    /** The share of its trials that ended with no reply. Only under a config with `stages`, where replies are recorded. */
    readonly no_reply_rate?: number;
    /** Only under a config with `stages`. */
    readonly behaviour?: RunBehaviour;
    /** The components that all suites share. */
    readonly bundle: Bundle;
    /** Covers every suite's bundle. Null when no component is known. */
    readonly bundle_digest: string | null;
    readonly suite_bundles: readonly {
        readonly suite: string | null;
        readonly bundle: Bundle;
    }[];
    readonly files: readonly {
        readonly file: string;
        readonly format: string;
        readonly trials: number;
    }[];
    readonly ignored: readonly string[];
}
/** Task names, as `suite/task_id`. */
export interface TaskChanges {
    /** A valid success in every baseline trial and in no candidate trial. */
    readonly broken: readonly string[];
    readonly fixed: readonly string[];
    /** Both valid successes and failures among the candidate's trials. */
    readonly flaky: readonly string[];
    readonly added: readonly string[];
    readonly removed: readonly string[];
    readonly edited: readonly string[];
}
/** Failed trials that went wrong in the same way. Each failed trial of either side is in one cluster. */
export interface Cluster {
    readonly mode: string;
    readonly trials: number;
    readonly baseline_trials: number | null;
    /** The first few. */
    readonly tasks: readonly string[];
}
/** A task whose results point at a fault in the eval itself. */
export interface Suspect {
    readonly task: string;
    readonly kind: "never-passes" | "grader-disagrees" | "always-corrupt" | "right-path-failed";
    readonly reason: string;
}
/** The base branch's past runs, on the candidate's tasks. */
export interface HistoryReport {
    /** Oldest first, without the candidate. */
    readonly runs: readonly {
        readonly id: string;
        readonly commit: string | null;
        readonly started_at: string | null;
        readonly trials: number;
        readonly valid_success_rate: number;
        readonly cost_per_valid_success: number | null;
        /** Whether it is part of the level that the candidate is held to. */
        readonly compared: boolean;
    }[];
    /** Up to 1,000, those that fail now first. The counts are in the order of `runs`, and 0 where a run lacks the task. */
    readonly tasks: readonly {
        readonly task: string;
        readonly passed: readonly number[];
        readonly trials: readonly number[];
    }[];
}
/** What an adaptive run has cost so far. */
export interface Spending {
    readonly trials: number;
    /** The trials of a full run. */
    readonly budget: number;
    readonly rounds: number;
    readonly full: boolean;
    /** Null unless every trial records its cost. */
    readonly cost_usd: number | null;
    readonly saved_usd: number | null;
    /** A violation in this share of trials goes unseen in so many trials one time in twenty. */
    readonly unseen_violation_rate: number;
}
export interface Report extends Diagnosis {
    readonly version: 1;
    readonly verdict: Verdict;
    /** The verdict and its main reason, in one sentence. */
    readonly headline: string;
    /** The worst status in each layer. */
    readonly layers: Readonly<Record<Layer, Status>>;
    readonly checks: readonly Check[];
    readonly rules: Readonly<Record<string, RuleReport>>;
    readonly slices: Readonly<Record<string, SliceReport>>;
    readonly candidate: RunReport;
    /** The baseline runs that were used, newest first. */
    readonly baselines: readonly RunReport[];
    readonly bundle_changes: readonly BundleChange[];
    readonly tasks: TaskChanges;
    readonly clusters: readonly Cluster[];
    readonly suspects: readonly Suspect[];
    /** "Right answer, weak path": valid successes with a low path score, worst first. */
    readonly weak_paths: readonly (TrialName & {
        readonly path_score: number;
        readonly reason: string;
    })[];
    /** Whether `statistics.confirm` asks for one more run of the whole suite. */
    readonly rerun: boolean;
    /** The trials to run now, under `statistics.adaptive`. Empty once the verdict is final. */
    readonly next: readonly TrialName[];
    /** Only under `statistics.adaptive`. */
    readonly spending?: Spending;
    /** Only where there are past runs. */
    readonly history?: HistoryReport;
    /** Facts that a reader should know and that are no check: which baseline, what was accepted. */
    readonly notes: readonly string[];
    /** The shell commands that give this report again. */
    readonly reproduce: readonly string[];
    readonly config: {
        readonly file: string | null;
        readonly digest: string;
    };
}
/** Sorts statuses worst first. */
export declare function compareStatus(a: Status, b: Status): number;
export declare function worstStatus(checks: readonly {
    readonly status: Status;
}[]): Status;
export declare function blocks({ status }: {
    readonly status: Status;
}): boolean;
/** Exit codes of the CLI and the Action. */
export declare const EXIT_CODES: {
    readonly pass: 0;
    readonly fail: 1;
    readonly inconclusive: 2;
    readonly error: 3;
};
