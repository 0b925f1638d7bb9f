import { parse } from "lossless-json";
import { isRecord } from "../../model/collections.ts";
import type { Fields, Reader } from "../define.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { idsOf, labelsOf, withLabels } from "../spans/labels.ts";
import type { TracePart } from "../spans/contents.ts";
import { traceReader } from "../spans/traces.ts";
import { Unreadable } from "../unreadable.ts";
import { interpret } from "./conventions.ts";
import { EXPORT_AGAIN, type OtelSpan, spansIn } from "./envelopes.ts";

const ID_KEY = /(trace|span|parent)_?id$/i;

export function otelReader(options: ImportOptions): Reader {
  // The spans of a batch share their resource.
  let [resource, shared]: [Fields | undefined, Fields] = [undefined, {}];

  function contentOf(span: OtelSpan) {
    if (span.resource !== resource) [resource, shared] = [span.resource, labelsOf(span.resource, options.attributes)];
    const labels = withLabels(shared, labelsOf(span.attributes, options.attributes));
    return { span: interpret(span), labels, ids: idsOf(span.attributes) };
  }

  function* partsOf(record: Fields, bytes: Uint8Array): Generator<TracePart> {
    if (record.status === "PARTIAL")
      throw new Unreadable(
        "is a trace that Tempo cut short",
        "Raise Tempo's `max_bytes_per_trace`, and fetch it again.",
      );
    for (const span of spansIn(wasRounded(record) ? parseExactly(bytes) : record)) {
      if (span.traceId === undefined) throw new Unreadable("has a span with no trace id", EXPORT_AGAIN);
      yield { traceId: span.traceId, read: () => contentOf(span.read()) };
    }
  }

  return traceReader(partsOf, {
    allowLostSpans: options.allow_missing_spans,
    passMark: options.pass_mark,
    listingOf: () => "spans",
  });
}

/** `JSON.parse` rounds nanosecond times and numeric ids. OTLP writes them as text, and is spared the slower parser. */
function wasRounded(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (Array.isArray(value)) return value.some(wasRounded);
  if (isRecord(value)) for (const key in value) if (wasRounded(value[key])) return true;
  return false;
}

/** A long integer is text, or under an id's key a bigint. */
function parseExactly(bytes: Uint8Array): Fields {
  const parseNumber = (text: string) =>
    /^\d+$/.test(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : Number(text);
  const revive = (key: string, value: unknown) =>
    typeof value === "bigint" && !ID_KEY.test(key) ? String(value) : value;
  return fieldsOf(
    parseJson(bytes, (text) => parse(text, revive, { parseNumber, onDuplicateKey: ({ newValue }) => newValue })),
  );
}
