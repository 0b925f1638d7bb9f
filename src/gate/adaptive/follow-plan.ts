import { tasksRunIn } from "../../history/past-run.ts";
import { countOf, sumOf, unique } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import type { TrialName } from "../../model/report.ts";
import { taskKey } from "../../model/trial.ts";
import { pairWithHistory } from "../compare/with-history.ts";
import type { CheckContext } from "../context.ts";
import { changesAgent, hasEroded } from "../erosion.ts";
import { LEAST_RUNS } from "../memory.ts";
import { fullTrials } from "../past.ts";
import type { TaskId } from "../renamed.ts";
import type { RunView } from "../run-view.ts";
import { evenSlices } from "./demands.ts";
import { type Replay, replay } from "./replay.ts";
import type { FullReason, Sampling } from "./sampling.ts";

type Trials = ReadonlyMap<string, readonly Grade[]>;

/** The context of an adaptive run: what is still to be run, or else the trials that the verdict rests on. */
export function followPlan(context: CheckContext): CheckContext {
  const { scored, coverage, memory, remembered, history } = context;
  const trialsPerTask = fullTrials(context, history?.runs[0]);
  const absent = coverage.shortfalls.filter(({ missing, expected }) => missing === expected);
  const budget = (scored.tasks.size + absent.length) * trialsPerTask;
  const fullReason = whyFull(context);
  // A harness may count from 1.
  const first = scored.grades.length > 0 && scored.grades.every(({ trial }) => trial > 0) ? 1 : 0;
  const numbered = inSequence(scored, first);
  const replayed =
    fullReason || !memory || !remembered
      ? undefined
      : replay(context, memory, remembered.reference, numbered, trialsPerTask);
  const base = { next: [], fullReason, demands: [], rounds: 1, trialsPerTask, budget, unplanned: [] };

  // Topping a run up does not undo a drop that its plan had found.
  if (replayed?.end !== "worse" && isFull(context, trialsPerTask, absent.length)) {
    const isAsPlanned =
      replayed?.end === "settled" && sumOf(replayed.asked.values(), (count) => count) === scored.grades.length;
    const counted = withinBudget(context, replayed);
    const unplanned = othersThan(counted, scored);
    const sampling: Sampling = { ...base, state: "full", rounds: isAsPlanned ? replayed.rounds : 1, unplanned };
    if (coverage.tolerated && coverage.shortfalls.length > 0 && unplanned.length === 0) return { ...context, sampling };
    return { ...measuredOn(context, counted, counted), sampling };
  }
  const demands = replayed?.demands.map(({ name, slice }) => ({ name, slice })) ?? [];
  // What a plan would ask of a part of the tasks is not what it will ask of all, so the first round is finished first.
  const due = absent.flatMap(({ task }) => task ?? []);
  const later = due.length > 0 ? undefined : replayed?.asked;
  const firstRoundOf = (task: TaskId) => lackingOf(task, [], first, fullReason ? trialsPerTask : 1);
  const lost = due.length > 0 ? formerTasks(context, due).flatMap(firstRoundOf) : [];
  const isStart = due.length > 0 && context.candidate.grades.length === 0;
  const asked = (task: string) => later?.get(task) ?? (fullReason ? trialsPerTask : 1);
  const next = [
    ...[...scored.tasks].flatMap(([task, trials]) => lackingOf(trials[0], trials, first, asked(task))),
    ...due.flatMap(firstRoundOf),
    // A quarantined task runs with the first round, since it is still under the rules.
    ...(isStart ? context.setAside.flatMap((task) => lackingOf(task, [], first, 1)) : []),
    ...lost,
  ];
  if (!replayed || next.length > 0) {
    // Without a list of tasks, the first round cannot be named. Coverage and the readers say what is missing.
    if (next.length === 0) return context;
    const rounds = absent.length > 0 ? 1 : (replayed?.rounds ?? 1);
    return { ...context, sampling: { ...base, state: "open", next, optional: lost.length, demands, rounds } };
  }
  const firstOf = (counts: Replay["asked"]): Trials =>
    new Map([...numbered].map(([task, trials]) => [task, trials.slice(0, counts.get(task))]));
  const planned = firstOf(replayed.asked);
  const unplanned = othersThan(planned, scored);
  const expected = scored.grades.length + absent.length;
  return {
    ...measuredOn(context, planned, firstOf(replayed.even), replayed.followUps),
    coverage: {
      ...coverage,
      shortfalls: absent,
      expected,
      tolerated: absent.length === 0 && toleratesUndecided(context, expected),
    },
    sampling: { ...base, state: "settled", demands, rounds: replayed.rounds, unplanned },
  };
}

/**
 * The tasks that only older runs have, and that no history knows to be lost. If they went in a crash, a harness that
 * follows the plan would never run them again. They may also have been removed, so they are asked for and not required.
 * Those that ran most lately come first, so that a harness that crashes on one removed long ago has run them.
 */
function formerTasks({ config, history, candidate, setAside }: CheckContext, due: readonly TaskId[]): TaskId[] {
  if (config.taskList) return [];
  const keyOf = ({ suite, taskId }: TaskId) => taskKey(suite, taskId);
  const known = new Set([...candidate.tasks.keys(), ...[...due, ...setAside].map(keyOf)]);
  const remembered = (history?.runs ?? []).flatMap(tasksRunIn);
  const lost = unique(remembered).filter((task) => !task.hidden && !known.has(keyOf(task)));
  return [...new Map(lost.map((task) => [keyOf(task), task])).values()];
}

/** The trials of a full run that count. If those beyond it did, a change could go on adding trials until it passed. */
function withinBudget({ config, scored, full }: CheckContext, replayed: Replay | undefined): Trials {
  const each = config.evidence.trials_per_task;
  if (full || each === undefined) return scored.tasks;
  return new Map(
    [...scored.tasks].map(([task, trials]) => [
      task,
      differ(trials) ? trials : trials.slice(0, Math.max(each, replayed?.asked.get(task) ?? 0)),
    ]),
  );
}

function othersThan(trials: Trials, { grades }: RunView): Grade[] {
  const among = new Set([...trials.values()].flat());
  return grades.filter((grade) => !among.has(grade));
}

function toleratesUndecided({ config, coverage }: CheckContext, expected: number): boolean {
  return config.evidence.min_coverage < 1 && coverage.decided >= expected * config.evidence.min_coverage;
}

function measuredOn(context: CheckContext, trials: Trials, even: Trials, followUps?: ReadonlySet<Grade>): CheckContext {
  const { memory, remembered, slices } = context;
  return {
    ...context,
    slices: evenSlices(slices, even),
    counted: { trials, followUps },
    remembered: memory && remembered && pairWithHistory(memory, remembered.reference, trials, followUps),
  };
}

function isFull({ scored, coverage }: CheckContext, trialsPerTask: number, absent: number): boolean {
  const whole = countOf(scored.tasks.values(), ({ length }) => length >= trialsPerTask);
  if (whole === 0) return false;
  // `min_coverage` excuses a few lost trials, and never a run that stopped early.
  return (absent === 0 && whole === scored.tasks.size) || (coverage.tolerated && whole >= 0.75 * scored.tasks.size);
}

function whyFull(context: CheckContext): FullReason | undefined {
  const { config, full, scored, baseline, memory, remembered, history } = context;
  if (full) return "asked";
  if (config.statistics.deterministic) return "deterministic";
  if ([scored.tasks, baseline.tasks].some((tasks) => [...tasks.values()].some(differ))) return "trials-differ";
  // Before the first round, it is not known which of the past runs were measured in the same way.
  if (scored.grades.length === 0) return (history?.runs.length ?? 0) < LEAST_RUNS ? "little-history" : undefined;
  if (!memory || memory.runs.length < LEAST_RUNS) return "little-history";
  if (hasEroded(config, memory) && changesAgent(scored, memory)) return "erosion";
  if (remembered && remembered.reference.depth >= LEAST_RUNS) return undefined;
  return memory.sustained < memory.runs.length || hasEroded(config, memory) ? "level-moved" : "little-history";
}

/** Whether a task's trials are no repeats, as when each has another fault injected. One then cannot stand for the rest. */
function differ([first, ...others]: readonly Grade[]): boolean {
  return others.some(
    ({ fault, slices }) =>
      fault !== first!.fault || (slices !== first!.slices && slices.join() !== first!.slices.join()),
  );
}

/** Each task's trials up to the first number that is missing, so that none can be dropped. */
function inSequence({ tasks }: RunView, first: number): Trials {
  return new Map([...tasks].map(([task, trials]) => [task, trials.filter(({ trial }, at) => trial === first + at)]));
}

function lackingOf({ suite, taskId }: TaskId, trials: readonly Grade[], first: number, count: number): TrialName[] {
  const present = new Set(trials.map(({ trial }) => trial));
  return Array.from({ length: count }, (_, at) => first + at)
    .filter((trial) => !present.has(trial))
    .map((trial) => ({ suite, task_id: taskId, trial }));
}
