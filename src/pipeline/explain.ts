import { isNamed } from "../gate/run-view.ts";
import { publicName, redactAll } from "../redact/outputs.ts";
import type { GateFinding } from "../gate/checks/all.ts";
import { findUnreadable } from "../gate/checks/readable.ts";
import { WORDING } from "../report/wording/all.ts";
import { wordFindings } from "../report/wording/words.ts";
import { showTrial } from "../grade/shown-trial.ts";
import { unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import { listed, nearest, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { gradeRun } from "../grade/grade-run.ts";
import { type Evidence, localInput } from "../evidence/evidence.ts";
import type { Config } from "../config/config.ts";
import { withEvidence } from "../evaluate.ts";
import { openCheckout } from "./checkout.ts";
import { loadTrials } from "../grade/grade-run.ts";

interface TaskQuery {
  readonly paths: readonly string[];
  readonly task: string;
  readonly trial: string | undefined;
  readonly config: string | undefined;
  /** Leaves the steps as they were recorded. */
  readonly reveal: boolean;
}

const WHOLE = { width: 600, steps: Infinity };

/** One trial in full, and the verdicts of the task's others. */
export async function viewTask(query: TaskQuery) {
  const { config, cwd } = await openCheckout(query.config);
  return withEvidence(cwd, (open) => findTrial(open(localInput(query.paths)), config, query));
}

async function findTrial(evidence: Evidence, config: Config, { task, trial, reveal }: TaskQuery) {
  const run = await gradeRun(evidence, config);
  const wanted = new Set([publicName(task)]);
  const trials = run.grades.filter((grade) => isNamed(grade, wanted));
  const names = unique(trials.map(taskName));
  if (names.length > 1)
    throw new GateError("usage", `Several suites have that task. Name one: ${listed(names.map(quote))}.`);
  if (names.length === 0) {
    const known = unique(run.grades.map(taskName));
    const match = nearest(task, known);
    const advice = match ? `Did you mean ${quote(match)}?` : `They hold ${listed(known.map(quote)) || "no trials"}.`;
    const damage = wordFindings<GateFinding>(findUnreadable(run, "candidate", "readable"), WORDING)[0]?.reason ?? "";
    throw new GateError("usage", redactAll(`The results have no task ${quote(task)}. ${advice} ${damage}`.trim()));
  }
  const grade =
    trial === undefined
      ? (trials.find((one) => one.brokeHardRule) ?? trials.find((one) => one.verdict !== "pass") ?? trials[0])
      : trials.find((one) => String(one.trial) === trial);
  if (!grade)
    throw new GateError(
      "usage",
      `That task has no trial ${quote(trial ?? "")}. It has ${listed(
        trials.map((one) => String(one.trial)),
        20,
      )}.`,
    );

  const view = (
    await loadTrials(evidence, config, [grade], (view) => showTrial(view, grade, "candidate", { ...WHOLE, reveal }))
  ).get(grade);
  if (!view)
    throw new GateError(
      "usage",
      "Its trajectory is not there to show. Pass the results themselves, not a shard's grades.",
    );
  return {
    view: { ...redactAll(view), ...(reveal && { steps: view.steps }) },
    others: trials
      .filter((one) => one !== grade)
      .slice(0, 20)
      .map((one) => `${one.trial} (${one.verdict})`),
  };
}
