import type { Fields, Reader } from "../define.ts";
import { isObservation } from "./shapes.ts";
import { decoded, fieldsOf, firstAmount, firstText, recordsOf, totalOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { labelsOf, withLabels } from "../spans/labels.ts";
import { nanoseconds, type Span } from "../spans/span.ts";
import { type TracePart, traceReader } from "../spans/traces.ts";
import { readTurns } from "../messages/turns.ts";
import { Unreadable } from "../unreadable.ts";
import { carriesFailure, namedArguments, plainResult } from "../otel/conventions.ts";
import { everyRecordOf } from "../strict.ts";

const EXPORT_AGAIN = "Export each trace with its observations (docs/formats.md).";
const KINDS: Readonly<Record<string, Span["kind"]>> = { GENERATION: "model", AGENT: "agent", EVALUATOR: "grader" };

export function langfuseReader(options: ImportOptions): Reader {
  function* partsOf(record: Fields): Generator<TracePart> {
    if (Array.isArray(record.data)) {
      for (const item of everyRecordOf(record.data, "traces")) yield* partsOf(item);
      return;
    }
    if (isObservation(record)) return yield observationPart(String(record.traceId ?? record.trace_id), record);
    const trace = fieldsOf(record.trace ?? record);
    const listed = [record.observations ?? trace.observations ?? []].flat();
    // A list of traces has the ids of their observations alone.
    if (listed.some((one) => typeof one === "string"))
      throw new Unreadable("has a trace without its observations", EXPORT_AGAIN);
    const traceId = String(trace.id);
    yield {
      traceId,
      read: () => ({
        labels: labelsOfTrace(trace, recordsOf(record.scores ?? trace.scores), options),
        ids: idsOf(camelCased(trace)),
      }),
    };
    for (const observation of everyRecordOf(listed, "observations")) yield observationPart(traceId, observation);
  }

  return traceReader(partsOf, { allowLostSpans: options.allow_missing_spans });
}

function observationPart(traceId: string, observation: Fields): TracePart {
  const read = () => {
    const fields = camelCased(observation);
    return { span: spanOf(fields), ids: idsOf(fields) };
  };
  return { traceId, read };
}

function idsOf({ userId, sessionId }: Fields) {
  return { user: firstText(userId), session_id: firstText(sessionId) };
}

/** The Python SDK and the exports to blob storage write snake_case. */
function camelCased(record: Fields): Fields {
  const renamed = (key: string) => key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [renamed(key), value]));
}

/** A trace's scores measure all sorts of things, so one is the outcome only when it is chosen or named `success`. */
function labelsOfTrace(trace: Fields, given: readonly Fields[], options: ImportOptions): Fields {
  const ofTrace = given
    .map(camelCased)
    .filter((score) => score.observationId == null && score.dataType !== "CATEGORICAL");
  const scores = Object.fromEntries(ofTrace.map(({ name, value }) => [String(name), value]));
  const score = scores[options.scorer ?? "success"];
  const { pass_mark: mark } = options;
  const metadata = fieldsOf(decoded(trace.metadata));
  const tags = [trace.tags].flat().flatMap((tag) => firstText(tag) ?? []);
  const own = {
    scores,
    tags: Object.fromEntries(tags.map((tag) => [tag, true])),
    bundle: { release: firstText(trace.release) ?? null },
    ...(typeof score === "number" && (mark === undefined ? { reward: score } : { success: score >= mark })),
  };
  return withLabels(
    own,
    labelsOf({ ...fieldsOf(metadata.attributes), ...metadata, name: trace.name }, options.attributes),
  );
}

function spanOf(observation: Fields): Span {
  const { type, input, output } = observation;
  const [id, start] = [firstText(observation.id), nanoseconds(observation.startTime)];
  if (id === undefined || start === undefined)
    throw new Unreadable("has an observation with no id or start time", EXPORT_AGAIN);
  const place = {
    id,
    parentId: firstText(observation.parentObservationId),
    start,
    end: type === "EVENT" ? start : nanoseconds(observation.endTime),
    failed: observation.level === "ERROR",
  };
  const attributes = fieldsOf(fieldsOf(decoded(observation.metadata)).attributes);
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
    return { ...place, call: { tool, args, result: plainResult(output), error } };
  }
  const kind = KINDS[String(type)];
  const usage = fieldsOf(observation.usageDetails ?? observation.usage);
  return {
    ...place,
    kind,
    isUnexplained: type === "SPAN" && stated === undefined,
    input: kind && readTurns(input, "user"),
    output: kind && readTurns(output, "assistant"),
    model: kind && firstText(observation.model, observation.providedModelName),
    tokens: firstAmount(usage.total, observation.totalUsage) ?? totalOf([usage.input, usage.output]),
    costUsd: firstAmount(
      fieldsOf(observation.costDetails).total,
      observation.totalCost,
      observation.calculatedTotalCost,
    ),
  };
}
