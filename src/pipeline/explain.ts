import type { Config } from "../config/config.ts";
import { align, distanceOf } from "../diagnosis/align.ts";
import { withEvidence } from "../evaluate.ts";
import { type Evidence, localInput } from "../evidence/evidence.ts";
import type { GateFinding } from "../gate/checks/list.ts";
import { findUnreadable } from "../gate/checks/readable.ts";
import { outcomesFor } from "../gate/outcomes.ts";
import { renamedRun, renamer } from "../gate/renamed.ts";
import { isNamed } from "../gate/run-view.ts";
import { gradeRun, loadTrials } from "../grade/grade-run.ts";
import { showTrial } from "../grade/shown-trial.ts";
import { unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import type { Grade, Run } from "../model/grade.ts";
import { listed, nearest, quote } from "../model/text.ts";
import { describeProblem, taskName } from "../model/trial.ts";
import { publicName, redactAll } from "../redact/outputs.ts";
import type { Explained } from "../report/explanation.ts";
import { taskLabel } from "../report/task-labels.ts";
import { WORDING } from "../report/wording/all.ts";
import { wordFindings } from "../report/wording/words.ts";
import { openCheckout } from "./checkout.ts";

interface TaskQuery {
  readonly paths: readonly string[];
  readonly baseline: string | undefined;
  readonly task: string;
  readonly trial: string | undefined;
  readonly config: string | undefined;
  /** Leaves the steps as they were recorded. */
  readonly reveal: boolean;
}

const MOST_COMPARED = 20;

/** One trial in full, the baseline's trial that is most like it, and the task's other trials. */
export async function viewTask({ paths, baseline, reveal, ...query }: TaskQuery) {
  const { config, cwd } = await openCheckout(query.config);
  return withEvidence(cwd, async (open) => {
    const evidence = open(localInput(paths));
    const run = await gradeRun(evidence, config);
    const { settle } = outcomesFor(config, run, undefined);
    const trials = trialsOf(settle(run), query.task, "The results have");
    const grade = pickTrial(trials, query.trial);
    const [explained] = await explain(evidence, config, [grade], reveal);
    const others = trials.filter((one) => one !== grade);
    if (baseline === undefined) return { explained, others };

    const before = open({ ...localInput([baseline]), baseline: true });
    const earlier = trialsOf(
      settle(renamedRun(await gradeRun(before, config), renamer(config, run))),
      taskName(grade),
      "The baseline has",
    );
    const passing = earlier.filter(({ verdict }) => verdict === "pass");
    const choices = await explain(
      before,
      config,
      (passing.length > 0 ? passing : earlier).slice(0, MOST_COMPARED),
      reveal,
    );
    const distances = choices.map(({ shown }) => distanceOf(align(shown.steps, explained.shown.steps)));
    return { explained, others, baseline: choices[distances.indexOf(Math.min(...distances))] };
  });
}

/** What cannot be read, under the real names of held-out files too. */
export async function viewProblems(paths: readonly string[], configFile: string | undefined): Promise<string[]> {
  const { config, cwd } = await openCheckout(configFile);
  const { problems } = await withEvidence(cwd, (open) => gradeRun(open(localInput(paths)), config));
  return redactAll(problems.map(describeProblem));
}

/** The trials of a task, given by its id, its alias, or the short label that a report has for it. */
function trialsOf(run: Run, task: string, whoHas: string): Grade[] {
  const wanted = new Set([publicName(task)]);
  const trials = run.grades.filter((grade) => isNamed(grade, wanted) || taskLabel(taskName(grade)) === task);
  const names = unique(trials.map(taskName));
  if (names.length === 1) return trials;
  if (names.length > 1)
    throw new GateError("usage", `Several suites have that task. Name one: ${listed(names.map(quote))}.`);
  const known = unique(run.grades.map(taskName));
  const match = nearest(task, known);
  const advice = match ? `Did you mean ${quote(match)}?` : `The files hold ${listed(known.map(quote)) || "no trials"}.`;
  const damage = wordFindings<GateFinding>(findUnreadable(run, "candidate", "readable"), WORDING)[0]?.reason ?? "";
  throw new GateError("usage", redactAll(`${whoHas} no task ${quote(task)}. ${advice} ${damage}`.trim()));
}

function pickTrial(trials: readonly Grade[], trial: string | undefined): Grade {
  if (trial === undefined)
    return trials.find((one) => one.brokeHardRule) ?? trials.find((one) => one.verdict !== "pass") ?? trials[0]!;
  const numbers = trials.map((one) => String(one.trial));
  const grade = trials[numbers.indexOf(trial)];
  if (!grade) throw new GateError("usage", `That task has no trial ${quote(trial)}. It has ${listed(numbers, 20)}.`);
  return grade;
}

async function explain(evidence: Evidence, config: Config, grades: readonly Grade[], reveal: boolean) {
  const loaded = await loadTrials(evidence, config, grades, (view, grade) => showTrial(view, grade, { reveal }));
  const [first, ...rest] = Array.from(loaded, ([grade, shown]): Explained => ({ grade, shown }));
  if (first) return [first, ...rest] as const;
  throw new GateError(
    "usage",
    "Its trajectory is not there to show. Pass the results themselves, not a shard's grades.",
  );
}
