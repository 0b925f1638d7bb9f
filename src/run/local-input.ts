import { listed } from "../model/text.ts";
import type { RunInput } from "./grade-run.ts";

/** A run on this machine, named after its paths. */
export function localInput(paths: readonly string[]): RunInput {
  return { name: listed(paths.toSorted(), 3), inputs: paths.map((path) => ({ path })) };
}
