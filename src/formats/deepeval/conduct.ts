// What the agent said and did in a test case: from its trace, or else from what the test wrote down.
import { gapFor } from "../../model/gap.ts";
import { ARGUMENTS_NOT_RECORDED, type Trajectory, type Trial, withUnrecorded } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstText, totalOf } from "../loose.ts";
import { Conversation } from "../messages/conversation.ts";
import { readTurns } from "../messages/turns.ts";
import { hasAll } from "../native/trajectory.ts";
import type { ImportOptions } from "../options.ts";
import { carriesFailure, namedArguments, plainResult } from "../otel/conventions.ts";
import { SpanTree } from "../spans/span-tree.ts";
import { nanoseconds, type Span } from "../spans/span.ts";
import { readTrace } from "../spans/trace-trial.ts";
import { untypedSpan } from "../spans/untyped.ts";
import { everyRecordOf } from "../strict.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

const SPAN_TYPES = ["base", "agent", "llm", "retriever", "tool"];
const ROOT = "test case";

export function spansOf(trace: unknown): Fields[] {
  return SPAN_TYPES.flatMap((type) =>
    everyRecordOf(fieldsOf(trace)[`${type}Spans`], "spans").map((span) => ({ ...span, type })),
  );
}

export function conductOf(one: Fields, options: ImportOptions): Partial<Trial> & Pick<Trial, "trajectory"> {
  const trace = fieldsOf(one.trace);
  const spans = spansOf(trace).map(spanOf);
  const written = writtenDown({ toolsCalled: trace.toolsCalled, ...one });
  if (spans.length === 0) return { trajectory: written };
  const root: Span = {
    id: ROOT,
    parentId: undefined,
    kind: "agent",
    start: nanoseconds(trace.startTime) ?? spans[0]!.start,
    end: nanoseconds(trace.endTime),
    input: readTurns(one.input, "user"),
    output: readTurns(one.actualOutput, "assistant"),
  };
  const traced = readTrace(new SpanTree([root, ...spans]), { allowLostSpans: options.allow_missing_spans });
  const seen = traced.trajectory!;
  const callsOf = ({ steps }: Trajectory) => steps.filter(({ tool }) => tool !== undefined);
  if (!written || written.unrecorded?.includes("tool_calls")) return traced;
  if (callsOf(seen).length > 0 && hasAll(seen.steps, callsOf(written))) return traced;
  const gap = hasAll(written.steps, callsOf(seen)) ? undefined : "its trace and its `toolsCalled` hold different calls";
  return { ...traced, ifCallsTraced: undefined, trajectory: { ...written, gap: gapFor(gap) } };
}

function spanOf(span: Fields): Span {
  const { type, input, output } = span;
  const [id, start] = [firstText(span.uuid), nanoseconds(span.startTime)];
  if (id === undefined || start === undefined) throw new Unreadable("has a span with no id or start time", RUN_AGAIN);
  const failed = span.status === "ERRORED";
  const place = { id, parentId: firstText(span.parentUuid) ?? ROOT, start, end: nanoseconds(span.endTime), failed };
  const name = firstText(span.name) ?? "tool";
  if (type === "tool") {
    const error = failed || carriesFailure(output) ? (firstText(span.error) ?? "") : undefined;
    return { ...place, call: { tool: name, args: namedArguments(input), result: plainResult(output), error } };
  }
  if (type === "base" && span.parentUuid != null) return { ...place, untyped: untypedSpan(name, {}, input) };
  if (type !== "llm") return place;
  const usage = { input: span.inputTokenCount, output: span.outputTokenCount };
  return {
    ...place,
    kind: "model",
    lacksReply: output == null,
    input: readTurns(input, "user"),
    output: readTurns(output, "assistant"),
    model: firstText(span.model),
    tokens: totalOf(Object.values(usage)),
    usage,
  };
}

/** A turn is a role and its words. A single case, like a turn of earlier releases, is an input and an output. */
function writtenDown(one: Fields): Trajectory | undefined {
  const listed = one.turns ?? one.testCases;
  const turns = listed == null ? [one] : everyRecordOf(listed, "turns");
  const conversation = new Conversation();
  for (const { role, content, input, actualOutput, toolsCalled } of turns) {
    conversation.nextMessage();
    conversation.say("user", firstText(role === "user" ? content : input) ?? "");
    for (const given of [toolsCalled ?? []].flat()) {
      const call = typeof given === "string" ? { name: given } : fieldsOf(given);
      const [tool, args] = [firstText(call.name), call.inputParameters ?? call.input_parameters ?? undefined];
      if (tool === undefined) throw new Unreadable("has a call with no name in `toolsCalled`", RUN_AGAIN);
      conversation.nextMessage();
      const step = conversation.call(undefined, tool, args, args ? undefined : { args_hash: ARGUMENTS_NOT_RECORDED });
      step.result = call.output ?? undefined;
    }
    conversation.nextMessage();
    conversation.say("assistant", firstText(role === "assistant" ? content : actualOutput) ?? "");
  }
  const trajectory = conversation.finish();
  const lacksCalls = turns.every(({ toolsCalled }) => toolsCalled == null);
  return trajectory && withUnrecorded(trajectory, { tool_calls: lacksCalls });
}
