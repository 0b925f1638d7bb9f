// It is one JSON document, `{"trajectory_gate_history": 1, "tasks": [...], "runs": [...]}`, with the last 30 runs. For
// each run it has an id, the commit, the bundles, the total cost, digests of the rules, and for each task its trials,
// successes and the names of the rules that they broke. It has no trace text. A held-out task is known by a digest of
// its id, and a credential in a name by its alias. A task that vanished without acceptance is marked `lost`.
// Thirty runs take about 200 bytes a task.
//
// `--history-out` adds the baselines and then this run, whether it passed or failed. It skips a run that cannot be read
// in full, or that an adaptive plan cut short. The same results twice are one run. The file is replaced whole or not at
// all. One that is damaged, or from a later release, or that would lose runs, exits 3 and is left as it was. Give
// `--history-out` only main's runs.
import * as z from "zod";
import { entryOf, isRecord } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import type { History, PastRun, PastTask } from "./past-run.ts";

const VERSION = 1;
const AFRESH = "Restore it, or delete it to start afresh: past runs given as baselines fill it again.";

function fileSchema() {
  const text = z.string();
  const component = z.object({ version: text.optional(), digest: text.optional() });
  // A schema for each of a million counts would take longer than all the checks.
  const counts = z.custom<number[]>((list) => Array.isArray(list) && list.every((n) => Number.isInteger(n) && n >= 0));
  return z.object({
    tasks: z.array(
      z.object({
        suite: text.nullable(),
        task_id: text,
        version: text.optional(),
        hidden: z.boolean().optional(),
        lost: z.boolean().optional(),
      }),
    ),
    runs: z.array(
      z.object({
        id: text,
        run: text.optional(),
        commit: text.optional(),
        at: z.iso.datetime({ offset: true }).optional(),
        suites: z.array(z.object({ suite: text.nullable(), bundle: z.record(text, component) })),
        reading: text,
        rules: z.record(text, text),
        cost: z.number().nullable(),
        trials: counts,
        outcomes: counts,
        successes: counts,
        breaches: z.array(z.object({ task: z.int().min(0), success: z.boolean().nullable(), rules: z.array(text) })),
      }),
    ),
  });
}

/** Throws a `GateError` that says what to do about a file that is damaged, or from a later release. */
export function parseHistory(text: string, file: string): History {
  const refusal = (message: string) => new GateError("usage", message, { file });
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw refusal(`this history is damaged: it is not whole JSON. ${AFRESH}`);
  }
  const version = isRecord(document) ? document.trajectory_gate_history : undefined;
  if (typeof version !== "number") throw refusal("this is no history. Name a file that `--history-out` wrote.");
  if (version !== VERSION)
    throw refusal(
      `this history is of version ${version}, and this release reads version ${VERSION}. Upgrade the gate.`,
    );
  const { data, error } = fileSchema().safeParse(document);
  if (error) throw refusal(`this history is damaged at ${error.issues[0]!.path.join(".")}. ${AFRESH}`);
  const tasks = data.tasks.map(({ task_id: taskId, suite, version: edition, hidden }) => ({
    suite,
    taskId,
    version: edition,
    hidden,
  }));
  const runs = data.runs.map((run) => ({ ...run, tasks }));
  const wrong = runs.findIndex((run) => !addsUp(run));
  if (wrong >= 0) throw refusal(`this history is damaged: the counts of runs.${wrong} do not add up. ${AFRESH}`);
  return { runs, lost: tasks.filter((_, at) => data.tasks[at]!.lost) };
}

function addsUp({ tasks, trials, outcomes, successes, breaches }: PastRun): boolean {
  const left = [...successes];
  return (
    [trials, outcomes, successes].every(({ length }) => length === tasks.length) &&
    trials.every((count, task) => successes[task]! <= outcomes[task]! && outcomes[task]! <= count) &&
    breaches.every(({ task, success }) => trials[task]! > 0 && (!success || left[task]!-- > 0))
  );
}

/** The tasks are listed once, and each run has its counts in their order. A task that no run has any more is dropped. */
export function historyText({ runs, lost = [] }: History): string {
  const keyOf = ({ suite, taskId, version, hidden }: PastTask) => JSON.stringify([suite, taskId, version, hidden]);
  const keys = new Map<readonly PastTask[], string[]>();
  const keysOf = ({ tasks }: PastRun) => entryOf(keys, tasks, () => tasks.map(keyOf));
  const listed = new Map<string, PastTask>();
  for (const run of runs) keysOf(run).forEach((key, at) => run.trials[at]! > 0 && listed.set(key, run.tasks[at]!));
  const order = [...listed.keys()].sort();
  const places = new Map(order.map((key, place) => [key, place]));

  const runOf = (past: PastRun) => {
    const { id, run, commit, at, suites, reading, rules, cost } = past;
    const placeOf = keysOf(past).map((key) => places.get(key));
    const [trials, outcomes, successes] = [past.trials, past.outcomes, past.successes].map((counts) => {
      const ordered = order.map(() => 0);
      counts.forEach((count, task) => count > 0 && (ordered[placeOf[task]!]! += count));
      return ordered;
    });
    const breaches = past.breaches.map((breach) => ({ ...breach, task: placeOf[breach.task] }));
    return { id, run, commit, at, suites, reading, rules, cost, trials, outcomes, successes, breaches };
  };
  const lostKeys = new Set(lost.map(keyOf));
  const tasks = order.map((key) => {
    const { suite, taskId, version, hidden } = listed.get(key)!;
    return { suite, task_id: taskId, version, hidden, lost: lostKeys.has(key) || undefined };
  });
  return `${JSON.stringify({ trajectory_gate_history: VERSION, tasks, runs: runs.map(runOf) })}\n`;
}
