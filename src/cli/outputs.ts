// Before it grades anything, a command exits 3 if an output would replace one of these, under any spelling or link:
// - a file that the command line names, the config, or a file that the config names;
// - a file within a named folder, glob or bundle component;
// - any other file that holds results, even damaged ones. In `check --trials results/*`, the shell gives the first
//   result file to the option.
//
// In the last two cases, an empty file or an earlier output of the same kind is replaced, so `check results --json
// results/report.json` can be run again. A shard or a file of regression cases that is among the inputs is never
// replaced, because it is read as results. A history is replaced only by a history that keeps its runs.
import { realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { withEvidence } from "../evaluate.ts";
import { localInput } from "../evidence/evidence.ts";
import { findFiles } from "../evidence/find-files.ts";
import { gradeRun } from "../grade/grade-run.ts";
import { matchesGlobs } from "../io/digest.ts";
import { fileIdentity, type Output, STANDARD_OUTPUT, streamOf, writeOutputs } from "../io/output.ts";
import { statOf } from "../io/stat.ts";
import { GateError, overwriteError } from "../model/error.ts";
import type { Checkout } from "../pipeline/checkout.ts";
import { headOf } from "./file-head.ts";
import { holdsHistory } from "./stored-history.ts";

/** How each kind of output begins, which tells an earlier one from a user's file. */
const BEGINNINGS = {
  report: /^\{\s*"version": ?\d+,\s*"verdict":/,
  promotion: /^\{\s*"decision":/,
  trials: /^\{"suite":.*"verdict":"\w+","findings":\[/,
  markdown: /^### /,
  html: /^<!doctype html>/,
  junit: /^<\?xml.*\s<testsuites name="trajectory-gate"/,
  bundle: /^\{\s*"version": ?\d+,\s*"components": ?\{/,
  shard: /^\{"trajectory_gate_shard":/,
  history: /^\{"trajectory_gate_history":/,
  cases: /^\{"task_id":.*"broke":\[/,
  scores: /^\{("(suite|task_id|trial|trace_id)":("([^"\\]|\\.)*"|\d+),)+"scores":\{.*\},"graders":\{/,
  review: /^\ufeff?"?suite"?,"?task_id"?,"?trial"?,"?trace_id"?,"?review"?,/,
} as const;

type Kind = keyof typeof BEGINNINGS;

/** The files that a command was asked to write. */
type Targets = { readonly [kind in Kind]?: string | undefined };

/** A command that finds an earlier one of these among its inputs reads it as results. */
const READ_AS_RESULTS: ReadonlySet<Kind> = new Set(["shard", "cases"]);

/** What a command reads. */
interface Inputs {
  readonly checkout: Checkout;
  /** Files, folders and globs of results. */
  readonly paths: readonly string[];
  /** Files that are never replaced, whatever they hold. By default, those that `paths` names one by one. */
  readonly files?: readonly string[];
}

/**
 * Refuses an output that would replace an input or any other results. Call it before grading: results can take
 * hours to make, and in `check --trials results/*` the shell hands the first of them to the option.
 */
export async function refuseToOverwrite(targets: Targets, inputs: Inputs): Promise<void> {
  const given = (Object.entries(targets) as [Kind, string | undefined][]).flatMap(([kind, target]) =>
    target === undefined || statOf(target)?.isCharacterDevice() ? [] : [{ kind, target }],
  );
  const places = given.map(({ target }) => (streamOf(target) ? target : fileIdentity(target)));
  if (new Set(places).size < places.length)
    throw new GateError("usage", "Two outputs go to one place. Give each its own.");

  const read = new Set(
    [...inputs.checkout.configFiles, ...(inputs.files ?? inputs.paths)].map((file) => fileIdentity(file)),
  );
  for (const { kind, target } of given) {
    const stats = target === STANDARD_OUTPUT ? undefined : statOf(target);
    if (!stats?.isFile()) continue;
    if (read.has(fileIdentity(target))) throw overwriteError(target);
    // An empty file has nothing to lose, and a stream is only added to.
    if (stats.size === 0n || streamOf(target)) continue;
    if (holdsHistory(target)) {
      if (kind === "history") continue;
      const message =
        "this holds a history, and would be overwritten. Name a file of its own after the option. Only `--history-out` adds to a history.";
      throw new GateError("usage", message, { file: target });
    }
    const head = headOf(target);
    const isEarlierOutput = BEGINNINGS[kind].test(head);
    if (isEarlierOutput && !READ_AS_RESULTS.has(kind)) continue;
    if (await isAmongInputs(target, inputs)) throw overwriteError(target);
    if (!isEarlierOutput && (await holdsResults(target, head, inputs.checkout))) {
      const message =
        "this holds results, and would be overwritten. Name a file of its own after the option, or delete this one first.";
      throw new GateError("usage", message, { file: target });
    }
  }
}

async function isAmongInputs(target: string, { checkout: { config, cwd }, paths }: Inputs): Promise<boolean> {
  const identity = fileIdentity(target);
  for (const path of paths) {
    const { files } = await findFiles({ path }, cwd);
    if (files.some((file) => fileIdentity(file.path) === identity)) return true;
  }
  const spellings = [resolve(target), realpathSync(target)].map((path) => relative(cwd, path).replaceAll(sep, "/"));
  return Object.values(config.bundle.components).some(
    ({ files }) => files && spellings.some((path) => matchesGlobs(files)(path)),
  );
}

/** Results that are damaged, or compressed in a way that we do not read, count too. A few plain words do not. */
async function holdsResults(file: string, head: string, { config, cwd }: Checkout): Promise<boolean> {
  const run = await withEvidence(cwd, (open) => gradeRun(open(localInput([file])), config));
  return run.files.length > 0 || (run.ignored.length === 0 && /[",\ufffd]/.test(head));
}

/** Writes the outputs that were asked for. Each is made only if it was. */
export function writeTargets<Asked extends Targets>(
  targets: Asked,
  content: { readonly [kind in keyof Asked]: () => Iterable<string> },
): Promise<void> {
  const outputs = (Object.keys(targets) as (keyof Asked & Kind)[]).flatMap((kind): Output[] => {
    const target = targets[kind];
    return target === undefined ? [] : [{ target, pieces: content[kind]() }];
  });
  return writeOutputs(outputs);
}

/** Prints the readable report, on standard error when an output has taken standard output. */
export function printReport(targets: Targets, render: (options: { colour: boolean }) => string): void {
  const stream = Object.values(targets).includes(STANDARD_OUTPUT) ? process.stderr : process.stdout;
  stream.write(render({ colour: stream.isTTY && stream.hasColors() }));
}
