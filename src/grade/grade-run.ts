import type { Config } from "../config/config.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { groupBy, unique } from "../model/collections.ts";
import type { Grade, PendingGrade, Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import type { TrialView } from "../trajectory/views.ts";
import { assemble } from "./assemble.ts";
import { markDataArguments } from "./behaviour.ts";
import type { Keeping } from "./grade-trial.ts";
import { compileGrading } from "./grading.ts";
import { ParallelGrading } from "./parallel.ts";
import { takeSecondGrades } from "./second-config.ts";
import { ShardReader } from "./shards/read.ts";

export interface GradingOptions extends Keeping {
  /** The most threads to grade on. */
  readonly threads?: number;
  readonly onGraded?: () => void;
}

/** Grades every trial. What depends on the whole run is still open, since this may be only one shard of it. */
export async function gradeTrials(evidence: Evidence, config: Config, options: GradingOptions = {}, other?: Config) {
  const { threads, onGraded } = options;
  const grading = compileGrading(config, options, other);
  const shards = new ShardReader(config, evidence.input.baseline === true);
  const parallel = new ParallelGrading(evidence, { config, other }, grading, threads);
  try {
    const { values, ...contents } = await evidence.read<PendingGrade>(config.import, {
      on: grading.grade,
      draft: grading.draft,
      share: (batches) => parallel.grade(batches),
      readShard: (source) => {
        // What a shard is worth depends on the config that reads it.
        other = undefined;
        return shards.read(source);
      },
      onTrial: onGraded,
    });
    const otherGrades = other && takeSecondGrades(values);
    for (const grades of [values, otherGrades ?? []]) markDataArguments(grades);
    const tools = unique([...grading.toolsSeen(), ...parallel.tools, ...shards.tools]).sort(compareText);
    return { ...contents, grades: values, otherGrades, tools, staleTasks: shards.staleTasks, notes: shards.notes };
  } finally {
    await parallel.close();
  }
}

/** Reads and grades a run: one sorted grade for each trial. */
export async function gradeRun(evidence: Evidence, config: Config, options?: GradingOptions): Promise<Run> {
  return (await gradeRunUnder(evidence, [config], options))[0];
}

/** The same under two configs with one `import` section, in one pass. There is no second run if it needs a pass of its own. */
export async function gradeRunUnder(
  evidence: Evidence,
  [config, other]: readonly [Config, Config?],
  options?: GradingOptions,
): Promise<[Run, Run?]> {
  const { grades, otherGrades, bundleFiles, callSigns, problems, ...found } = await gradeTrials(
    evidence,
    config,
    options,
    other,
  );
  const runOf = (own: readonly PendingGrade[]): Run => {
    const assembled = assemble({ grades: own, bundleFiles, callSigns, plans: found.plans });
    return { name: evidence.input.name, ...found, ...assembled, problems: [...problems, ...assembled.problems] };
  };
  // A problem may be the first config's alone, as when a trial is too deep for one of its rules.
  return [runOf(grades), otherGrades && problems.length === 0 ? runOf(otherGrades) : undefined];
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
