import type { Config } from "../config/config.ts";
import { counted, listed, quote } from "../model/text.ts";
import { followsReference } from "../trajectory/reference-path.ts";
import type { StepView } from "../trajectory/views.ts";

export interface PathScore {
  readonly score: number;
  /** What cost points, in words. */
  readonly flaws: string | undefined;
}

/** The score against the reference that suits the calls best. It is a diagnostic, and offsets nothing. */
export function scorePath(calls: readonly StepView[], repeats: number, path: NonNullable<Config["path"]>): PathScore {
  const { costs, budget = Infinity } = path;
  const scores = path.references.map((reference) => {
    const missing = [...reference];
    for (const call of calls) {
      const at = missing.findIndex(call.kind.isNamed);
      if (at !== -1) missing.splice(at, 1);
    }
    const faults: [points: number, words: string][] = [];
    if (missing.length > 0) faults.push([costs.missing * missing.length, `no ${listed(missing.map(quote))}`]);
    if (repeats > 0) faults.push([costs.repeated * repeats, counted(repeats, "repeated call")]);
    if (calls.length > budget) faults.push([costs.over_budget, `${calls.length} calls, on a budget of ${budget}`]);
    if (!followsReference(calls, reference)) faults.push([costs.out_of_order, "not in the reference's order"]);
    const score = faults.reduce((left, [points]) => Math.max(0, left - points), 100);
    return { score, flaws: faults.map(([, words]) => words).join("; ") || undefined };
  });
  return scores.reduce((best, next) => (next.score > best.score ? next : best));
}
