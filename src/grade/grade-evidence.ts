import type { Config } from "../config/config.ts";
import type { Shortcut } from "../formats/define.ts";
import type { BundleFile } from "./assemble.ts";
import { compileGrading } from "./grade-trial.ts";
import { applyOverlays, matchOverlays } from "../evidence/overlays.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { entryOf, unique } from "../model/collections.ts";
import type { Draft, Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import { type Plan, type Problem, taskKey, taskName, type Trial } from "../model/trial.ts";
import { staleShardProblem } from "./grading-digest.ts";
import { ParallelGrading } from "./parallel.ts";
import { argumentChecksOf } from "../config/prepare.ts";
import { type Found, importOptionsOf, readInputs } from "../evidence/read-inputs.ts";

export interface GradingOptions {
  /** The most threads to grade on. */
  readonly threads?: number;
  readonly onGraded?: () => void;
}

/** A run that is read and graded, and not yet put in order. */
export interface DraftedRun extends Pick<Run, "plans" | "files" | "ignored" | "tools" | "staleTasks"> {
  readonly drafts: readonly Draft[];
  readonly bundleFiles: readonly BundleFile[];
  readonly problems: Problem[];
}

/** Reads and grades a run, holding one trajectory in memory at a time, or a few batches of them on several threads. */
export async function draftRun(
  { input: run, cwd }: Evidence,
  config: Config,
  { threads, onGraded }: GradingOptions = {},
): Promise<DraftedRun> {
  const grader = compileGrading(config, argumentChecksOf(config));
  const options = importOptionsOf(config, run.baseline);
  const problems = [...(run.problems ?? [])];
  const grade = (trial: Trial): Draft | undefined => {
    try {
      return grader.grade(trial);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      problems.push({
        ...trial.source,
        message: "is too large or too deeply nested to grade",
        action: "Trim the trial's tool results.",
      });
      return undefined;
    }
  };

  const traced: (Draft | undefined)[] = [];
  const sharded: Draft[] = [];
  // With no trajectory a record is small, and may turn out to be an overlay of a trial that is still to come.
  const bare: Trial[] = [];
  const plans: Plan[] = [];
  const bundleFiles: BundleFile[] = [];
  const files = new Map<string, { file: string; format: string; trials: number }>();
  const ignored: string[] = [];
  const tools: string[] = [];
  const stale = new Set<string>();
  const staleTasks = new Map<string, string>();
  const take = (found: Found) => {
    const { file } = found;
    if (found.kind === "graded" && stale.has(file))
      staleTasks.set(taskKey(found.grade.suite, found.grade.taskId), taskName(found.grade));
    if ("format" in found) {
      const entry = entryOf(files, file, () => ({ file, format: found.format, trials: 0 }));
      if (found.kind === "part" || stale.has(file)) return;
      entry.trials++;
      onGraded?.();
    }
    if (found.kind === "trial" && found.trial.trajectory) traced.push(grade(found.trial));
    else if (found.kind === "trial") bare.push(found.trial);
    else if (found.kind === "draft") traced.push(found.draft);
    else if (found.kind === "graded") sharded.push(grader.drafts.unpack(found.grade));
    else if (found.kind === "shard") {
      const problem = staleShardProblem(found, config);
      if (problem) {
        problems.push(problem);
        stale.add(file);
      }
      for (const tool of found.tools) tools.push(tool);
    } else if (found.kind === "plan") plans.push(found.plan);
    else if (found.kind === "bundle") bundleFiles.push({ file, bundle: found.bundle });
    else if (found.kind === "problem") problems.push(found.problem);
    else ignored.push(file);
  };

  let parallel: ParallelGrading | undefined;
  const shortcut: Shortcut = (file, records) =>
    (parallel ??= new ParallelGrading(config, grader, threads)).grade(file, records);
  try {
    await readInputs(run.inputs, cwd, take, options, threads === 1 ? undefined : shortcut);
  } finally {
    await parallel?.close();
  }

  const graded = bare.length > 0 ? [...traced.filter((draft) => draft !== undefined), ...sharded] : [];
  const { overlays, standalone, strays } = matchOverlays(graded, bare);
  const late = sharded
    .flatMap((draft) => overlays.get(draft) ?? [])
    .slice(0, 10)
    .map(lateOverlayProblem);
  if (overlays.size > 0 && traced.some((draft) => draft && overlays.has(draft))) {
    // An overlay's tags and outcome bear on the rules, so the trials that have one are read and graded again.
    let position = 0;
    const regrade = (found: Found) => {
      if (found.kind !== "trial" || !found.trial.trajectory) return;
      const draft = traced[position++];
      if (draft && overlays.has(draft)) traced[position - 1] = grade(applyOverlays(found.trial, overlays.get(draft)));
    };
    await readInputs(run.inputs, cwd, regrade, options);
  }
  const drafts = [
    ...traced,
    ...sharded,
    ...standalone.map((trial) => grade(applyOverlays(trial, overlays.get(trial)))),
  ];
  return {
    drafts: drafts.filter((draft) => draft !== undefined),
    bundleFiles,
    problems: [...problems, ...strays, ...late],
    plans,
    staleTasks,
    files: [...files.values()].sort((a, b) => compareText(a.file, b.file)),
    ignored: ignored.sort(compareText),
    tools: unique([...grader.toolsSeen(), ...(parallel?.tools ?? []), ...tools]).sort(compareText),
  };
}

function lateOverlayProblem({ source }: Trial): Problem {
  return {
    ...source,
    message: "is an overlay for a trial that a shard has already graded",
    action: "Pass it to `shard`, with that trial's results.",
  };
}
