import type { Location } from "../model/error.ts";
import type { Config } from "./schema.ts";

/** A JSON Schema for each tool's arguments, by tool name. */
export type ToolSchemas = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** A config together with the files that it names. */
export interface Policy {
  /** Null for the defaults, or a config given as a value. */
  readonly file: string | null;
  /** Covers the files too, and not comments or layout. */
  readonly digest: string;
  readonly config: Config;
  /** What must have run, as `task_id` or `suite/task_id`. */
  readonly tasks: readonly string[] | undefined;
  /** From `tool_definitions`. */
  readonly definitions: ToolSchemas | undefined;
  /** Where the config sets something, when it is a file. */
  readonly locate: (path: readonly PropertyKey[]) => Location | undefined;
}
