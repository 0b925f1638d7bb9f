import type { Policy } from "../config/policy.ts";
import { fingerprintOf } from "../grade/grade-trial.ts";
import { groupBy } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { StepKinds } from "../rules/step-kinds.ts";
import { compileTools } from "../rules/tool-table.ts";
import { Trace } from "../rules/trace.ts";
import type { RunInput } from "./grade-run.ts";
import { importOptionsOf, readInputs } from "./read-inputs.ts";

/** Reads a run again for the trajectories of a few of its grades, which keep none. */
export async function rereadTrials<T>(
  run: RunInput,
  { config }: Policy,
  cwd: string,
  grades: readonly Grade[],
  view: (trace: Trace, grade: Grade) => T,
): Promise<Map<Grade, T>> {
  const views = new Map<Grade, T>();
  if (grades.length === 0) return views;
  const placeOf = ({ source }: Pick<Grade, "source">) => `${source.line}\0${source.file}`;
  const wanted = groupBy(grades, placeOf);
  const kinds = new StepKinds(compileTools(config.tools ?? {}));
  await readInputs(
    run.inputs,
    cwd,
    (found) => {
      const here = found.kind === "trial" && wanted.get(placeOf(found.trial));
      if (!here) return;
      // A line can hold many trials.
      const trace = new Trace(found.trial, kinds, config.redact);
      const fingerprint = found.trial.trajectory ? fingerprintOf(trace) : null;
      for (const grade of here)
        if (grade.fingerprint === fingerprint && !views.has(grade)) views.set(grade, view(trace, grade));
    },
    importOptionsOf(config, run.baseline),
  );
  return views;
}
