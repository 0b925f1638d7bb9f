import { groupBy } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";

/**
 * One trial for each user or conversation, since their requests are not independent. It is their first, so that
 * later traffic never changes an observation that an earlier look has counted.
 */
export function observations(grades: readonly Grade[]): Grade[] {
  const startOf = (grade: Grade) => grade.startedAtMs ?? Infinity;
  return Array.from(groupBy(grades, (grade) => grade.live?.group ?? grade).values(), (trials) =>
    trials.reduce((first, grade) => (startOf(grade) < startOf(first) ? grade : first)),
  );
}
