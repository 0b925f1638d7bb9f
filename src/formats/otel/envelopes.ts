import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstText, recordsOf } from "../loose.ts";
import { ENVELOPES, isSpan } from "./shapes.ts";
import { nanoseconds, type Span } from "../spans/span.ts";
import { Unreadable } from "../unreadable.ts";
import { everyRecordOf } from "../strict.ts";

/** A span out of its exporter's envelope, before anything is made of its attributes. */
export interface OtelSpan extends Pick<Span, "id" | "parentId" | "start" | "end" | "parentIsLocal"> {
  readonly name: string;
  readonly attributes: Fields;
  readonly resource: Fields;
  readonly events: readonly { readonly name: string; readonly attributes: Fields }[];
  /** The status message of a span that failed. */
  readonly error: string | undefined;
  /** Its status was set to OK, where most are left unset. */
  readonly isOk: boolean;
  /** It had more attributes, or more events, than its tracer's limit. */
  readonly droppedAttributes: boolean;
  readonly droppedEvents: boolean;
}

export const EXPORT_AGAIN = "Export the traces again, as OTLP/JSON (see `trajectory-gate docs formats`).";

/** OTLP's span flags: whether the parent is remote is known (0x100), and it is (0x200). */
const [KNOWS_REMOTE, IS_REMOTE] = [0x100, 0x200];

/** A span that has been found, and whose attributes have not been read. */
export interface FoundSpan {
  readonly traceId: string | undefined;
  read(): OtelSpan;
}

/** The attributes of what made a span, read when they are first needed. */
type Resource = () => Fields;

const NONE: Fields = {};

export function* spansIn(holder: Fields, outer: Resource = () => NONE, processes = NONE): Generator<FoundSpan> {
  if (isSpan(holder)) return yield found(holder, outer, processes);
  const resource = resourceOf(holder, outer, processes);
  const known = fieldsOf(holder.processes ?? processes);
  for (const key of ENVELOPES) {
    const held = holder[key];
    if (held == null) continue;
    const listed = Array.isArray(held) ? held : [held];
    // `data` or `result` may hold anything, but a key that is named for spans holds nothing else.
    for (const inner of /spans$/i.test(key) ? everyRecordOf(listed, "spans") : recordsOf(listed)) {
      if (isSpan(inner)) yield found(inner, resource, known);
      else if (key === "spans") throw new Unreadable("has a span with no name or id", EXPORT_AGAIN);
      else yield* spansIn(inner, resource, known);
    }
  }
}

function resourceOf(holder: Fields, outer: Resource, processes: Fields): Resource {
  const own = fieldsOf(holder.resource ?? holder.process ?? processes[firstText(holder.processID) ?? ""]);
  const described = own.attributes ?? own.tags;
  let attributes: Fields | undefined;
  return described === undefined ? outer : () => (attributes ??= attributesOf(described));
}

function found(span: Fields, outer: Resource, processes: Fields): FoundSpan {
  const ids = fieldsOf(span.context ?? span.spanContext ?? span._spanContext ?? span);
  return {
    traceId: idOf(ids.traceId ?? ids.traceID ?? ids.trace_id, 32),
    read: () => readSpan(span, ids, resourceOf(span, outer, processes)()),
  };
}

function readSpan(span: Fields, ids: Fields, resource: Fields): OtelSpan {
  const parent = fieldsOf(span.parent ?? span.parentSpanContext ?? recordsOf(span.references)[0]);
  const parentId = span.parentSpanId || span.parentSpanID || span.parent_span_id || span.parent_id || span.parentId;
  const attributes = attributesOf(span.attributes ?? span.tags);
  const id = idOf(ids.spanId ?? ids.spanID ?? ids.span_id ?? ids.id, 16);
  const events = recordsOf(span.events ?? span.span_events ?? span.logs);
  const { start, end } = timesOf(span);
  const codes = statusCodesOf(span, attributes);
  if (id === undefined || start === undefined)
    throw new Unreadable("has a span with no id or start time", EXPORT_AGAIN);
  return {
    id,
    parentId: idOf(parentId || (parent.spanId ?? parent.spanID ?? parent.span_id), 16),
    parentIsLocal: Number(span.flags) & KNOWS_REMOTE ? !(Number(span.flags) & IS_REMOTE) : undefined,
    name: firstText(span.name, span.operationName) ?? "",
    start,
    // OTLP writes 0 for a span that has not ended. A clock that was set back gives an end before the start.
    end: end ? (end < start ? start : end) : undefined,
    attributes,
    resource,
    events: events.map((event) => {
      const fields = attributesOf(event.attributes ?? event.fields);
      return { name: firstText(event.name, event.event_name, fields.event) ?? "", attributes: fields };
    }),
    error: errorOf(span, attributes, codes),
    isOk: codes.some((code) => /^1$|ok$/i.test(code)),
    droppedAttributes:
      dropped(span, attributes, "attributes") || events.some((event) => dropped(event, {}, "attributes")),
    droppedEvents: dropped(span, attributes, "events"),
  };
}

const DROPPED_KEYS = {
  attributes: ["droppedAttributesCount", "_droppedAttributesCount", "dropped_attributes_count", "dropped_attributes"],
  events: ["droppedEventsCount", "_droppedEventsCount", "dropped_events_count", "dropped_events"],
};

/** Jaeger and Zipkin keep the count among the attributes. */
function dropped(holder: Fields, attributes: Fields, what: keyof typeof DROPPED_KEYS): boolean {
  const tag = attributes[what === "events" ? "otel.dropped_events_count" : "otel.dropped_attributes_count"];
  return Number(tag ?? 0) > 0 || DROPPED_KEYS[what].some((key) => key in holder && Number(holder[key]) > 0);
}

function timesOf(span: Fields): { start: bigint | undefined; end: bigint | undefined } {
  const exact = span.startTimeUnixNano ?? span.start_time_unix_nano;
  if (exact !== undefined) {
    return { start: nanoseconds(exact, 1), end: nanoseconds(span.endTimeUnixNano ?? span.end_time_unix_nano, 1) };
  }
  const [from, to] = [span.start_time ?? span.startTime ?? span.timestamp, span.end_time ?? span.endTime];
  if (to !== undefined || span.duration === undefined) return { start: nanoseconds(from), end: nanoseconds(to) };
  // Jaeger and Zipkin give a start and a duration, in microseconds.
  const [start, duration] = [nanoseconds(from, 1e3), nanoseconds(span.duration, 1e3)];
  return { start, end: start === undefined || duration === undefined ? undefined : start + duration };
}

function statusCodesOf(span: Fields, attributes: Fields): string[] {
  const status = fieldsOf(span.status);
  const codes = [status.code, status.status_code, span.status, span.statusCode, span.status_code];
  codes.push(attributes["otel.status_code"]);
  return codes.filter((code) => typeof code === "string" || typeof code === "number").map(String);
}

function errorOf(span: Fields, attributes: Fields, codes: readonly string[]): string | undefined {
  const failed =
    codes.some((code) => /^2$|error$/i.test(code)) ||
    attributes["langfuse.observation.level"] === "ERROR" ||
    attributes.error === true ||
    attributes.error === "true" ||
    firstText(attributes["error.type"]) !== undefined;
  if (!failed) return undefined;
  const status = fieldsOf(span.status);
  const messages = [status.message, status.description, span.statusMessage, span.status_message];
  return firstText(...messages, attributes["otel.status_description"]) ?? "";
}

/** In lower-case hex, as a harness knows it, though protobuf's JSON has base64 and Python has `0x…` or an integer. */
function idOf(value: unknown, digits: number): string | undefined {
  const isInteger = typeof value === "bigint" || Number.isInteger(value);
  const text = isInteger
    ? BigInt(value as number)
        .toString(16)
        .padStart(digits, "0")
    : firstText(value);
  if (text === undefined) return undefined;
  const isBase64 = text.length === Math.ceil(digits / 6) * 4 && /^[A-Za-z\d+/]+==?$/.test(text);
  const id = isBase64 ? Array.from(atob(text), hexOf).join("") : lowerHex(text);
  return /^0+$/.test(id) ? undefined : id;
}

const hexOf = (byte: string) => byte.charCodeAt(0).toString(16).padStart(2, "0");

function lowerHex(id: string): string {
  return /[A-FXx]/.test(id) ? id.replace(/^(?:0x)?([\da-f]+)$/i, (_, hex: string) => hex.toLowerCase()) : id;
}

function attributesOf(value: unknown): Fields {
  if (isRecord(value)) return flattened(value);
  const attributes: Record<string, unknown> = {};
  for (const { key, value: wrapped } of everyRecordOf(value, "span attributes")) {
    const name = String(key);
    // Assigning to this key would replace the object's prototype.
    if (name === "__proto__") Object.defineProperty(attributes, name, { value: unwrapped(wrapped), ...OWN });
    else attributes[name] = unwrapped(wrapped);
  }
  return attributes;
}

const OWN = { enumerable: true, configurable: true };

/** Some dumps nest `a.b` as `{a: {b}}`. An object is kept whole too, since it may be a call's arguments. */
function flattened(attributes: Fields, prefix = ""): Fields {
  const flat: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(attributes)) {
    flat[prefix + key] = value;
    if (isRecord(value) && !key.includes(".")) Object.assign(flat, flattened(value, `${prefix}${key}.`));
  }
  return flat;
}

/** OTLP's AnyValue. Jaeger's values are plain. */
function unwrapped(value: unknown): unknown {
  if (!isRecord(value)) return value;
  for (const kind in value) {
    const inner = value[kind];
    if (inner === null) continue;
    if (kind === "stringValue") return inner;
    if (kind.startsWith("array")) return recordsOf(fieldsOf(inner).values).map(unwrapped);
    if (kind.startsWith("kvlist")) return attributesOf(recordsOf(fieldsOf(inner).values));
    return kind.startsWith("int") && Number.isSafeInteger(Number(inner)) ? Number(inner) : inner;
  }
  return undefined;
}
