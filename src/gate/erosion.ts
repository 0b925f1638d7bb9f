import { DEFAULT_METRIC } from "../config/thresholds.ts";
import { scaled } from "../history/drift.ts";
import { dropScore } from "../history/drop-test.ts";
import type { Step } from "../history/levels.ts";
import type { PastRun } from "../history/past-run.ts";
import { differingComponents, isMeasuring } from "../model/bundle.ts";
import { sumOf } from "../model/collections.ts";
import { SLACK } from "../model/numbers.ts";
import { redactAll } from "../redact/outputs.ts";
import { estimateFromHistory, type HistoryPairing, pairWithHistory } from "./compare/with-history.ts";
import type { Config } from "../config/config.ts";
import type { Grade } from "../model/grade.ts";
import { hasEvidentFall, type Memory, referenceOf } from "./memory.ts";
import type { RunView } from "./run-view.ts";

/** The base branch has lost ground, and the candidate has not won it back. */
export interface Erosion {
  /** The runs over which it was lost and those since, newest first. */
  readonly runs: readonly PastRun[];
  readonly sustainedRuns: number;
  readonly sustained: number;
  readonly now: number;
  readonly candidate: number;
  readonly severity: "fail" | "warn";
}

// These are in standard errors, and set by simulation: bench/history.mjs measures what they give.
/** What the base branch's own runs must show of a fall. */
const LEAST_OWN_SCORE = 2;
/** What they and the candidate must show together. */
const LEAST_POOLED_SCORE = 2.5;
/** A level that was held only briefly may have been a lucky spell, and takes up to this much more. */
const MOST_FOR_BRIEF_LEVEL = 1.5;
/** From here the base branch's own runs are enough. This finds a loss that lies in a few tasks, which pooling excuses. */
const CERTAIN_OWN_SCORE = 4.5;

/** The `max_drop` that holds the whole suite to its level. */
export function overallLimit({ slices }: Config) {
  const limits = slices.all?.thresholds[DEFAULT_METRIC];
  const threshold = limits?.thresholds.find(({ kind }) => kind === "max_drop");
  return limits && threshold && { tolerance: threshold.value, severity: limits.severity };
}

/** Whether the base branch has evidently lost more than is tolerated. */
export function hasEroded(config: Config, memory: Memory): boolean {
  return hasEvidentFall(memory) && memory.fall!.loss > (overallLimit(config)?.tolerance ?? Infinity);
}

/**
 * Holds the candidate to the level before the base branch's likeliest fall. With erosion comes the pairing with the
 * runs since that fall, which is all that the change itself answers for.
 */
export function findErosion(
  config: Config,
  memory: Memory,
  trials: ReadonlyMap<string, readonly Grade[]>,
  followUps?: ReadonlySet<Grade>,
): { erosion: Erosion; own: HistoryPairing } | undefined {
  const { fall, sustained } = memory;
  const limit = overallLimit(config);
  if (!limit || !fall || fall.score < LEAST_OWN_SCORE || fall.loss <= SLACK) return undefined;
  const against = (from: number, to: number) => {
    const pairing = pairWithHistory(memory, referenceOf(memory, from, to), trials, followUps);
    const tasks = [...pairing.tasks.values()];
    return tasks.length > 0 ? { pairing, ...estimateFromHistory({ ...pairing, tasks }) } : undefined;
  };
  const earlier = against(fall.since, sustained);
  if (!earlier) return undefined;
  const gap = earlier.baseline - earlier.candidate;
  // A candidate that is nearer the old level than the new one is the repair, and must be able to merge.
  const staysLow = gap > limit.tolerance + SLACK && gap >= fall.loss / 2;
  if (!staysLow) return undefined;
  // Where the candidate lies below all the runs together, it would block anyway, and only the blame is in question.
  const isDrop = (found: typeof earlier | undefined) =>
    found !== undefined && found.p.drop <= config.statistics.alpha / 2;
  if (!isConfirmed(memory, fall, earlier.pairing) && !isDrop(against(0, sustained))) return undefined;
  const recent = against(0, fall.since);
  // Where the fall is in doubt and the candidate lies far below even that, the loss is its own.
  if (!recent || (!hasEvidentFall(memory) && isDrop(recent))) return undefined;
  const erosion = {
    runs: memory.runs.slice(0, fall.since),
    sustainedRuns: sustained - fall.since,
    sustained: earlier.baseline,
    now: earlier.baseline - fall.loss,
    candidate: earlier.candidate,
    severity: limit.severity,
  };
  return { erosion, own: recent.pairing };
}

/**
 * Where the base branch's newest run alone has fallen, it may have had a partial outage. A candidate that lies between
 * the two levels is then a repair if the fall is real, and a regression if it is not. Only another run can tell.
 */
export function findUnconfirmedFall(config: Config, memory: Memory, trials: ReadonlyMap<string, readonly Grade[]>) {
  const limit = overallLimit(config);
  if (!limit || !hasEroded(config, memory) || memory.fall!.since > 1 || config.statistics.deterministic)
    return undefined;
  const pairing = pairWithHistory(memory, referenceOf(memory, 1, memory.sustained), trials);
  const tasks = [...pairing.tasks.values()];
  if (tasks.length === 0) return undefined;
  const { baseline: sustained, candidate, p } = estimateFromHistory({ ...pairing, tasks });
  if (sustained - candidate <= limit.tolerance + SLACK || p.drop > config.statistics.alpha / 2) return undefined;
  return { run: memory.runs[0]!, sustained, now: sustained - memory.fall!.loss, candidate, severity: limit.severity };
}

/** Tests the runs since a fall and the candidate as one large run, against the level before. */
function isConfirmed({ records, sustained, drift }: Memory, { since, score }: Step, earlier: HistoryPairing): boolean {
  if (score >= CERTAIN_OWN_SCORE) return true;
  const sinceFall = (counts: readonly number[]) => sumOf(counts.slice(0, since), (count) => count);
  const pooled = [...earlier.tasks].map(([task, { belief, good, trials }]) => {
    const record = records.get(task)!;
    return { belief, good: good + sinceFall(record.good), trials: trials + sinceFall(record.trials) };
  });
  const held = sustained - since;
  const least = LEAST_POOLED_SCORE + Math.min(MOST_FOR_BRIEF_LEVEL, since / held);
  // Each side's good and bad days average out over its runs.
  return dropScore(pooled, scaled(drift, 1 / (since + 1) + 1 / held)) >= least;
}

/** Whether the candidate may be another agent than the base branch's newest. One that records nothing may be. */
export function changesAgent(candidate: RunView, { runs: [newest] }: Memory): boolean {
  return [...candidate.suites].some(([suite, { bundle }]) => {
    const before = newest?.suites.find((past) => past.suite === suite)?.bundle;
    if (!before) return false;
    const isAgent = (component: string) => !isMeasuring(component);
    return !Object.keys(bundle).some(isAgent) || differingComponents(before, redactAll(bundle)).some(isAgent);
  });
}
