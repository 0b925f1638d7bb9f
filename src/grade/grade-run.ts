import type { Config } from "../config/config.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { groupBy, unique } from "../model/collections.ts";
import type { Grade, PendingGrade, Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import type { TrialView } from "../trajectory/views.ts";
import { assemble } from "./assemble.ts";
import { markDataArguments } from "./behaviour.ts";
import { compileGrading, type Keeping } from "./grade-trial.ts";
import { ParallelGrading } from "./parallel.ts";
import { ShardReader } from "./shards/read.ts";

export interface GradingOptions extends Keeping {
  /** The most threads to grade on. */
  readonly threads?: number;
  readonly onGraded?: () => void;
}

/** Grades every trial. What depends on the whole run is still open, since this may be only one shard of it. */
export async function gradeTrials(evidence: Evidence, config: Config, options: GradingOptions = {}) {
  const { threads, onGraded } = options;
  const grading = compileGrading(config, options);
  const shards = new ShardReader(config, evidence.input.baseline === true);
  const parallel = new ParallelGrading(evidence, config, grading, threads);
  try {
    const { values, ...contents } = await evidence.read<PendingGrade>(config.import, {
      on: grading.grade,
      draft: grading.draft,
      share: (batches) => parallel.grade(batches),
      readShard: (source) => shards.read(source),
      onTrial: onGraded,
    });
    markDataArguments(values);
    const tools = unique([...grading.toolsSeen(), ...parallel.tools, ...shards.tools]).sort(compareText);
    return { ...contents, grades: values, tools, staleTasks: shards.staleTasks, notes: shards.notes };
  } finally {
    await parallel.close();
  }
}

/** Reads and grades a run: one sorted grade for each trial. */
export async function gradeRun(evidence: Evidence, config: Config, options?: GradingOptions): Promise<Run> {
  const { grades, bundleFiles, callSigns, problems, ...found } = await gradeTrials(evidence, config, options);
  const assembled = assemble({ grades, bundleFiles, callSigns, plans: found.plans });
  return { name: evidence.input.name, ...found, ...assembled, problems: [...problems, ...assembled.problems] };
}

/** Loads the trials of a few of a run's grades again, since a grade keeps no trajectory. A shard's have none to load. */
export async function loadTrials<T>(
  evidence: Evidence,
  config: Config,
  grades: readonly Grade[],
  show: (view: TrialView, grade: Grade) => T,
): Promise<Map<Grade, T>> {
  const shown = new Map<Grade, T>();
  const byRef = groupBy(grades, (grade) => grade.ref);
  const { viewOf } = compileGrading(config);
  for await (const [ref, trial] of evidence.load(config.import, byRef.keys())) {
    for (const grade of byRef.get(ref)!) shown.set(grade, show(viewOf(trial), grade));
  }
  return shown;
}
