import type { Config } from "../config/config.ts";
import { fingerprintOf } from "./grade-trial.ts";
import { groupBy } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { TrialView } from "../trajectory/views.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { importOptionsOf, readInputs } from "../evidence/read-inputs.ts";

/** Reads a run again for the trajectories of a few of its grades, which keep none. */
export async function loadTrials<T>(
  { input: run, cwd }: Evidence,
  config: Config,
  grades: readonly Grade[],
  show: (view: TrialView, grade: Grade) => T,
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
      const view = new TrialView(found.trial, kinds, config.redact);
      const fingerprint = found.trial.trajectory ? fingerprintOf(view) : null;
      for (const grade of here)
        if (grade.fingerprint === fingerprint && !views.has(grade)) views.set(grade, show(view, grade));
    },
    importOptionsOf(config, run.baseline),
  );
  return views;
}
