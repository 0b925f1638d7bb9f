import type { Config } from "../config/schema.ts";
import { Selector } from "../rules/selector.ts";
import type { Trace } from "../rules/trace.ts";
import { and, some } from "../rules/truth.ts";

/** Each answers null when the config does not ask, or the trace cannot tell. */
export interface Stopping {
  /** The calls made after the task was done, other than the allowed ones. */
  overruns(trace: Trace): number | null;
  /** 1 when the agent claimed a success that the outcome denies. */
  premature(trace: Trace): number | null;
}

export function compileStopping(stop: Config["stop"]): Stopping {
  const [done, allowed, claim] = [stop.done, stop.allowed_after, stop.claim].map(
    (steps) => steps && new Selector(steps),
  );
  return {
    overruns(trace) {
      if (!done) return null;
      for (const step of done.picked(trace)) {
        const completes = and(step.succeeded, () => done.matches(step));
        if (completes === false) continue;
        const excused = trace.calls
          .filter((call) => step.precedes(call))
          .map((call) => allowed?.matches(call) ?? false);
        if (excused.every((truth) => truth === true)) return 0;
        if (completes !== true || excused.some((truth) => typeof truth === "object")) return null;
        return excused.filter((truth) => !truth).length;
      }
      return 0;
    },
    premature(trace) {
      if (!claim || trace.trial.success === null) return null;
      const claimed = !trace.trial.success && some(trace.steps, (step) => claim.matches(step));
      return typeof claimed === "boolean" ? Number(claimed) : null;
    },
  };
}
