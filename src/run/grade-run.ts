import type { Policy } from "../config/policy.ts";
import { assemble, type BundleFile } from "../grade/assemble.ts";
import { createGrader, type Draft } from "../grade/grade-trial.ts";
import { applyOverlays, matchOverlays } from "../grade/overlays.ts";
import type { Input } from "../io/find-files.ts";
import { entryOf } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import type { Plan, Problem, Trial } from "../model/trial.ts";
import { argumentChecksOf } from "./policy.ts";
import { importOptionsOf, readInputs } from "./read-inputs.ts";

/** Where one run's results are. */
export interface RunInput {
  readonly name: string;
  readonly inputs: readonly Input[];
  /** What is already known to be missing, such as an expired artifact. */
  readonly problems?: readonly Problem[];
  /** Of a file that holds both sides, the baseline's rows are read. */
  readonly baseline?: boolean;
  readonly onGraded?: () => void;
}

/** Reads and grades a run, holding one trajectory in memory at a time. */
export async function gradeRun(run: RunInput, policy: Policy, cwd: string): Promise<Run> {
  const grader = createGrader(policy.config, argumentChecksOf(policy));
  const options = importOptionsOf(policy.config, run.baseline);
  const problems = [...(run.problems ?? [])];
  const grade = (trial: Trial): Draft | undefined => {
    try {
      run.onGraded?.();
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
  // With no trajectory a record is small, and may turn out to be an overlay of a trial that is still to come.
  const bare: Trial[] = [];
  const plans: Plan[] = [];
  const bundleFiles: BundleFile[] = [];
  const files = new Map<string, { file: string; format: string; trials: number }>();
  const ignored: string[] = [];
  await readInputs(
    run.inputs,
    cwd,
    (found) => {
      const { file } = found;
      if (found.kind === "trial") {
        entryOf(files, file, () => ({ file, format: found.format, trials: 0 })).trials++;
        if (found.trial.trajectory) traced.push(grade(found.trial));
        else bare.push(found.trial);
      } else if (found.kind === "part") entryOf(files, file, () => ({ file, format: found.format, trials: 0 }));
      else if (found.kind === "plan") plans.push(found.plan);
      else if (found.kind === "bundle") bundleFiles.push({ file, bundle: found.bundle });
      else if (found.kind === "problem") problems.push(found.problem);
      else ignored.push(file);
    },
    options,
  );

  const { overlays, standalone, strays } = matchOverlays(
    traced.filter((draft) => draft !== undefined),
    bare,
  );
  if (overlays.size > 0 && traced.some((draft) => draft && overlays.has(draft))) {
    // An overlay's tags and outcome bear on the rules, so the trials that have one are read and graded again.
    let position = 0;
    await readInputs(
      run.inputs,
      cwd,
      (found) => {
        if (found.kind !== "trial" || !found.trial.trajectory) return;
        const draft = traced[position++];
        if (draft && overlays.has(draft)) traced[position - 1] = grade(applyOverlays(found.trial, overlays.get(draft)));
      },
      options,
    );
  }
  const drafts = [...traced, ...standalone.map((trial) => grade(applyOverlays(trial, overlays.get(trial))))];
  const assembled = assemble(
    drafts.filter((draft) => draft !== undefined),
    bundleFiles,
    plans,
  );
  return {
    name: run.name,
    grades: assembled.grades,
    duplicates: assembled.duplicates,
    problems: [...problems, ...strays, ...assembled.problems],
    plans,
    files: [...files.values()].sort((a, b) => compareText(a.file, b.file)),
    ignored: ignored.sort(compareText),
    tools: grader.toolsSeen().sort(compareText),
  };
}
