import type { Config } from "./config/config.ts";
import { readText } from "./config/load.ts";
import { Evidence, type RunInput } from "./evidence/evidence.ts";
import { decideMerge } from "./gate/decide.ts";
import { historyWith } from "./gate/past.ts";
import { outcomesFor } from "./gate/outcomes.ts";
import type { GateRequest } from "./gate/request.ts";
import { withRerun } from "./gate/rerun.ts";
import { resultOf } from "./gate/run-view.ts";
import { gradeRun } from "./grade/grade-run.ts";
import type { History, Origin } from "./history/past-run.ts";
import type { Project } from "./io/project.ts";
import type { Bundle } from "./model/bundle.ts";
import { entryOf, unique } from "./model/collections.ts";
import { GateError } from "./model/error.ts";
import type { Run, TrialResult } from "./model/grade.ts";
import type { Report } from "./model/report.ts";
import { type Checkout, openCheckout } from "./pipeline/checkout.ts";
import { withExcerpts } from "./pipeline/excerpts.ts";
import { inputsFor } from "./pipeline/inputs.ts";
import type { EvaluateOptions } from "./pipeline/options.ts";
import type { GradedRun, GradedRuns, Runs, Sources } from "./pipeline/sources.ts";
import { hiddenGroupNumberer } from "./redact/groups.ts";
import { inRedactedBatches, redactAll } from "./redact/outputs.ts";
import { gateReport } from "./report/assemble.ts";
import { storyOf } from "./report/story.ts";

// The pipeline is `withEvidence`, `gradeRuns` and `gateRuns`. The library, the CLI and the Action all go through it.

export type { GradedRuns };

/** What a verdict depends on besides the graded runs. */
export interface GateSettings extends Omit<
  GateRequest,
  keyof GradedRuns | "firstRun" | "digests" | "calibrationScores"
> {
  /** The tested commit, which the bundle's digests must match. */
  readonly project: Project;
}

/** Gives the same `Evidence` each time it is called with the same input, since a pipe can be read only once. */
export type OpenEvidence = (input: RunInput) => Evidence;

/** Keeps whatever `use` opens available until it ends, and then closes it. */
export async function withEvidence<T>(cwd: string, use: (open: OpenEvidence) => Promise<T>): Promise<T> {
  const opened = new Map<RunInput, Evidence>();
  try {
    return await use((input) => entryOf(opened, input, () => new Evidence(input, cwd)));
  } finally {
    for (const evidence of opened.values()) evidence.close();
  }
}

/** Grades one run after another, since each may use every core. */
export async function gradeRuns(
  open: OpenEvidence,
  inputs: Runs<RunInput>,
  config: Config,
  options?: Parameters<typeof gradeRun>[2],
  gradeOne = gradeRun,
): Promise<GradedRuns> {
  if (inputs.rerun && !config.statistics.confirm) {
    const message =
      "A rerun counts only when the first run allowed for it. Set `statistics.confirm: true` in the config.";
    throw new GateError("usage", message);
  }
  const grade = async (input: RunInput) => ({
    evidence: open(input),
    run: await gradeOne(open(input), config, options),
  });
  const candidate = await grade(inputs.candidate);
  const rerun = inputs.rerun && (await grade(inputs.rerun));
  const baselines = [];
  for (const input of inputs.baselines) baselines.push(await grade(input));
  return { config, candidate, rerun, baselines };
}

/** The redacted report on graded runs, and what it was made from. */
export async function gateRuns(
  graded: GradedRuns,
  settings: GateSettings,
): Promise<{ report: Report; sources: Sources }> {
  const decision = decideMerge(await requestFor(graded, settings));
  const sources = { ...graded, context: decision.context };
  const report = await withExcerpts(gateReport(decision), sources);
  const isPaired = decision.context.pairing.pairs.size > 0;
  const diagnosis = isPaired ? await (await import("./pipeline/diagnose.ts")).diagnose(report, sources) : {};
  return { report: redactAll({ ...report, ...diagnosis }), sources };
}

/** The history with the baselines and the candidate added. Only a run of the base branch belongs in it. */
export function historyAfter(
  { config, candidate, baselines, rerun }: GradedRuns,
  settings: Pick<GateSettings, "history" | "baselineOrigins" | "today">,
  origin?: Origin,
  accepted?: boolean,
): History {
  const runs = { candidate: candidate.run, baselines: baselines.map(({ run }) => run), rerun: rerun?.run };
  return historyWith({ ...settings, ...runs, config }, origin, accepted);
}

/** Adds what the checks need from the project's files, so that the gate itself reads nothing. */
async function requestFor(graded: GradedRuns, { project, ...settings }: GateSettings): Promise<GateRequest> {
  const { config, candidate, baselines, rerun } = graded;
  const numbered = hiddenGroupNumberer();
  const own = numbered.run(candidate.run);
  const runs = {
    config,
    candidate: own,
    baselines: baselines.map(({ run }) => (run === candidate.run ? own : numbered.run(run))),
    rerun: rerun && numbered.run(rerun.run),
  };
  const graders =
    config.graders &&
    (await (await import("./pipeline/grader-evidence.ts")).graderEvidence(runs, (file) => readText(project, file)));
  const bundles = unique(candidate.run.grades.map((grade) => grade.bundle));
  return { ...settings, ...runs, ...graders, digests: await digestComponents(config, project, bundles) };
}

/** The digests of the project's files, for each component that has `files`. */
export async function digestComponents(
  config: Config,
  project: Project,
  bundles: readonly Bundle[],
): Promise<GateRequest["digests"]> {
  const digests = await Promise.all(
    Object.entries(config.bundle.components).map(async ([name, { files }]) => {
      const recorded = unique(bundles.flatMap((bundle) => bundle[name]?.digest ?? []));
      return [name, files && (await project.digest(files, recorded))] as const;
    }),
  );
  return Object.fromEntries(digests);
}

/** The library's `evaluate`. */
export async function evaluate(options: EvaluateOptions): Promise<Report> {
  if (!Array.isArray(options?.paths) || options.paths.length === 0) {
    throw new GateError(
      "usage",
      "There is nothing to check. Give `paths`: a list of result files, folders, globs or zips.",
    );
  }
  return evaluateIn(await openCheckout(options.config, options.cwd), options);
}

/** `evaluate`, once the config is loaded. */
export async function evaluateIn(checkout: Checkout, options: EvaluateOptions): Promise<Report> {
  const { threads, onProgress, onTrial, onHtml, onHistory, commit } = options;
  const { runs, settings, reproduce, isFetched } = await inputsFor(checkout, options);
  return withEvidence(checkout.cwd, async (open) => {
    const asGiven = await gradeRuns(open, runs, checkout.config, {
      threads,
      onGraded: onProgress,
      behaviour: (options.baselines ?? []).length > 0,
      allExcerpts: false,
    });
    const graded = isFetched ? asGiven : { ...asGiven, baselines: newestFirst(asGiven.baselines) };
    const { report: gated, sources } = await gateRuns(graded, settings);
    // A shell expands `results/*` to the name of every file.
    const paths = [options.paths, options.baselines ?? [], options.rerun ?? []].flat(2);
    const namesHeldOut = paths.some((path) => sources.context.namesTask?.(path));
    const report = { ...gated, reproduce: namesHeldOut ? [] : redactAll(reproduce) };
    if (onHistory) {
      const { historyText } = await import("./history/file.ts");
      onHistory(historyText(historyAfter(graded, settings, { commit }, settings.acceptChanges)));
    }
    if (onTrial) for (const result of trialResults(graded)) onTrial(result);
    if (onHtml) {
      const { htmlReport } = await import("./pipeline/html-report.ts");
      onHtml(await htmlReport(report, (detail) => storyOf(report, detail), sources));
    }
    return report;
  });
}

/** The candidate's trials, with those of its rerun. */
function trialResults({ config, candidate: { run }, baselines, rerun }: GradedRuns): Iterable<TrialResult> {
  const { settle } = outcomesFor(config, run, baselines[0]?.run);
  return inRedactedBatches(settle(rerun ? withRerun(run, rerun.run) : run).grades, resultOf);
}

/** By when their trials started, if all record that; otherwise as they were given. */
function newestFirst(runs: readonly GradedRun[]): readonly GradedRun[] {
  const lastStart = ({ grades }: Run) => grades.reduce((latest, grade) => Math.max(latest, grade.startedAtMs ?? 0), 0);
  const started = new Map(runs.map((graded) => [graded, lastStart(graded.run)]));
  return [...started.values()].includes(0) ? runs : runs.toSorted((a, b) => started.get(b)! - started.get(a)!);
}
