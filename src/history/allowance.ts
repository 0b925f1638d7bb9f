import { firstWhere, sumOf } from "../model/collections.ts";
import { chanceWithin, hypergeometric } from "../stats/distributions.ts";

/** How many of some trials broke a rule. */
export interface Frequency {
  readonly violations: number;
  readonly trials: number;
}

/** Older runs stop counting where they differ from the newer ones by this much. It is tried at every merge, so it is small. */
const CHANGED = 0.0005;

function together(runs: readonly Frequency[]): Frequency {
  return { violations: sumOf(runs, (run) => run.violations), trials: sumOf(runs, (run) => run.trials) };
}

/** Fisher's exact test: the chance that `side` gets at least its share of both sides' violations. */
function chanceOfSoMany(side: Frequency, other: Frequency): number {
  const shares = hypergeometric(side.trials + other.trials, side.violations + other.violations, side.trials);
  return chanceWithin(shares, side.violations, Infinity);
}

/** How often the base branch breaks a rule now. `runs` is newest first. A fix, or a new fault, ends the older runs. */
export function standingFrequency(runs: readonly Frequency[]): Frequency {
  const all = together(runs);
  if (all.violations === 0) return all;
  const splits = runs.slice(1).map((_, at) => {
    const [newer, older] = [together(runs.slice(0, at + 1)), together(runs.slice(at + 1))];
    return { since: at + 1, p: Math.min(chanceOfSoMany(newer, older), chanceOfSoMany(older, newer)) };
  });
  const [change] = splits.sort((a, b) => a.p - b.p);
  return change && change.p <= CHANGED ? standingFrequency(runs.slice(0, change.since)) : all;
}

/** The most violations in `trials` that noise explains. A rule that the base branch keeps allows none. */
export function allowanceFor(standing: Frequency, trials: number, alpha: number): number {
  if (standing.violations === 0) return 0;
  return firstWhere(1, trials + 1, (violations) => chanceOfSoMany({ violations, trials }, standing) <= alpha) - 1;
}
