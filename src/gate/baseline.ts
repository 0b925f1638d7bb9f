import { STANDARD_COMPONENTS, differingComponents } from "../model/bundle.ts";
import { entryOf } from "../model/collections.ts";
import type { Check } from "../model/report.ts";
import { compareText, counted, listed, quote } from "../model/text.ts";
import { describeProblem } from "../model/trial.ts";
import { mixedBundleCheck } from "./bundle-checks.ts";
import { evidenceCheck, needsAcceptance } from "./checks.ts";
import { checkDuplicates, unreadableCheck } from "./readable.ts";
import type { GateRequest } from "./request.ts";
import { type RunView, type SuiteView, type TaskTrials, viewOf } from "./run-view.ts";

/** The baseline runs that are used. Which ones never depends on their outcomes. */
export interface Baseline {
  readonly runs: readonly RunView[];
  /** For each suite, the newest run that has it. */
  readonly newest: ReadonlyMap<string | null, RunView>;
  /** For each suite, that run and the older ones that are pooled with it. */
  readonly pools: ReadonlyMap<string | null, readonly RunView[]>;
  /** The tasks of the newest runs. */
  readonly tasks: ReadonlyMap<string, TaskTrials>;
  readonly checks: readonly Check[];
  readonly notes: readonly string[];
}

export function selectBaseline(request: GateRequest): Baseline {
  const pools = new Map<string | null, RunView[]>();
  const checks: Check[] = [];
  const runs: RunView[] = [];
  const leftOut: string[] = [];
  for (const [age, run] of request.baselines.map(viewOf).entries()) {
    const optional = request.poolOnlyKnown === true && age > 0;
    const faults =
      run.problems.length > 0 && run.problems.every(({ stale }) => stale) ? staleChecks(request, run) : faultsOf(run);
    const obstacle =
      optional && faults.length > 0 ? "it cannot be read in full" : poolingObstacle(request, run, pools, optional);
    if (!optional) checks.push(...faults);
    if (obstacle) leftOut.push(`${quote(run.name)} was left out: ${obstacle}.`);
    else if (run.grades.length > 0) {
      runs.push(run);
      for (const suite of run.suites.keys()) entryOf(pools, suite, () => []).push(run);
    }
  }
  const newest = new Map([...pools].map(([suite, pool]) => [suite, pool[0]!]));
  const tasks = new Map(
    [...newest].flatMap(([suite, run]) => run.suites.get(suite)!.tasks.map((trials) => [trials[0].task, trials])),
  );

  if (request.baselines.length === 0)
    checks.push(evidenceCheck("baseline", "skipped", "There is no baseline, so nothing is compared."));
  else if (checks.length === 0) {
    const pooled = Math.max(...[...pools.values()].map((pool) => pool.length));
    const reason = `Used ${counted(runs.length, "baseline run")}${pooled > 1 ? ", pooled" : ""}: ${listed(runs.map((run) => quote(run.name)))}.`;
    const surprising = leftOut.length > 0 && !request.poolOnlyKnown;
    const more = surprising
      ? { items: leftOut, action: "Pass only runs of one bundle as baselines, newest first." }
      : {};
    checks.push(evidenceCheck("baseline", surprising ? "warn" : "pass", reason, more));
  }
  return { runs, newest, pools, tasks, checks, notes: request.poolOnlyKnown ? leftOut : [] };
}

/** A change to the rules cannot regrade the base branch's shards, and must not be stuck for that. */
function staleChecks(request: GateRequest, { problems, staleTasks = new Map() }: RunView): Check[] {
  const reason = `The baseline is not compared: ${describeProblem(problems[0]!)}`;
  const uncompared = needsAcceptance(request, "baseline", reason, problems[0]!.action);
  // Its grades mean nothing now, but it still shows which tasks there should be.
  const present = new Set(request.candidate.grades.map((grade) => grade.task));
  const gone = [...staleTasks].flatMap(([task, name]) => (present.has(task) ? [] : [quote(name)])).sort(compareText);
  if (gone.length === 0) return [uncompared];
  const lost = `${counted(gone.length, "task")} of the baseline did not run: ${listed(gone, 3)}.`;
  const action =
    "Run them; a shard may have crashed. If they were removed on purpose, list the rest in `evidence.tasks`.";
  // Accepting a change of rules is routine, and must not wave a lost shard through.
  return request.config.taskList
    ? [uncompared]
    : [uncompared, evidenceCheck("baseline", "inconclusive", lost, { items: gone, action })];
}

function faultsOf(run: RunView): Check[] {
  const duplicates = checkDuplicates(run, "baseline");
  return [
    unreadableCheck(run, "baseline", "The baseline"),
    mixedBundleCheck(run, "baseline", "The baseline's results"),
    duplicates.status === "inconclusive"
      ? { ...duplicates, reason: `In the baseline, ${duplicates.reason}` }
      : undefined,
  ].filter((check) => check !== undefined);
}

function poolingObstacle(
  { config }: GateRequest,
  run: RunView,
  pools: ReadonlyMap<string | null, readonly RunView[]>,
  onlyIfKnown: boolean,
): string | undefined {
  const configured = Object.keys(config.bundle.components);
  // Without `bundle.components`, two runs are known to be of one agent only if they record all the standard ones.
  const needed = configured.length > 0 ? configured : STANDARD_COMPONENTS;
  if (onlyIfKnown && run.suites.size !== pools.size) return "its tasks differ from the newest run's";
  for (const [suite, own] of run.suites) {
    const reference = pools.get(suite)?.[0]?.suites.get(suite);
    const differing = reference ? differingComponents(reference.bundle, own.bundle) : [];
    if (differing.length > 0) return `its ${listed(differing.map(quote))} is not the newest run's`;
    if (!onlyIfKnown) continue;
    const unknown = needed.filter((name) => !own.bundle[name]);
    if (unknown.length > 0)
      return `without a recorded ${listed(unknown.map(quote))} it is not known to be the same agent`;
    if (!reference || !sameTasks(reference, own)) return "its tasks differ from the newest run's";
  }
  return undefined;
}

function sameTasks(a: SuiteView, b: SuiteView): boolean {
  const same = ([first]: TaskTrials, at: number) =>
    first.task === b.tasks[at]?.[0].task && first.taskVersion === b.tasks[at][0].taskVersion;
  return a.tasks.length === b.tasks.length && a.tasks.every(same);
}
