import { sep } from "node:path";
import { DEFAULT_CONFIG_FILE } from "../config/load.ts";
import { shellCommand } from "../model/text.ts";

/** More than this, and nobody would paste the command. */
const MOST_PATHS = 20;

interface CheckArguments {
  readonly paths: readonly string[];
  /** The paths of each baseline run. */
  readonly baselines: readonly (readonly string[])[];
  readonly rerun: readonly string[];
  readonly config: string | undefined;
  readonly acceptChanges: boolean;
  readonly history?: string | undefined;
  readonly commit?: string | undefined;
  readonly full?: boolean;
}

/** The command that gives a report again, if there is one. Only the newest baseline can have several paths in `check`. */
export function reproduceCommands(given: CheckArguments): string[] {
  const { paths, baselines, rerun, config, acceptChanges, history, commit, full } = given;
  if (paths.length > MOST_PATHS || baselines.slice(1).some((run) => run.length > 1)) return [];
  const check = [
    ...paths.toSorted().map(asArgument),
    ...baselines.flatMap((run) =>
      run.flatMap((path) => [run.length > 1 ? "--baseline-path" : "--baseline", asArgument(path)]),
    ),
    ...(history === undefined ? [] : ["--history", asArgument(history)]),
    ...(history === undefined || commit === undefined ? [] : ["--commit", commit]),
    ...(full ? ["--full"] : []),
    ...rerun.flatMap((path) => ["--rerun", asArgument(path)]),
    ...(config === undefined || config === DEFAULT_CONFIG_FILE ? [] : ["--config", asArgument(config)]),
    ...(acceptChanges ? ["--accept-changes"] : []),
  ];
  return [shellCommand(["trajectory-gate", "check", ...check])];
}

/** A path that begins with a dash would be read as an option. Forward slashes work on every system. */
function asArgument(path: string): string {
  return (path.startsWith("-") ? `./${path}` : path).replaceAll(sep, "/");
}
