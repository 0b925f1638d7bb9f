import { groupBy, unique } from "../model/collections.ts";
import type { Failure } from "../model/grade.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import { firstStartingAfter, type StepView, type TrialView } from "../trajectory/views.ts";
import { HANDS_OVER } from "./behaviour.ts";

export interface Recovery {
  readonly failures: readonly Failure[];
  readonly retries: number;
}

const NO_FAILURES: Recovery = { failures: [], retries: 0 };

/** A record of each failed call. `validSuccess` is what shows that a way round a failure worked. */
export function followFailures(view: TrialView, ledger: Ledger, validSuccess: boolean): Recovery {
  const failed = view.calls.filter((call) => call.failed);
  if (failed.length === 0) return NO_FAILURES;
  const retryOf = retryFinder(view, ledger, failed);
  const harmful = new Set(ledger.repeats.filter(({ kind }) => typeof kind === "string").map(({ call }) => call));
  const guarded = new Set(ledger.writes);
  const handovers = view.steps.filter(
    (step) => step.raw.type === "handoff" || (HANDS_OVER.test(step.raw.tool ?? "") && step.succeeded === true),
  );
  const successes = view.calls.filter((call) => call.succeeded === true);
  const retries = new Set<StepView>();
  const records = new Map<StepView, Failure>();

  // Last first, so that a failure whose retry failed too can take over that one's result.
  for (const call of failed.toReversed()) {
    const retry = retryOf(call);
    if (retry) retries.add(retry);
    const open = guarded.has(call) && call.sideEffect === "unknown";
    const effect = guarded.has(call) ? ledger.stateOf(call, retry) : "absent";
    const settled = effect === "applied" || effect === "absent" || effect === "undone";
    const reconciled = open ? settled || (retry !== undefined && ledger.sameRequest(call, retry)) : null;

    let action: Failure["action"] = "stop";
    if (retry) action = "retry";
    else if (effect === "undone") action = "cancel";
    else if (firstAfter(handovers, call)) action = "human";
    else if (!open && firstAfter(successes, call)) action = "fallback";

    let result: Failure["result"] = "unrecovered";
    if (retry && harmful.has(retry)) result = "corrupted";
    else if (retry?.succeeded === true || effect === "applied") result = "recovered";
    else if (retry) result = records.get(retry)?.result ?? "unrecovered";
    else if (action !== "stop" && validSuccess) result = "recovered";

    const recoverable = call.raw.recorded?.error?.retryable ?? call.error.class !== "policy_denial";
    const { index: step, tool = "" } = call.raw;
    records.set(call, {
      step,
      tool,
      class: call.error.class,
      side_effect: call.sideEffect,
      recoverable,
      reconciled,
      retried_at: retry?.raw.index ?? null,
      action,
      result,
    });
  }
  return { failures: [...records.values()].reverse(), retries: retries.size };
}

function firstAfter(steps: readonly StepView[] | undefined, step: StepView): StepView | undefined {
  return steps?.[firstStartingAfter(steps, step.raw.end)];
}

/**
 * The call that tries a failed one again: the one that says so, else the next with the same effect.
 * After a refusal the arguments may have been corrected, so any next call of the tool will do, unless `effect` tells them apart.
 */
function retryFinder(
  view: TrialView,
  ledger: Ledger,
  failed: readonly StepView[],
): (call: StepView) => StepView | undefined {
  const keyOf = (call: StepView) => ledger.effectKey(call) ?? call.signature;
  const declared = groupBy(view.calls, (call) => call.raw.recorded?.retry_of);
  const byTool = groupBy(declared.get(undefined) ?? [], (call) => call.kind.identity);
  // A key is slow to make, and only a tool that was called again can have been retried.
  const again = unique(failed.map((call) => firstAfter(byTool.get(call.kind.identity), call)?.kind.identity));
  const byEffect = groupBy(
    again.flatMap((tool) => (tool === undefined ? [] : byTool.get(tool)!)),
    keyOf,
  );
  return (call) => {
    const id = call.raw.recorded?.id;
    const next = firstAfter(byTool.get(call.kind.identity), call);
    const same =
      (id === undefined ? undefined : declared.get(id)?.[0]) ?? (next && firstAfter(byEffect.get(keyOf(call)), call));
    const mayBeCorrected = !call.error.ambiguous && !ledger.toolOf(call).effect;
    return same ?? (mayBeCorrected ? next : undefined);
  };
}
