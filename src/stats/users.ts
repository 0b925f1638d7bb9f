import { entryOf } from "../model/collections.ts";

/** How bad one trial was, from 0 to 1. */
export interface Observation {
  /** Equal for the trials of one user. */
  readonly user: unknown;
  readonly timeMs: number | undefined;
  readonly value: number;
}

/** One side of a comparison. Each of `n` users counts once, with the mean of their trials; `bad` is the sum. */
export interface Arm {
  readonly bad: number;
  readonly n: number;
  /** How many independent yes-or-no observations would be as precise. By default `n`. */
  readonly effective?: number;
}

export function rateOf({ bad, n }: Arm): number {
  return n > 0 ? bad / n : 0;
}

/** Users at the far extreme that are added to the spread, in case a few very different ones have not been seen yet. */
const UNSEEN_USERS = 4;

/** Adds trials up, user by user. */
export class UserTally {
  readonly #users = new Map<unknown, { sum: number; trials: number }>();
  #means = 0;
  #squares = 0;

  add({ user, value }: Observation): void {
    const own = entryOf(this.#users, user, () => ({ sum: 0, trials: 0 }));
    const before = own.trials > 0 ? own.sum / own.trials : 0;
    own.sum += value;
    const after = own.sum / ++own.trials;
    this.#means += after - before;
    this.#squares += after ** 2 - before ** 2;
  }

  get arm(): Arm {
    const n = this.#users.size;
    if (n === 0) return { bad: 0, n };
    // Rounding removes what the running sum has gathered, so that a whole count stays whole.
    const bad = Math.abs(Math.round(this.#means * 1e6) / 1e6);
    const rate = bad / n;
    const spread = this.#squares - n * rate ** 2 + UNSEEN_USERS * Math.max(rate, 1 - rate) ** 2;
    return { bad, n, effective: n * Math.max(1, (n * rate * (1 - rate)) / spread) };
  }
}

export function armOf(observations: readonly Observation[]): Arm {
  const tally = new UserTally();
  for (const observation of observations) tally.add(observation);
  return tally.arm;
}
