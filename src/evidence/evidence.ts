import { listed } from "../model/text.ts";
import type { Problem } from "../model/trial.ts";
import type { Input } from "./find-files.ts";

/** Where one run's results are. */
export interface RunInput {
  readonly name: string;
  readonly inputs: readonly Input[];
  /** What is already known to be missing, such as an expired artifact. */
  readonly problems?: readonly Problem[];
  /** Whether the run is a baseline. Of a file that holds both sides, the baseline's rows are then read. */
  readonly baseline?: boolean;
}

/** A run on this machine, named after its paths. */
export function localInput(paths: readonly string[]): RunInput {
  return { name: listed(paths.toSorted(), 3), inputs: paths.map((path) => ({ path })) };
}

/** The owner of one run's results. Keep it until the last trial has been loaded, and then `close` it. */
export class Evidence {
  readonly input: RunInput;
  readonly cwd: string;

  constructor(input: RunInput, cwd: string) {
    this.input = input;
    this.cwd = cwd;
  }

  close(): void {}
}
