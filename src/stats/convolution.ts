import type { Counts } from "./distributions.ts";

/** Tails this thin change no decision, and dropping them keeps large suites fast. */
const NEGLIGIBLE = 1e-30;

const ZERO: Counts = { first: 0, chances: Float64Array.of(1) };

function add(a: Counts, b: Counts): Counts {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  for (let i = 0; i < a.chances.length; i++) {
    const chance = a.chances[i]!;
    for (let j = 0; j < b.chances.length; j++) chances[i + j]! += chance * b.chances[j]!;
  }
  const from = chances.findIndex((chance) => chance >= NEGLIGIBLE);
  const to = chances.findLastIndex((chance) => chance >= NEGLIGIBLE);
  return { first: a.first + b.first + from, chances: chances.subarray(from, to + 1) };
}

/** The sum of independent counts, each taken a number of times. */
export function sumOfCounts(terms: readonly (readonly [Counts, times: number])[]): Counts {
  let sum = ZERO;
  for (const [counts, times] of terms) {
    // By doubling, so that ten thousand like tasks cost fourteen steps.
    let power = counts;
    for (let left = times; left > 0; left >>= 1) {
      if (left & 1) sum = add(sum, power);
      if (left > 1) power = add(power, power);
    }
  }
  return sum;
}

export function chanceWithin({ first, chances }: Counts, low: number, high: number): number {
  const inside = chances.subarray(Math.max(0, low - first), Math.max(0, high - first + 1));
  return inside.length === chances.length
    ? 1
    : Math.min(
        1,
        inside.reduce((sum, chance) => sum + chance, 0),
      );
}
