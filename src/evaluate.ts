import { inRedactedBatches, redactAll } from "./redact/outputs.ts";
import { resultOf } from "./gate/gate.ts";
import { withRerun } from "./gate/rerun.ts";
import { localProject } from "./io/project.ts";
import { dayOf } from "./model/days.ts";
import { GateError } from "./model/error.ts";
import type { Run } from "./model/grade.ts";
import type { Report } from "./model/report.ts";
import { shellCommand } from "./model/text.ts";
import { storyOf } from "./report/story.ts";
import { gateRuns } from "./pipeline/gate-runs.ts";
import { gradeRun } from "./grade/grade-run.ts";
import { type GradedRun, htmlReport } from "./pipeline/html-report.ts";
import { Evidence, localInput } from "./evidence/evidence.ts";
import { localConfig } from "./config/local.ts";
import type { EvaluateOptions } from "./pipeline/options.ts";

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
  const config = await localConfig(project, options.config);
  const read = async (paths: readonly string[], baseline?: true): Promise<GradedRun> => {
    const evidence = new Evidence({ ...localInput(paths), baseline }, cwd);
    return {
      evidence,
      run: await gradeRun(evidence, config, { threads: options.threads, onGraded: options.onProgress }),
    };
  };

  const candidate = await read(options.paths);
  const rerun = options.rerun?.length ? (await read(options.rerun)).run : undefined;
  const baselines: GradedRun[] = [];
  // One run named twice is not twice the evidence.
  const distinct = new Map(options.baselines?.map((paths) => [JSON.stringify([paths].flat().sort()), [paths].flat()]));
  for (const paths of distinct.values()) baselines.push(await read(paths, true));

  const gated = await gateRuns({
    config,
    project,
    candidate: candidate.run,
    baselines: newestFirst(baselines.map(({ run }) => run)),
    rerun,
    acceptChanges: options.acceptChanges ?? false,
    acceptHint: "To accept the change, pass `--accept-changes`.",
    today: dayOf((options.now ?? new Date()).getTime()),
  });
  const report = { ...gated, reproduce: redactAll(commandFor(options)) };
  const { onTrial, onHtml } = options;
  if (onTrial) {
    const { grades } = rerun ? withRerun(candidate.run, rerun) : candidate.run;
    for (const result of inRedactedBatches(grades, resultOf)) onTrial(result);
  }
  if (onHtml) onHtml(await htmlReport(report, (detail) => storyOf(report, detail), { config, candidate, baselines }));
  return report;
}

/** None for a config that is no file, or for more paths than a reader would paste. */
function commandFor({ paths, baselines = [], rerun = [], config, acceptChanges }: EvaluateOptions): string[] {
  const runs = baselines.map((run) => [run].flat());
  if (typeof config === "object" || paths.length > 20 || runs.some((run) => run.length > 1)) return [];
  const words = [
    "npx",
    "trajectory-gate",
    "check",
    ...paths.toSorted(),
    ...runs.flatMap((run) => ["--baseline", ...run]),
    ...rerun.flatMap((path) => ["--rerun", path]),
    ...(config === undefined ? [] : ["--config", config]),
    ...(acceptChanges ? ["--accept-changes"] : []),
  ];
  return [shellCommand(words)];
}

/** By when their trials started, if all record that; otherwise as they were given. */
function newestFirst(runs: readonly Run[]): readonly Run[] {
  const started = new Map(
    runs.map((run) => [run, run.grades.reduce((latest, grade) => Math.max(latest, grade.startedAtMs ?? 0), 0)]),
  );
  return [...started.values()].includes(0) ? runs : runs.toSorted((a, b) => started.get(b)! - started.get(a)!);
}
