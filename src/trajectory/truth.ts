import type { DoubtCause } from "../model/grade.ts";

/** A question that the evidence leaves open, and why. */
export interface Undecided {
  readonly undecided: string;
  readonly cause?: DoubtCause | undefined;
}

/** The same doubt, told as the end of a longer sentence. */
export function prefixed(opening: string, { undecided, cause }: Undecided): Undecided {
  return { undecided: `${opening} ${undecided}`, cause };
}

export type Truth = boolean | Undecided;

export function isUndecided(truth: unknown): truth is Undecided {
  return typeof truth === "object" && truth !== null && "undecided" in truth;
}

/** False settles it, whichever side is undecided. */
export function and(left: Truth, right: () => Truth): Truth {
  return left && both(left, right());
}

/** `and`, for two sides that are known already. */
export function both(left: Truth, right: Truth): Truth {
  return left === true || right === false ? right : left;
}

/** True settles it, whichever items are undecided. */
export function some<T>(items: Iterable<T>, test: (item: T) => Truth): Truth {
  let answer: Truth = false;
  for (const item of items) {
    const truth = test(item);
    if (truth === true) return true;
    answer ||= truth;
  }
  return answer;
}
