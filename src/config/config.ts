import type { Location } from "../model/error.ts";
import type { Trial } from "../model/trial.ts";
import type { Sections } from "./schema.ts";

/** A JSON Schema for each tool's arguments, by tool name. */
export type ToolSchemas = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** A trial with a known right answer, against which a grader is calibrated. */
export interface Label {
  readonly trial: Trial;
  readonly passes: boolean;
  /** As far as the label's own suite and tags tell. */
  readonly slices: readonly string[];
}

/** What the files of one grader hold. */
export interface GraderFiles {
  /** Empty for a grader that the harness runs. */
  readonly rubric: string;
  readonly labels: readonly Label[] | undefined;
}

/** The validated sections, together with what the files that they name hold. */
export interface Config extends Sections {
  /** Null for the defaults, or a config given as a value. */
  readonly file: string | null;
  /** Covers the files too, and not comments or layout. */
  readonly digest: string;
  /** What must have run, as `task_id` or `suite/task_id`. */
  readonly taskList: readonly string[] | undefined;
  /** From `tool_definitions`. */
  readonly definitions: ToolSchemas | undefined;
  /** The section's graders, each model grader with its version, and an empty entry for one that only a rule names. */
  readonly graders: Sections["graders"];
  /** By grader. Only when the config has one. */
  readonly graderFiles?: Readonly<Record<string, GraderFiles>>;
  /** Where the config sets something, when it is a file. */
  readonly locate: (path: readonly PropertyKey[]) => Location | undefined;
}

/** The sections alone, without the contents of the files that they name. */
export function sectionsOf(config: Omit<Config, "digest" | "locate"> & Partial<Config>): Sections {
  const { file: _f, digest: _d, locate: _l, taskList: _t, definitions: _n, graderFiles: _g, ...sections } = config;
  return sections;
}
