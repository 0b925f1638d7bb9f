import { gapFor, joinGaps } from "../../model/gap.ts";
import {
  ARGUMENTS_NOT_RECORDED,
  type CallSign,
  type Trajectory,
  type Trial,
  withUnrecorded,
} from "../../model/trial.ts";
import { versions } from "../loose.ts";
import { resultOf } from "../messages/result.ts";
import { approvalRecord } from "../messages/turn.ts";
import type { StepRecord } from "../native/step-schema.ts";
import { readSteps } from "../native/steps.ts";
import { lacksLastReply, lostCall, lostEnd, lostSpans, showsWork, unseenTools } from "./gaps.ts";
import type { SpanTree } from "./span-tree.ts";
import { milliseconds } from "./span.ts";
import { Timeline } from "./timeline.ts";
import { comparePlaces, type TraceEvent } from "./trace-event.ts";
import { unaccountedSpans } from "./untyped.ts";

/** A tracer that cannot leave calls out has a span for each of these too. */
const ALWAYS_TRACED = ["handoff", "guardrail"] as const;

// A run keeps each trace's signs until it has been read to its end, so they share these lists.
const TOOL_SPAN: readonly CallSign[] = ["tool-span"];
const REPLY_CALL: readonly CallSign[] = ["reply-call"];
const BOTH_SIGNS = [...TOOL_SPAN, ...REPLY_CALL];

type Traced = Pick<
  Trial,
  | "trajectory"
  | "callSigns"
  | "ifCallsTraced"
  | "inferredBundle"
  | "tokens"
  | "usage"
  | "costUsd"
  | "durationMs"
  | "startedAtMs"
>;

export interface TracerTraits {
  /** The tracer cannot be set up to leave calls out. */
  readonly alwaysTracesCalls?: boolean;
  readonly allowLostSpans?: boolean;
  /** The lowest `reward` that is a success. */
  readonly passMark?: number;
}

/** What a trace's spans say of its trial. */
export function readTrace(tree: SpanTree, tracer: TracerTraits): Traced {
  const { spans } = tree;
  const origin = spans[0]?.start ?? 0n;
  const end = spans.reduce((latest, span) => ((span.end ?? 0n) > latest ? span.end! : latest), origin);
  const timeline = new Timeline(tree);
  const { events } = timeline;
  const endsUnknown = lacksLastReply(tree);
  const showsReplies = spans.some((span) => span.kind === "model" && span.output) && !endsUnknown;
  const hasToolSpans = spans.some(({ call }) => call);
  // A bare root says nothing of what was called, whatever the run's other traces show.
  const isBare = spans.length === 0 || (!tracer.allowLostSpans && !spans.some(showsWork));
  // A reply that asks for nothing does not account for a span that may be a tool's.
  const showsCalls =
    (tracer.alwaysTracesCalls === true && !isBare) ||
    hasToolSpans ||
    (events.some(({ call, approval }) => call ?? approval) && !endsUnknown) ||
    (showsReplies && !tree.hasUnexplainedWork);
  const gap = (tracer.allowLostSpans ? undefined : lostSpans(tree)) ?? timeline.gap ?? lostCall(tree, events);
  const untyped = unaccountedSpans(tree, events);
  const models = spans.filter((span) => span.model !== undefined && !tree.isDelegated(span));
  const steps = stepsOf(events, origin);
  const whole = {
    steps,
    // A span that is lost takes its time with it.
    gap: joinGaps(gapFor(gap), tracer.allowLostSpans ? undefined : gapFor(lostEnd(tree), steps.at(-1)?.start)),
    untyped: untyped.length > 0 ? untyped : undefined,
    unseenTools: tracer.allowLostSpans ? undefined : unseenTools(tree),
    stepTypes: tracer.alwaysTracesCalls ? ALWAYS_TRACED : undefined,
    tracksSubAgents: true,
    instructions: [...timeline.instructions].join("\n") || undefined,
  };
  const unspoken = {
    user: timeline.userWords.hasDoubtful || !events.some(({ said }) => said?.role === "user"),
    assistant: !spans.some((span) => span.output && !tree.isDelegated(span)),
  };
  const asksForCalls = spans.some(({ output }) => output?.some(({ requests }) => requests.length > 0));
  return {
    trajectory: withUnrecorded(whole, { tool_calls: !showsCalls, ...unspoken }),
    callSigns: hasToolSpans ? (asksForCalls ? BOTH_SIGNS : TOOL_SPAN) : asksForCalls ? REPLY_CALL : undefined,
    ifCallsTraced:
      showsCalls || isBare
        ? undefined
        : {
            signs: showsReplies ? BOTH_SIGNS : TOOL_SPAN,
            trajectory: withUnrecorded(whole, unspoken),
          },
    inferredBundle: versions({ model: (models.find(({ kind }) => kind === "model") ?? models[0])?.model }),
    tokens: tree.total("tokens"),
    usage: tree.innermost(({ tokens }) => tokens).map(({ model, usage = {} }) => ({ model, counts: usage })),
    costUsd: tree.total("costUsd"),
    durationMs: spans.some((span) => span.end !== undefined) ? milliseconds(end - origin) : undefined,
    startedAtMs: spans.length > 0 ? milliseconds(origin) : undefined,
  };
}

/** Steps are ordered on times since the trace began, which a double holds to the nanosecond. */
function stepsOf(events: readonly TraceEvent[], origin: bigint): Trajectory["steps"] {
  let group = 0;
  const timings = events.map(({ span, place }, index) => {
    if (index > 0 && comparePlaces(events[index - 1]!.place, place) !== 0) group++;
    const [start, end] = [place.time, span?.end ?? span?.start ?? place.time];
    return {
      started_at: milliseconds(start - origin),
      ended_at: milliseconds(end - origin),
      parallel_group: String(group),
    };
  });
  const steps = readSteps(events.map(recordOf) as StepRecord[], timings)?.steps ?? [];
  for (const step of steps) {
    const { span, place, call } = events[step.index]!;
    // A span's `ok` says only that the call returned.
    if (call && step.ok) step.flaggedFine = true;
    step.timeMs = milliseconds(span?.start ?? place.time);
    step.latencyMs = call && span?.end !== undefined ? milliseconds(span.end - span.start) : undefined;
  }
  return steps;
}

function recordOf({ said, call, approval, span }: TraceEvent) {
  if (said) return { type: "message", ...said };
  if (approval) return approvalRecord(approval);
  if (!call) return span?.event;
  const { tool, args, error } = call;
  const result = resultOf(call.result);
  const record: Record<string, unknown> = { type: "tool_call", tool };
  if (args == null) record.args_hash = ARGUMENTS_NOT_RECORDED;
  else record.args = args;
  record.result = error === undefined ? result : (result ?? error);
  if (error !== undefined) record.error = { message: error };
  // A span that ended with no error is a call that returned, though what it returned may not have been kept.
  else record.ok = result == null && span?.end !== undefined && !call.state ? true : undefined;
  return record;
}
