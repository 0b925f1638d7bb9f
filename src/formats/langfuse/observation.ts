import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstAmount, firstText, totalOf } from "../loose.ts";
import { announcesCall, isWithheld, readTurns } from "../messages/turns.ts";
import { carriesFailure, namedArguments, plainResult } from "../otel/conventions.ts";
import { readPrompt } from "../spans/prompts.ts";
import { nanoseconds, type Span } from "../spans/span.ts";
import { untypedSpan } from "../spans/untyped.ts";
import { Unreadable } from "../unreadable.ts";

export const EXPORT_AGAIN = "Export each trace with its observations (see `trajectory-gate docs formats`).";
const KINDS: Readonly<Record<string, Span["kind"]>> = { GENERATION: "model", AGENT: "agent", EVALUATOR: "grader" };

/** Metadata, with the attributes of the span that it came from, which are nested in it or flattened. */
export function metadataOf(holder: Fields): Fields {
  const metadata = fieldsOf(decoded(holder.metadata));
  if (!Object.keys(metadata).some((key) => key.startsWith("attributes"))) return metadata;
  const own = Object.entries(metadata).map(([key, value]) => [key.replace(/^attributes\./, ""), value] as const);
  return { ...fieldsOf(decoded(metadata.attributes)), ...Object.fromEntries(own) };
}

export function spanOf(observation: Fields, attributes = metadataOf(observation)): Span {
  const { type, input, output, isRootObservation: isRoot } = observation;
  const [id, start] = [firstText(observation.id), nanoseconds(observation.startTime)];
  if (id === undefined || start === undefined)
    throw new Unreadable("has an observation with no id or start time", EXPORT_AGAIN);
  const place = {
    id,
    parentId: firstText(observation.parentObservationId),
    parentIsLocal: typeof isRoot === "boolean" ? !isRoot : undefined,
    isMarkedRoot: isRoot === true,
    start,
    end: type === "EVENT" ? start : nanoseconds(observation.endTime),
    failed: observation.level === "ERROR",
  };
  // Before Langfuse had the type, a tool was a plain span, and only its attributes tell.
  const stated = attributes["openinference.span.kind"];
  const named = firstText(
    attributes["gen_ai.tool.name"],
    attributes["ai.toolCall.name"],
    stated === "TOOL" && attributes["tool.name"],
  );
  if (type === "TOOL" || (type === "SPAN" && (named !== undefined || stated === "TOOL"))) {
    const name = firstText(observation.name)?.replace(/^(execute_tool |running tool: |ai\.toolCall )/, "");
    const tool = named ?? name ?? "tool";
    const failed = observation.level === "ERROR" || carriesFailure(output);
    const error = failed ? (firstText(observation.statusMessage) ?? "") : undefined;
    // The UI's download encodes JSON text as JSON once more.
    const args = namedArguments(decoded(input));
    const callId = firstText(attributes["gen_ai.tool.call.id"], attributes["ai.toolCall.id"]);
    return { ...place, call: { tool, id: callId, args, result: plainResult(output), error } };
  }
  const kind = KINDS[String(type)];
  const isUntyped = type === "SPAN" && stated === undefined;
  const usage = fieldsOf(observation.usageDetails ?? observation.usage);
  return {
    ...place,
    kind,
    untyped: isUntyped ? untypedSpan(firstText(observation.name) ?? "", attributes, input) : undefined,
    lacksReply: kind === "model" && isWithheld(output),
    announcesCall: kind === "model" && announcesCall(attributes["gen_ai.response.finish_reasons"], output),
    finish: attributes["gen_ai.response.finish_reasons"],
    input: kind && readPrompt(input),
    output: kind && readTurns(output, "assistant"),
    model: kind && firstText(observation.model, observation.providedModelName),
    tokens: firstAmount(usage.total, observation.totalUsage) ?? totalOf([usage.input, usage.output]),
    usage,
    costUsd: firstAmount(
      fieldsOf(observation.costDetails).total,
      observation.totalCost,
      observation.calculatedTotalCost,
    ),
  };
}
