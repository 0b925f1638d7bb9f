import type { TrialResult } from "../model/grade.js";
import type { RegressionCase } from "../model/promotion.js";
import type { Report } from "../model/report.js";
/** What `evaluate` gates. A path is a file, folder, glob or zip. */
export interface EvaluateOptions {
    /** The candidate's results. */
    readonly paths: readonly string[];
    /** One entry for each baseline run, newest first: its path, or its paths. */
    readonly baselines?: readonly (string | readonly string[])[];
    /** The path of a history file: the past runs that it remembers, besides any `baselines`. */
    readonly history?: string;
    /** Called with the text of that history, with the baselines and this run added. It implies `full`. */
    readonly onHistory?: (text: string) => void;
    /** The commit that this run tested, for the history to name it and tell it from others. */
    readonly commit?: string;
    /** Under `statistics.adaptive`, accepts only a full run, as a release needs. */
    readonly full?: boolean;
    /** The confirming second run of the whole suite, under `statistics.confirm`. */
    readonly rerun?: readonly string[];
    /** A config file's path, or the config itself. By default `trajectory-gate.yml`, if there is one. */
    readonly config?: string | Readonly<Record<string, unknown>>;
    /** Turns removed tasks and a changed grader or environment into warnings. */
    readonly acceptChanges?: boolean;
    /** What paths are relative to, here and in the config. By default the working directory. */
    readonly cwd?: string;
    /** The time against which waivers expire. By default the present. */
    readonly now?: Date;
    /** The most threads to grade a large run on. By default 2, or 1 on one core. It never changes the report. */
    readonly threads?: number;
    /** Called for each of the candidate's trials, sorted by task and trial. */
    readonly onTrial?: (trial: TrialResult) => void;
    /** Called with the HTML report. Making it loads the trials that it shows again. */
    readonly onHtml?: (html: string) => void;
    /** Called each time a trial has been graded. */
    readonly onProgress?: () => void;
}
/** What `promote` decides on. A path is a file, folder, glob or zip. */
export interface PromoteOptions extends Pick<EvaluateOptions, "config" | "cwd"> {
    /** The stage that is asked for. */
    readonly stage: string;
    /** The traffic ran in `stage` itself, and `promote` then means that it may stay there. */
    readonly watch?: boolean;
    /** The report on this bundle's evals, or the path of its JSON. */
    readonly release: string | Report;
    /** All of this bundle's traffic since the stage before began. */
    readonly live?: readonly string[];
    /** The traffic of the bundle in service over the same time. */
    readonly control?: readonly string[];
    /** Records of rollback drills. */
    readonly drills?: readonly string[];
    /** The time against which waivers expire, and the release and drills are dated. By default the present. */
    readonly now?: Date;
    /** Called for each live trial that broke a rule. */
    readonly onCase?: (regression: RegressionCase) => void;
}
