import type { Fields } from "../define.ts";
import { fieldsOf, firstText, recordsOf } from "../loose.ts";
import { type Attributes, type Named, readAttributes } from "./attributes.ts";
import { envelopesOf, isSpan } from "./shapes.ts";
import { attributeFields } from "./values.ts";
import { nanoseconds, type Span } from "../spans/span.ts";
import { Unreadable } from "../unreadable.ts";
import { everyRecordOf } from "../strict.ts";

/** A span out of its exporter's envelope, before anything is made of its attributes. */
export interface OtelSpan extends Pick<Span, "id" | "parentId" | "start" | "end" | "parentIsLocal"> {
  readonly name: string;
  readonly attributes: Attributes;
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

/** Is shown each span as it was recorded, with the recorded attributes of what made it. */
type Visit = (span: Fields, resource: unknown) => void;

const NONE: Fields = {};
const NO_EVENTS: OtelSpan["events"] = [];

export function eachSpan(holder: Fields, visit: Visit, outer?: unknown, processes = NONE): void {
  const resource = resourceOf(holder, processes) ?? outer;
  if (isSpan(holder)) return visit(holder, resource);
  const known = fieldsOf(holder.processes ?? processes);
  for (const key of envelopesOf(holder)) {
    const held = holder[key];
    const listed = Array.isArray(held) ? held : [held];
    // `data` or `result` may hold anything, but a key that is named for spans holds nothing else.
    for (const inner of key.endsWith("pans") ? everyRecordOf(listed, "spans") : recordsOf(listed)) {
      if (key === "spans" && !isSpan(inner)) throw new Unreadable("has a span with no name or id", EXPORT_AGAIN);
      eachSpan(inner, visit, resource, known);
    }
  }
}

function resourceOf({ resource, process, processID }: Fields, processes: Fields): unknown {
  const own = resource ?? process ?? (processID == null ? undefined : processes[firstText(processID) ?? ""]);
  return own == null ? undefined : (fieldsOf(own).attributes ?? fieldsOf(own).tags);
}

function idsOf(span: Fields): Fields {
  return fieldsOf(span.context ?? span.spanContext ?? span._spanContext ?? span);
}

export function traceIdOf(span: Fields): string | undefined {
  const ids = idsOf(span);
  return idOf(ids.traceId ?? ids.traceID ?? ids.trace_id, 32);
}

export function readSpan(span: Fields): OtelSpan {
  const ids = idsOf(span);
  const attributes = readAttributes(span.attributes ?? span.tags);
  const { named } = attributes;
  const id = idOf(ids.spanId ?? ids.spanID ?? ids.span_id ?? ids.id, 16);
  const events = span.events ?? span.span_events ?? span.logs;
  const { start, end } = timesOf(span);
  if (id === undefined || start === undefined)
    throw new Unreadable("has a span with no id or start time", EXPORT_AGAIN);
  const flags = Number(span.flags ?? 0);
  return {
    id,
    parentId: idOf(parentIdOf(span), 16),
    parentIsLocal: flags & KNOWS_REMOTE ? !(flags & IS_REMOTE) : undefined,
    name: firstText(span.name, span.operationName) ?? "",
    start,
    // OTLP writes 0 for a span that has not ended. A clock that was set back gives an end before the start.
    end: end ? (end < start ? start : end) : undefined,
    attributes,
    events: events == null ? NO_EVENTS : recordsOf(events).map(eventOf),
    error: errorOf(span, named),
    isOk: hasStatus(span, named, /^1$|ok$/i),
    droppedAttributes:
      isSome(named.droppedAttributes) ||
      lostAttributes(span) ||
      (events != null && recordsOf(events).some(lostAttributes)),
    droppedEvents: isSome(named.droppedEvents) || lostEvents(span),
  };
}

function parentIdOf(span: Fields): unknown {
  const own = span.parentSpanId || span.parentSpanID || span.parent_span_id || span.parent_id || span.parentId;
  if (own) return own;
  const parent = fieldsOf(span.parent ?? span.parentSpanContext ?? recordsOf(span.references)[0]);
  return parent.spanId ?? parent.spanID ?? parent.span_id;
}

function eventOf(event: Fields): OtelSpan["events"][number] {
  const attributes = attributeFields(event.attributes ?? event.fields);
  return { name: firstText(event.name, event.event_name, attributes.event) ?? "", attributes };
}

const isSome = (count: unknown) => count !== undefined && Number(count) > 0;

function lostAttributes(holder: Fields): boolean {
  const { droppedAttributesCount, _droppedAttributesCount, dropped_attributes_count, dropped_attributes } = holder;
  return [droppedAttributesCount, _droppedAttributesCount, dropped_attributes_count, dropped_attributes].some(isSome);
}

function lostEvents({
  droppedEventsCount,
  _droppedEventsCount,
  dropped_events_count,
  dropped_events,
}: Fields): boolean {
  return [droppedEventsCount, _droppedEventsCount, dropped_events_count, dropped_events].some(isSome);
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

function hasStatus(span: Fields, named: Named, pattern: RegExp): boolean {
  const status = fieldsOf(span.status);
  const codes = [status.code, status.status_code, span.status, span.statusCode, span.status_code, named.statusCode];
  return codes.some((code) => (typeof code === "string" || typeof code === "number") && pattern.test(String(code)));
}

function errorOf(span: Fields, named: Named): string | undefined {
  const failed =
    hasStatus(span, named, /^2$|error$/i) ||
    named.level === "ERROR" ||
    named.error === true ||
    named.error === "true" ||
    firstText(named.errorType) !== undefined;
  if (!failed) return undefined;
  const status = fieldsOf(span.status);
  const messages = [status.message, status.description, span.statusMessage, span.status_message];
  return firstText(...messages, named.statusMessage) ?? "";
}

/** In lower-case hex, as a harness knows it, though protobuf's JSON has base64 and Python has `0x…` or an integer. */
function idOf(value: unknown, digits: number): string | undefined {
  // As OTLP writes every id.
  if (typeof value === "string" && value !== "" && !/[^\da-f]|^0+$/.test(value)) return value;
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
  return id.replace(/^(?:0x)?([\da-f]+)$/i, (_, hex: string) => hex.toLowerCase());
}
