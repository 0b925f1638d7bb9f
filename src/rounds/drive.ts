// What `run` does when a call goes wrong:
// - The command exits with an error, but every trial has a result: Goes on. Many harnesses exit so when a test fails.
// - A trial has no result, whatever the exit code: Stops after that round, inconclusive unless the rest already fail,
//   and writes no `--history-out`. It does not retry, since the attempts that survive would be a biased sample.
// - A trial's `success` is `null`: Counts it as run, and ends inconclusive. To repeat it, remove that record and
//   resume.
// - The results are damaged, conflict, or are of mixed or stale bundles: Stops, since no further trial can mend that.
// - `SIGINT`, `SIGTERM` or `SIGHUP`: Passes the signal to the command and all that it started, kills what is left after
//   about four seconds, and exits with 128 plus the signal's number.
// - `SIGKILL`: A small watchdog kills the command's process group.
// - A call ends and leaves processes running: Ends them. Start a shared server before `run`.
//
// To resume, run the same command again. A trial that has a result is never repeated, so a failure cannot be retried
// away, and a finished run costs nothing. A half-written last line of JSON Lines is moved to `<file>.cut.base64`, and
// so are the files of a call that was cut off before any trial passed or failed. Other damage, such as the log of a
// cancelled Inspect eval that has some scores, stays inconclusive until you mend it.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { evaluateIn } from "../evaluate.ts";
import { temporary } from "../io/temporary.ts";
import { GateError } from "../model/error.ts";
import { canonical, digestOf } from "../model/hash.ts";
import type { Report, TrialName } from "../model/report.ts";
import { callFolder, JOURNAL_FILE } from "../model/rounds.ts";
import { counted } from "../model/text.ts";
import type { EvaluateOptions } from "../pipeline/options.ts";
import { callHarness, describeEnding, type Harness } from "./harness.ts";
import { leadingTrials, obstacleIn, ofOtherTasks, outcomeOf, stillNeeded } from "./plan.ts";
import { claimForBundle, mendCutOffCalls, staleError } from "./resume.ts";

/** The folder as the gate sees it now. */
interface State {
  readonly report: Report;
  readonly trials: readonly TrialName[];
  readonly failures: number;
}

const LIST_TASKS = "List the tasks under `evidence.tasks` in the config";
/** Noted as `open` until the harness has got to the end of the first round. */
const FIRST_ROUND = "first-plan";

/**
 * Calls the harness until the gate asks for nothing more, or else gives the reason why it stopped short. It decides no
 * verdict: that is `check`'s, on the same folder. `ownFiles` are the outputs of that check.
 */
export async function runRounds(
  harness: Harness,
  options: EvaluateOptions,
  ownFiles: readonly string[],
): Promise<string | undefined> {
  const { out, say } = harness;
  let state = await resume(harness, options, ownFiles);
  if (state.trials.length === 0) out.note(FIRST_ROUND, "open");
  let plan = await planToResume(harness, options, state);
  let isGuess = state.trials.length === 0 && plan.length === 0;
  if (isGuess) plan = await guessFirstRound(harness, options);
  const alreadyAsked = new Set<string>();

  for (;;) {
    const obstacle = obstacleIn(state.report);
    if (obstacle) return `Stopped, since more trials cannot mend the check "${obstacle.name}".`;
    if (plan.length === 0 && !isGuess) return undefined;
    if (leadingTrials(plan).some((trial) => alreadyAsked.has(trial)))
      return "Stopped: the results have other trial numbers than the plan. Write the plan's `trial`, or none.";

    const round = out.newRound();
    const size = plan.length > 0 ? counted(plan.length, "trial") : "the whole suite, since nothing lists its tasks";
    say(`Round ${round}: ${size}${state.trials.length > 0 ? `, after ${state.trials.length}` : ""}.`);
    out.note("command", commandDigest(harness));
    if (isGuess) out.isUnfinished = true;
    const { asked, badEnding } = await callHarness(harness, round, plan);
    const ending = `The command ${describeEnding(badEnding ?? 0)}`;
    if (isGuess && badEnding !== undefined)
      return `${ending}, so tasks may be missing. ${LIST_TASKS}, and run this again to go on.`;
    if (isGuess) out.isUnfinished = isGuess = false;
    for (const trial of leadingTrials(asked)) alreadyAsked.add(trial);

    const before = state.trials;
    state = await look(harness, options);
    out.note(failuresKey(harness), String(state.failures));
    const next = obstacleIn(state.report) || state.trials.length === 0 ? undefined : state.report.next;
    const { undone, ranEachTaskOnce } = outcomeOf({ asked, before, after: state.trials, next });
    const goesByTask = ranEachTaskOnce && badEnding === undefined && harness.concurrency === undefined;
    // The gate asks for nothing after a failure, but a full run is the next baseline and must be whole.
    const goesOn = goesByTask && !harness.stopsAtViolation && state.report.verdict === "fail";
    plan = goesOn ? undone : state.report.next;
    const missing = goesByTask ? [] : obstacleIn(state.report) ? undone : stillNeeded(undone, plan);
    if (missing.length > 0)
      return `${ending}, and left ${counted(missing.length, "trial")} with no result. ${adviceOnMissing(state)}`;
    out.note(FIRST_ROUND, "done");
    const unrun = ofOtherTasks(asked, state.trials);
    if (badEnding !== undefined && unrun.length > 0 && state.report.verdict !== "fail")
      say(
        `${ending}, and left ${counted(unrun.length, "trial")} with no result, as for a removed task. ${LIST_TASKS} to require them all.`,
      );
    if (harness.concurrency === undefined && typeof badEnding !== "string" && (goesByTask || undone.length === 0))
      out.endCall(callFolder(round));
  }
}

function adviceOnMissing({ report, trials }: State): string {
  if (trials.length === 0) return "It must write its results in the folder that TRAJECTORY_GATE_OUT names.";
  return obstacleIn(report)?.name === "duplicates"
    ? "Each result must have the plan's `trial`, or no number."
    : "Run this again to go on: no trial that has a result is repeated.";
}

/** Without `statistics.adaptive`, the plan is that of an adaptive run that has to be full. */
async function look({ checkout }: Harness, options: EvaluateOptions): Promise<State> {
  const { config } = checkout;
  const trials: TrialName[] = [];
  let failures = 0;
  const report = await evaluateIn(
    { ...checkout, config: { ...config, statistics: { ...config.statistics, adaptive: true } } },
    {
      ...options,
      full: options.full === true || !config.statistics.adaptive,
      onTrial({ suite, task_id, trial, verdict }) {
        trials.push({ suite, task_id, trial });
        if (verdict === "fail") failures++;
      },
    },
  );
  return { report, trials, failures };
}

/** Takes over what an earlier run left in the folder, if that is of the same agent. */
async function resume(harness: Harness, options: EvaluateOptions, ownFiles: readonly string[]): Promise<State> {
  const { checkout, out, say } = harness;
  await mendCutOffCalls(checkout, out);
  if (checkout.config.taskList) out.isUnfinished = false;
  const state = await look(harness, options);
  const { length } = state.trials;
  await claimForBundle(checkout, out, length > 0, ownFiles);
  if (length === 0) {
    out.isUnfinished = false;
    out.note(failuresKey(harness), "0");
    return state;
  }
  if (state.failures < Number(out.noted(failuresKey(harness)) ?? 0))
    throw staleError(out, "failed trials have been removed from this run");
  // A command may be corrected part-way. But one that has run no trial at all must not pass on another's results.
  const isOtherCommand = (out.noted("command") ?? commandDigest(harness)) !== commandDigest(harness);
  if (isOtherCommand && state.report.verdict === "pass") {
    const sameAgent = ` If the agent is the same, use "trajectory-gate check", or delete ${JOURNAL_FILE} there.`;
    throw staleError(out, "this holds a finished run of another command", sameAgent);
  }
  say(`Keeping the ${counted(length, "trial")} in ${out.path}${isOtherCommand ? ", of another command" : ""}.`);
  if (out.isUnfinished) say(`Their round did not finish. ${LIST_TASKS}, and run this again to go on.`);
  return state;
}

/**
 * Once it has every required task, the gate no longer asks for those that main's newest run lost. If the first round
 * was interrupted among them, the harness has not skipped them, so they are still to run.
 */
async function planToResume(harness: Harness, options: EvaluateOptions, { report, trials }: State) {
  const { checkout, out } = harness;
  const wasCutOff = trials.length > 0 && out.noted(FIRST_ROUND) === "open";
  if (!wasCutOff || checkout.config.taskList || report.verdict === "fail") return report.next;
  const empty = mkdtempSync(join(tmpdir(), "trajectory-gate-empty-"));
  const atStart = await look(harness, { ...options, paths: [empty] }).finally(temporary(empty));
  const unreached = ofOtherTasks(atStart.report.next, trials);
  const isForgotten = unreached.length > 0 && ofOtherTasks(unreached, report.next).length === unreached.length;
  return isForgotten ? unreached : report.next;
}

/** The gate names no trials when it knows no tasks, or when `--accept-changes` lets the baseline's be gone. */
async function guessFirstRound(harness: Harness, options: EvaluateOptions): Promise<readonly TrialName[]> {
  const plan = options.acceptChanges ? (await look(harness, { ...options, acceptChanges: false })).report.next : [];
  if (plan.length > 0 || harness.concurrency === undefined) return plan;
  throw new GateError("usage", `A call for each trial needs the tasks. ${LIST_TASKS}, or give a baseline.`);
}

/** Which trials fail depends on the config. */
function failuresKey({ checkout }: Harness): string {
  return `failures-under-${checkout.config.digest}`;
}

/** A digest, since an argument may be a key. */
function commandDigest({ command }: Harness): string {
  return digestOf(canonical(command));
}
