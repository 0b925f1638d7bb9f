import type { TrialResult } from "../model/grade.ts";

/** What `evaluate` gates. A path is a file, folder, glob or zip. */
export interface EvaluateOptions {
  /** The candidate's results. */
  readonly paths: readonly string[];
  /** One entry for each baseline run, newest first: its path, or its paths. */
  readonly baselines?: readonly (string | readonly string[])[];
  /** The confirming second run of the whole suite, under `statistics.confirm`. */
  readonly rerun?: readonly string[];
  /** A config file's path, or the config itself. By default `trajectory-gate.yml`, if there is one. */
  readonly config?: string | Readonly<Record<string, unknown>>;
  /** Turns removed tasks and a changed grader or environment into warnings. */
  readonly acceptChanges?: boolean;
  /** What paths are relative to, here and in the config. By default the working directory. */
  readonly cwd?: string;
  /** The time at which waivers are judged. By default the present. */
  readonly now?: Date;
  /** The most threads to grade a large run on. By default one for each core, up to 4. It never changes the report. */
  readonly threads?: number;
  /** Called for each of the candidate's trials, sorted by task and trial. */
  readonly onTrial?: (trial: TrialResult) => void;
  /** Called with the HTML report. Making it reads the results a second time. */
  readonly onHtml?: (html: string) => void;
  /** Called each time a trial has been graded. */
  readonly onProgress?: () => void;
}
