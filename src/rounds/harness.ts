import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { jsonDocument } from "../io/output.ts";
import { temporary } from "../io/temporary.ts";
import type { TrialName } from "../model/report.ts";
import { callFolder } from "../model/rounds.ts";
import { counted } from "../model/text.ts";
import type { Checkout } from "../pipeline/checkout.ts";
import type { OutFolder } from "./folder.ts";
import { withProcesses } from "./processes.ts";
import { gradeCall } from "./resume.ts";

/** How the user's harness is called. */
export interface Harness {
  readonly checkout: Checkout;
  readonly out: OutFolder;
  readonly command: readonly string[];
  /** When set, there is a call for each trial, and this many at a time. */
  readonly concurrency: number | undefined;
  /** Whether a broken hard rule makes the rest of a round needless. */
  readonly stopsAtViolation: boolean;
  readonly say: (line: string) => void;
}

export interface Calls {
  /** The trials that a call was made for. */
  readonly asked: readonly TrialName[];
  /** The first exit code other than 0, or signal. It may only mean that a test failed. */
  readonly badEnding: number | string | undefined;
}

/** A command whose first calls all write nothing is broken, and the rest would do no better. */
const MOST_EMPTY_CALLS = 5;
const PROGRESS_MS = 2000;

type Call = (plan: readonly TrialName[], number?: number) => Promise<{ folder: string; ending: number | string }>;

/** Runs a round's trials. A task's id reaches the command only as data: in the plan's file, and in the environment. */
export async function callHarness(harness: Harness, round: number, plan: readonly TrialName[]): Promise<Calls> {
  const { out, command, concurrency } = harness;
  // Away from the results, where a plan would read as trials without outcomes.
  const plans = mkdtempSync(join(tmpdir(), "trajectory-gate-plan-"));
  const remove = temporary(plans);
  return withProcesses(async (execute) => {
    const call: Call = async (trials, number) => {
      const [file, folder] = [join(plans, `plan-${number ?? 0}.json`), out.startCall(round, number)];
      writeFileSync(file, jsonDocument(trials).join(""));
      const own = number === undefined ? undefined : trials[0];
      const ending = await execute(command, {
        ...process.env,
        TRAJECTORY_GATE_PLAN: file,
        TRAJECTORY_GATE_OUT: folder,
        TRAJECTORY_GATE_SUITE: own && (own.suite ?? ""),
        TRAJECTORY_GATE_TASK_ID: own?.task_id,
        TRAJECTORY_GATE_TRIAL: own && String(own.trial),
      });
      out.clearIfEmpty(folder);
      return { folder, ending };
    };
    if (concurrency !== undefined) return callForEachTrial(harness, round, plan, call);
    return { asked: plan, badEnding: (await call(plan)).ending || undefined };
  }).finally(remove);
}

async function callForEachTrial(harness: Harness, round: number, plan: readonly TrialName[], call: Call) {
  const { checkout, out, concurrency, stopsAtViolation, say } = harness;
  const asked: TrialName[] = [];
  let badEnding: Calls["badEnding"];
  let [done, empty, isOver] = [0, 0, false];
  let nextProgressMs = Date.now() + PROGRESS_MS;
  await pLimit(concurrency!).map(plan, async (trial, at) => {
    if (isOver || (done === 0 && empty >= MOST_EMPTY_CALLS)) return;
    asked.push(trial);
    const { folder, ending } = await call([trial], at + 1).catch((error: unknown) => {
      isOver = true;
      throw error;
    });
    badEnding ??= ending || undefined;
    const { grades } = await gradeCall(checkout, folder);
    const name = callFolder(round, at + 1);
    if (grades.length === 0) {
      empty++;
      // By its folder, since the task may be held out.
      return say(`  ${name} wrote no trial, and ${describeEnding(ending)}.`);
    }
    done++;
    if (typeof ending === "number") out.endCall(name);
    isOver ||= stopsAtViolation && grades.some(({ brokeHardRule }) => brokeHardRule);
    if (Date.now() < nextProgressMs) return;
    nextProgressMs = Date.now() + PROGRESS_MS;
    say(`  ${done} of ${counted(plan.length, "trial")} done.`);
  });
  return { asked, badEnding };
}

export function describeEnding(ending: number | string): string {
  return typeof ending === "number" ? `exited with ${ending}` : `was ended by ${ending}`;
}
