import type { Config } from "../config/config.ts";
import { countOf } from "../model/collections.ts";
import { Selector } from "../trajectory/selector.ts";
import type { TrialView } from "../trajectory/views.ts";
import { and, some } from "../trajectory/truth.ts";

/** Each answers null when the config does not ask, or the trajectory cannot tell. */
export interface Stopping {
  /** The calls made after the task was done, other than the allowed ones. */
  overruns(view: TrialView): number | null;
  /** 1 when the agent claimed a success that the outcome denies. */
  premature(view: TrialView): number | null;
}

export function compileStopping(stop: Config["stop"]): Stopping {
  const [done, allowed, claim] = [stop.done, stop.allowed_after, stop.claim].map(
    (steps) => steps && new Selector(steps),
  );
  return {
    overruns(view) {
      if (!done) return null;
      for (const step of done.picked(view)) {
        const completes = and(step.succeeded, () => done.matches(step));
        if (completes === false) continue;
        const excused = view.calls.filter((call) => step.precedes(call)).map((call) => allowed?.matches(call) ?? false);
        if (excused.every((truth) => truth === true)) return 0;
        if (completes !== true || excused.some((truth) => typeof truth === "object")) return null;
        return countOf(excused, (truth) => !truth);
      }
      return 0;
    },
    premature(view) {
      if (!claim || view.trial.success === null) return null;
      const claimed = !view.trial.success && some(view.steps, (step) => claim.matches(step));
      return typeof claimed === "boolean" ? Number(claimed) : null;
    },
  };
}
