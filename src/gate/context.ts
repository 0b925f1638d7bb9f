import type { Config } from "../config/config.ts";
import { type PastTask, tasksRunIn } from "../history/past-run.ts";
import type { Grade, Run } from "../model/grade.ts";
import { taskKey } from "../model/trial.ts";
import type { Sampling } from "./adaptive/sampling.ts";
import { type Baseline, maySpanAgents, selectBaseline } from "./baseline.ts";
import { type BundleComparison, compareBundles } from "./compare/bundles.ts";
import { type Pairing, pairTasks } from "./compare/pairs.ts";
import { type HistoryPairing, pairWithHistory } from "./compare/with-history.ts";
import { assessCoverage, assessLiveCoverage, type Coverage } from "./coverage.ts";
import type { Erosion } from "./erosion.ts";
import type { Revealing } from "./held-out.ts";
import { lostBesides } from "./lost-tasks.ts";
import { LEAST_RUNS, type Memory, presentReference, recall, referenceOf } from "./memory.ts";
import { type Outcomes, outcomesFor } from "./outcomes.ts";
import type { Recalled } from "./past.ts";
import { quarantineOf } from "./quarantine.ts";
import { type TaskId, taskIn } from "./renamed.ts";
import type { GateRequest } from "./request.ts";
import { withRerun } from "./rerun.ts";
import { type RuleTally, tallyRules } from "./rule-tallies.ts";
import { type RunView, viewOf } from "./run-view.ts";
import { buildSlices, type Slice } from "./slices.ts";

export type Purpose = "merge" | "promotion";

/** With `statistics.confirm` a doubt is settled by a rerun, so there is a first attempt at a verdict and a second. */
export type Attempt = "only" | "first" | "second";

/** What every check is given: the request, and what several checks need worked out from it. */
export interface CheckContext extends GateRequest, Revealing {
  readonly purpose: Purpose;
  readonly attempt: Attempt;
  /** With the trials of the rerun, if there is one. For a promotion, the live traffic. */
  readonly candidate: RunView;
  /** The candidate without the rerun. */
  readonly firstRun: Run;
  /** The candidate without its quarantined tasks. */
  readonly scored: RunView;
  /** The tasks in quarantine that the earlier runs have, or else the config's list. */
  readonly setAside: readonly TaskId[];
  /** For a promotion, the control. */
  readonly baseline: Baseline;
  readonly outcomes: Outcomes["use"];
  readonly coverage: Coverage;
  readonly bundles: BundleComparison;
  readonly pairing: Pairing;
  readonly slices: readonly Slice[];
  readonly rules: readonly RuleTally[];
  /** Where there is no baseline, the tasks of the newest past run. */
  readonly rememberedTasks: readonly PastTask[];
  /** The tasks that the base branch stopped running, though nobody accepted their removal. */
  readonly lostTasks: readonly PastTask[];
  readonly memory?: Memory | undefined;
  /** What dead tasks are also looked for in, even where the baseline stands for the level. */
  readonly taskMemory?: Pick<Memory, "steady" | "isGood"> | undefined;
  /** Set when valid success is held to history, and not only to the baseline. */
  readonly remembered?: HistoryPairing | undefined;
  /** The trials that history is compared with, and those of them that were run because their task had failed. */
  readonly counted: { readonly trials: ReadonlyMap<string, readonly Grade[]>; readonly followUps?: ReadonlySet<Grade> };
  readonly erosion?: Erosion;
  /** Only under `statistics.adaptive`. */
  readonly sampling?: Sampling;
}

export function mergeContext(given: GateRequest & Revealing & Recalled, attempt: Attempt): CheckContext {
  const { config, candidate: firstRun, rerun, history } = given;
  const { use: outcomes, settle } = outcomesFor(config, firstRun, given.baselines[0]);
  const candidate = viewOf(settle(rerun ? withRerun(firstRun, rerun) : firstRun));
  const request = { ...given, candidate, outcomes };
  const whole = selectBaseline({ ...request, baselines: given.baselines.map(settle) });
  const newest = given.baselines.length === 0 ? history?.runs[0] : undefined;
  // What the newest run lacks of the one before, it was either allowed to remove or has lost.
  const isKnown = ({ suite, taskId }: TaskId) => !given.isNewest || candidate.tasks.has(taskKey(suite, taskId));
  const known = newest ? tasksRunIn(newest).filter(isKnown) : [];

  const { covers, without } = quarantineOf(given);
  const scored = without(candidate);
  const baseline = { ...whole, tasks: new Map([...whole.tasks].filter(([, [first]]) => !covers(first))) };
  const rememberedTasks = known.filter((task) => !covers(task));
  const earlier = [...[...whole.tasks.values()].map(([first]) => first), ...known];
  const setAside = (earlier.length > 0 ? earlier : (config.taskList ?? []).map((name) => taskIn(null, name))).filter(
    covers,
  );

  // A change that ran no evals has lost nothing.
  const lostTasks = given.isReused ? [] : lostBesides(history, earlier).filter((task) => !covers(task));
  const coverage = assessCoverage(given, scored, baseline, rememberedTasks, lostTasks);
  const bundles = compareBundles(config, candidate, baseline, newest);
  const pairing = pairTasks(scored, baseline, bundles.incomparable);
  const slices = buildSlices(config, scored, baseline, pairing.pairs, coverage.shortfalls);
  const rules = tallyRules(request, whole);
  // Runs of one bundle that are all pooled are a baseline, and no history.
  const knowsMore =
    history &&
    (config.statistics.adaptive || history.runs.length > baseline.runs.length || maySpanAgents(config, baseline));
  const isUseful = history && (knowsMore || given.hasHistory) && outcomes === "required";
  const recalled = isUseful ? recall(config, history.runs, scored) : undefined;
  const memory = knowsMore ? recalled : undefined;
  const taskMemory = given.isReused ? undefined : recalled;
  const remembered = memory && holdToHistory(given, memory, scored, baseline);
  const counted = { trials: scored.tasks };
  const past = { rememberedTasks, lostTasks, memory, taskMemory, remembered, counted, setAside };
  return {
    ...request,
    ...past,
    purpose: "merge",
    attempt,
    firstRun,
    scored,
    baseline,
    coverage,
    bundles,
    pairing,
    slices,
    rules,
  };
}

/** The pairing with history, where that knows more than the baseline does. Otherwise the baseline's own test stands. */
function holdToHistory(
  { config, baselines, isReused }: GateRequest & Recalled,
  memory: Memory,
  scored: RunView,
  baseline: Baseline,
) {
  const { deterministic } = config.statistics;
  // The baseline's own results stand for a change that ran no evals, and can be no worse than themselves.
  if (isReused) return undefined;
  const hasBaseline = baselines.length > 0;
  if (hasBaseline && deterministic) return undefined;
  const reference = deterministic ? referenceOf(memory, 0, 1) : presentReference(memory);
  // A pool that has an outage, or reaches back past a change of level, does not show the present level.
  const misleads =
    reference.runs < baseline.runs.length || baseline.runs.some(({ grades }) => !grades.some(({ success }) => success));
  // Right after a level is accepted, history is short. Its test allows for drift, and the baseline's does not.
  const isRestarted = config.history?.since !== undefined;
  // A task that the baseline lost would be compared with nothing.
  const lacksTasks = [...reference.beliefs.keys()].some((task) => !baseline.tasks.has(task));
  const baselineWillDo = hasBaseline && reference.depth < LEAST_RUNS && !misleads && !isRestarted && !lacksTasks;
  return baselineWillDo ? undefined : pairWithHistory(memory, reference, scored.tasks);
}

interface Traffic {
  readonly config: Config;
  readonly live: Run;
  readonly control: Run | undefined;
  readonly today: string;
}

/** The control serves other requests than the canary, so no task is paired, and its violations excuse none. */
export function promotionContext({ config, live, control, today }: Traffic): CheckContext {
  const candidate = viewOf(live);
  const baselines = control ? [control] : [];
  const request = { config, candidate, baselines, digests: {}, acceptChanges: false, acceptHint: "", today };
  const baseline = selectBaseline(request);
  const pairing: Pairing = { pairs: new Map(), undecidedInBaseline: [] };
  return {
    ...request,
    purpose: "promotion",
    attempt: "only",
    outcomes: "optional",
    firstRun: live,
    scored: candidate,
    setAside: [],
    rememberedTasks: [],
    lostTasks: [],
    counted: { trials: candidate.tasks },
    baseline,
    coverage: assessLiveCoverage(request, candidate),
    bundles: { compared: false, changes: [], breaking: [], incomparable: new Set() },
    pairing,
    slices: buildSlices(config, candidate, baseline, pairing.pairs, []),
    rules: tallyRules(request, undefined),
  };
}

/** The status and facts of a change to what measures the agent. It blocks until someone says that it is intended. */
export function acceptance({ acceptChanges, acceptHint }: GateRequest) {
  return { status: acceptChanges ? "warn" : "inconclusive", acceptHint } as const;
}
