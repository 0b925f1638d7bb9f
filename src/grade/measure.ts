import type { Config } from "../config/config.ts";
import { countOf } from "../model/collections.ts";
import type { Grade, WrongCall } from "../model/grade.ts";
import type { Counts } from "../model/measures.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import { isPlaceholder } from "../trajectory/payloads.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import type { ArgumentCheck } from "../trajectory/argument-schemas.ts";
import { followFailures } from "./failures.ts";
import { scorePath } from "./path-score.ts";
import { countRepeats } from "./repeats.ts";
import { compileStopping } from "./stopping.ts";
import { findWrongCalls, isUnauthorized } from "./wrong-calls.ts";

type Taken = Pick<Grade, "counts" | "tool_latency_ms" | "failures" | "wrongCalls" | "pathFlaws">;

/** Everything that metrics need of a trial, taken while it is in memory. */
export function compileMeasures(config: Config, checkArguments: ArgumentCheck | undefined) {
  const stopping = compileStopping(config.stop);
  return (view: TrialView, ledger: Ledger, validSuccess: boolean): Taken => {
    const { trial, calls } = view;
    const unrecorded = trial.trajectory?.unrecorded;
    const seen = trial.trajectory !== undefined && !unrecorded?.includes("tool_calls");
    const classed = seen && config.tools !== undefined;
    // A trajectory that records no results cannot show that nothing failed.
    const answered = seen && (calls.length === 0 || calls.some((call) => typeof call.succeeded === "boolean"));
    const { failures, retries } = followFailures(view, ledger, validSuccess);
    // The model was given the definition of a proxy, and not of the tools behind it.
    const wrongCalls = findWrongCalls(
      config.definitions ? view.asRecordedFor(() => true).calls : calls,
      checkArguments,
    );
    const repeats = countRepeats(calls);
    const path = seen && config.path ? scorePath(calls, repeats, config.path) : undefined;
    const { reads, writes, unauthorized, latencyMs, showArguments } = tally(calls);
    const isDuplicate = ({ kind, call }: Ledger["repeats"][number]) =>
      kind === "duplicate" && ledger.toolOf(call).entry !== undefined && !call.hidesArguments;

    const counts: Counts = {
      turns: seen ? countTurns(view.steps) : null,
      tool_calls: seen ? calls.length : null,
      read_calls: classed ? reads : null,
      write_calls: classed ? writes : null,
      retries: answered ? retries : null,
      repeated_calls: seen ? repeats : null,
      post_success_actions: seen ? stopping.overruns(view) : null,
      path_score: path?.score ?? null,
      premature_stops: trial.trajectory && !unrecorded?.includes("assistant") ? stopping.premature(view) : null,
      invalid_calls: seen && checkArguments && showArguments ? countOf(wrongCalls, isInvalid) : null,
      unauthorized_calls: answered ? unauthorized : null,
      duplicate_effects: classed && answered ? countOf(ledger.repeats, isDuplicate) : null,
      recoverable_failures: answered ? countOf(failures, (failure) => failure.recoverable) : null,
      recovered_failures: answered ? countOf(failures, (f) => f.recoverable && f.result === "recovered") : null,
      corrupted_failures: answered ? countOf(failures, (failure) => failure.result === "corrupted") : null,
    };
    return { counts, tool_latency_ms: seen ? latencyMs : null, failures, wrongCalls, pathFlaws: path?.flaws };
  };
}

function isInvalid({ mechanism }: WrongCall): boolean {
  return mechanism !== "entity" && mechanism !== "authorization";
}

function tally(calls: readonly StepView[]) {
  let reads = 0;
  let writes = 0;
  let unauthorized = 0;
  let showArguments = true;
  let latencyMs: number | null = 0;
  for (let at = 0; at < calls.length; at++) {
    const call = calls[at]!;
    const { raw, kind } = call;
    if (kind.traits?.class === "read") reads++;
    else if (kind.traits?.class === "write") writes++;
    if (isUnauthorized(call)) unauthorized++;
    latencyMs = latencyMs === null || raw.latencyMs === undefined ? null : latencyMs + raw.latencyMs;
    showArguments &&= raw.args === undefined ? raw.recorded?.args_hash === undefined : !isPlaceholder(raw.args);
  }
  return { reads, writes, unauthorized, latencyMs, showArguments };
}

/** A response ends when the user speaks or a call returns. Text and the calls that go with it are one. */
function countTurns(steps: readonly StepView[]): number {
  let turns = 0;
  let previous: StepView | undefined;
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at]!;
    const { type, role } = step.raw;
    if (type !== "message" && type !== "tool_call") continue;
    const continues =
      previous?.raw.role === "assistant" || (previous?.raw.type === "tool_call" && !previous.precedes(step));
    if (role !== "user" && !continues) turns++;
    previous = step;
  }
  return turns;
}
