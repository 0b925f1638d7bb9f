import gammaln from "@stdlib/math-base-special-gammaln";
import { countOf, sumOf, unique } from "../model/collections.ts";
import { byCounts, type TaskRecord } from "./rates.ts";

/** How much the base branch's tasks change from merge to merge. */
interface Unrest {
  /** How many tasks changed outright, leaving out a merge that changed many, as a new model does. */
  readonly changed: number;
  /** The chance that a merge draws a task's rate afresh, going by the tasks that collapsed at different merges. */
  readonly churn: number;
}

/** A task whose rate clearly moved. */
interface Change {
  readonly fell: boolean;
  /** The merges at which that may have happened, each as the number of runs since. */
  readonly merges: readonly number[];
}

/** How much better two rates must fit a task's record than one. */
const LEAST_ODDS = 70;
/** A smaller move is no outright change, however many trials show it. */
const LEAST_MOVE = 1 / 3;
/** A merge may be the one if it fits at least this well, beside the best. */
const PLAUSIBLE = 0.1;
/** So many changes at one merge have one cause. */
const UPHEAVAL = 3;
/** Of the rates that are drawn afresh, about this share shows as a fall in ten runs of four trials. */
const VISIBLE = 0.15;

/** The log chance of a row of results under Jeffreys' prior. */
const logChance = byCounts(
  (good, trials) => gammaln(good + 0.5) + gammaln(trials - good + 0.5) - gammaln(trials + 1) - Math.log(Math.PI),
);

export function findUnrest(records: readonly TaskRecord[]): Unrest {
  // A larger suite has more tasks that could seem to change by luck.
  const leastOdds = Math.max(LEAST_ODDS, records.length / 2);
  const all = records.flatMap((record) => changeIn(record, Math.log(leastOdds)) ?? []);
  const upheaval = atBusiestMerge(all);
  const changes = upheaval.size >= UPHEAVAL ? all.filter((change) => !upheaval.has(change)) : all;
  // A repaired task is no sign that tasks break, and one bad merge is no habit.
  const falls = changes.filter(({ fell }) => fell);
  const habitual = falls.length - atBusiestMerge(falls).size;
  const merges = sumOf(records, ({ trials }) => countOf(trials, (count) => count > 0) - 1);
  return { changed: changes.length, churn: habitual > 0 ? Math.min(1, habitual / (VISIBLE * merges)) : 0 };
}

/** Compares one rate for the whole record with two rates, split at each merge in turn. */
function changeIn(record: TaskRecord, leastLogOdds: number): Change | undefined {
  const [good, trials] = [sumOf(record.good, (count) => count), sumOf(record.trials, (count) => count)];
  if (good === 0 || good === trials) return undefined;
  const newer = { good: 0, trials: 0 };
  const splits = record.trials.slice(0, -1).map((count, age) => {
    newer.good += record.good[age]!;
    newer.trials += count;
    const [olderGood, olderTrials] = [good - newer.good, trials - newer.trials];
    return {
      since: age + 1,
      logOdds: logChance(newer.good, newer.trials) + logChance(olderGood, olderTrials) - logChance(good, trials),
      move: newer.good / newer.trials - olderGood / olderTrials,
    };
  });
  const [best] = splits.filter(({ logOdds }) => logOdds >= leastLogOdds).sort((a, b) => b.logOdds - a.logOdds);
  if (!best || Math.abs(best.move) < LEAST_MOVE) return undefined;
  const plausible = splits.filter(({ logOdds }) => logOdds >= best.logOdds + Math.log(PLAUSIBLE));
  return { fell: best.move < 0, merges: plausible.map(({ since }) => since) };
}

/** The most changes that one merge can explain. */
function atBusiestMerge(changes: readonly Change[]): Set<Change> {
  const groups = unique(changes.flatMap(({ merges }) => merges))
    .sort((a, b) => a - b)
    .map((since) => changes.filter(({ merges }) => merges.includes(since)));
  return new Set(groups.sort((a, b) => b.length - a.length)[0]);
}
