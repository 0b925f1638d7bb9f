import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { overwriteError, GateError, messageOf } from "../model/error.ts";

export const STANDARD_OUTPUT = "-";
const BATCH_CHARACTERS = 1 << 20;

/** Writes to a file, making its folder, or to standard output. */
export function writeOutput(target: string, pieces: Iterable<string>): void {
  let descriptor: number | undefined;
  try {
    if (target !== STANDARD_OUTPUT) {
      mkdirSync(dirname(target), { recursive: true });
      descriptor = openSync(target, "w");
    }
    let batch = "";
    const flush = () => {
      if (descriptor === undefined) process.stdout.write(batch);
      else writeFileSync(descriptor, batch);
      batch = "";
    };
    for (const piece of pieces) if ((batch += piece).length > BATCH_CHARACTERS) flush();
    flush();
  } catch (error) {
    throw new GateError("usage", `this cannot be written (${messageOf(error)}). Choose another path.`, {
      file: target,
    });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

type Files = { readonly files: readonly { readonly file: string }[] };

/** What a report says that it read. */
interface Sources {
  readonly candidate: Files;
  readonly baselines: readonly Files[];
  readonly config: { readonly file: string | null };
}

/** `check --trials results/*` is an easy slip, and results can take hours to make. */
export function refuseToOverwrite(targets: readonly string[], report: Sources, paths: readonly string[]): void {
  const read = [report.candidate, ...report.baselines].flatMap((run) => run.files.map(({ file }) => file));
  const inputs = new Set([...paths, ...read, report.config.file ?? ""].map((path) => resolve(path)));
  const clash = targets.find((target) => target !== STANDARD_OUTPUT && inputs.has(resolve(target)));
  if (clash) throw overwriteError(clash);
}

/** The outputs that were asked for. */
export function distinctTargets(...options: (string | undefined)[]): string[] {
  const targets = options.filter((target) => target !== undefined);
  if (new Set(targets).size < targets.length)
    throw new GateError("usage", "Two outputs go to one place. Give each its own.");
  return targets;
}
