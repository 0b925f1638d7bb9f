import { redactAll } from "../gate/conclude.ts";
import { resultOf } from "../gate/gate.ts";
import { withRerun } from "../gate/rerun.ts";
import { localProject } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import type { Run } from "../model/grade.ts";
import type { Report } from "../model/report.ts";
import { listed } from "../model/text.ts";
import { gateRuns } from "./gate-runs.ts";
import { gradeRun } from "./grade-run.ts";
import { localPolicy } from "./local-policy.ts";
import type { EvaluateOptions } from "./options.ts";

/** Scanning many trials for credentials at once is far quicker than one at a time. */
const BATCH = 1000;

/**
 * Gates eval results, as the `check` command does. Missing or damaged evidence gives an inconclusive report;
 * only a bad config or bad options throw, with a `GateError`.
 */
export async function evaluate(options: EvaluateOptions): Promise<Report> {
  if (!Array.isArray(options?.paths) || options.paths.length === 0) {
    throw new GateError(
      "usage",
      "There is nothing to check. Give `paths`: a list of result files, folders, globs or zips.",
    );
  }
  const cwd = options.cwd ?? process.cwd();
  const project = localProject(cwd);
  const policy = await localPolicy(project, options.config);
  const read = (paths: readonly string[]) =>
    gradeRun({ name: listed(paths.toSorted(), 3), inputs: paths.map((path) => ({ path })) }, policy, cwd);

  const candidate = await read(options.paths);
  const rerun = options.rerun?.length ? await read(options.rerun) : undefined;
  const baselines: Run[] = [];
  // One run named twice is not twice the evidence.
  const distinct = new Map(options.baselines?.map((paths) => [JSON.stringify([paths].flat().sort()), [paths].flat()]));
  for (const paths of distinct.values()) baselines.push(await read(paths));

  const report = await gateRuns({
    policy,
    project,
    candidate,
    baselines: newestFirst(baselines),
    rerun,
    acceptChanges: options.acceptChanges ?? false,
    acceptHint: "To accept the change, pass `--accept-changes`.",
    today: (options.now ?? new Date()).toISOString().slice(0, 10),
  });
  const { onTrial } = options;
  if (onTrial) {
    const { grades } = rerun ? withRerun(candidate, rerun) : candidate;
    for (let from = 0; from < grades.length; from += BATCH) {
      for (const result of redactAll(grades.slice(from, from + BATCH).map(resultOf))) onTrial(result);
    }
  }
  return report;
}

/** By when their trials started, if all record that; otherwise as they were given. */
function newestFirst(runs: readonly Run[]): readonly Run[] {
  const started = new Map(
    runs.map((run) => [run, run.grades.reduce((latest, grade) => Math.max(latest, grade.startedAtMs ?? 0), 0)]),
  );
  return [...started.values()].includes(0) ? runs : runs.toSorted((a, b) => started.get(b)! - started.get(a)!);
}
