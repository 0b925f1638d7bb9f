import { countOf, groupBy, sumOf } from "../model/collections.ts";
import { chanceWithin, hypergeometric, phi, sumOfCounts, zOf } from "./distributions.ts";
import { passAll } from "./estimators.ts";

// The estimand is the mean drop on this fixed suite, tasks weighted equally; only the trials are random.
// If nothing changed, a task's successes fall on the two sides by chance alone: a hypergeometric draw.

/** One task: the baseline has `b` good trials of `n`, the candidate `c` of `m`. */
export interface TaskCounts {
  readonly b: number;
  readonly n: number;
  readonly c: number;
  readonly m: number;
}

/** Tasks with the same null distribution, in an order that does not depend on the input's. */
function alike(tasks: readonly TaskCounts[]): [TaskCounts, number][] {
  const groups = groupBy(tasks, ({ b, n, c, m }) => `${n} ${m} ${b + c}`);
  return Array.from(groups.values(), (group): [TaskCounts, number] => [group[0], group.length]).sort(
    ([x], [y]) => x.n - y.n || x.m - y.m || x.b + x.c - (y.b + y.c),
  );
}

function nullOf({ b, n, c, m }: TaskCounts) {
  return hypergeometric(n + m, b + c, m);
}

/** The exact chances of so few good candidate trials, and of so many. At one trial a task this is McNemar's test. */
export function exactTest(tasks: readonly TaskCounts[]): { readonly drop: number; readonly rise: number } {
  const total = sumOfCounts(alike(tasks).map(([task, times]) => [nullOf(task), times]));
  const observed = sumOf(tasks, (task) => task.c);
  return { drop: chanceWithin(total, 0, observed), rise: chanceWithin(total, observed, Infinity) };
}

export interface Drop {
  /** Baseline minus candidate. */
  readonly drop: number;
  /** Of `drop`, if nothing changed. */
  readonly variance: number;
  /** The effective number of candidate trials. */
  readonly size: number;
}

export function rateDrop(tasks: readonly TaskCounts[]): Drop {
  const squared = tasks.length ** 2;
  const spread = ([{ b, n, c, m }, times]: [TaskCounts, number]) =>
    (times * (b + c) * (n + m - b - c)) / ((n + m - 1) * n * m);
  return {
    drop: sumOf(tasks, ({ b, n, c, m }) => b / n - c / m) / tasks.length,
    variance: sumOf(alike(tasks), spread) / squared,
    size: squared / sumOf(tasks, ({ m }) => 1 / m),
  };
}

/** A Wilson-like half-width: unlike z√V, it is not zero when every task agreed. */
export function halfWidth({ variance, size }: Omit<Drop, "drop">, z: number): number {
  const a = z ** 2 / (2 * size);
  return a + Math.sqrt(a ** 2 + z ** 2 * variance);
}

/** The true drop that a test at `alpha` catches four times in five. */
export function detectableDrop(spread: Omit<Drop, "drop">, alpha: number): number {
  return halfWidth(spread, zOf(1 - alpha) + zOf(0.8));
}

const MOST_TRIALS = 10_000;

/** The trials a task, on both sides, at which `target` becomes detectable. */
export function trialsNeeded(tasks: readonly TaskCounts[], target: number, alpha: number): number | undefined {
  const spread = sumOf(tasks, ({ b, n, c, m }) => ((b + c) * (n + m - b - c)) / ((n + m) * (n + m - 1)));
  for (let trials = 1; trials <= MOST_TRIALS; trials++) {
    const variance = ((2 / trials) * spread) / tasks.length ** 2;
    if (detectableDrop({ variance, size: tasks.length * trials }, alpha) <= target) return trials;
  }
  return undefined;
}

export function isBroken({ b, n, c }: TaskCounts): boolean {
  return b === n && c === 0;
}

/** How many tasks went from always to never, and the chance of at least so many by luck. */
export function brokenTasks(tasks: readonly TaskCounts[]): { readonly count: number; readonly p: number } {
  const couldBreak = alike(tasks.filter(({ b, n, c }) => b + c === n));
  const total = sumOfCounts(
    couldBreak.map(([task, times]) => {
      const chance = nullOf(task).chances[0]!;
      return [{ first: 0, chances: Float64Array.of(1 - chance, chance) }, times];
    }),
  );
  const count = countOf(tasks, isBroken);
  return { count, p: chanceWithin(total, count, Infinity) };
}

/** The drop in pass^k, with a normal test. Every task needs k trials on both sides. */
export function passKDrop(tasks: readonly TaskCounts[], k: number): Drop & { readonly p: number } {
  const difference = ({ b, n, c, m }: TaskCounts) => passAll(b, n, k) - passAll(c, m, k);
  const spread = sumOf(alike(tasks), ([task, times]) => {
    const { first, chances } = nullOf(task);
    const square = (c: number) => difference({ ...task, b: task.b + task.c - c, c }) ** 2;
    // Both estimates are unbiased for the same pooled value, so the difference has mean 0.
    return times * chances.reduce((sum, chance, offset) => sum + chance * square(first + offset), 0);
  });
  const drop = sumOf(tasks, difference) / tasks.length;
  const variance = spread / tasks.length ** 2;
  const size = tasks.length ** 2 / sumOf(tasks, ({ m }) => k / m);
  return { drop, variance, size, p: variance > 0 ? phi(-drop / Math.sqrt(variance)) : 1 };
}
