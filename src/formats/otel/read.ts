import { parse } from "lossless-json";
import type { Fields, Reader } from "../define.ts";
import { parseJson, wasRounded } from "../json/text.ts";
import { fieldsOf, firstText } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import type { Content } from "../spans/contents.ts";
import { labelReader, withLabels } from "../spans/labels.ts";
import { type PartsOf, traceReader } from "../spans/traces.ts";
import { Unreadable } from "../unreadable.ts";
import { readAttributes } from "./attributes.ts";
import { interpret } from "./conventions.ts";
import { eachSpan, EXPORT_AGAIN, readSpan, traceIdOf } from "./envelopes.ts";

const ID_KEY = /(trace|span|parent)_?id$/i;

export function otelReader(options: ImportOptions): Reader {
  const readLabels = labelReader(options.attributes);
  // The spans of a batch share their resource.
  let [latestResource, shared]: [unknown, Fields] = [undefined, readLabels(readAttributes(undefined))];

  function contentOf(recorded: Fields, resource: unknown): Content {
    if (resource !== latestResource) [latestResource, shared] = [resource, readLabels(readAttributes(resource))];
    const span = readSpan(recorded);
    const { user, session } = span.attributes.named;
    return {
      span: interpret(span),
      labels: withLabels(shared, readLabels(span.attributes)),
      ids: (user ?? session) === undefined ? undefined : { user: firstText(user), session_id: firstText(session) },
    };
  }

  const partsOf: PartsOf = (record, add, bytes) => {
    if (record.status === "PARTIAL")
      throw new Unreadable(
        "is a trace that Tempo cut short",
        "Raise Tempo's `max_bytes_per_trace`, and fetch it again.",
      );
    // `JSON.parse` rounds nanosecond times and numeric ids. OTLP writes them as text, and is spared the slower parser.
    eachSpan(wasRounded(record) ? parseExactly(bytes) : record, (span, resource) => {
      const traceId = traceIdOf(span);
      if (traceId === undefined) throw new Unreadable("has a span with no trace id", EXPORT_AGAIN);
      add({ traceId, read: () => contentOf(span, resource) });
    });
  };

  return traceReader(partsOf, {
    allowLostSpans: options.allow_missing_spans,
    passMark: options.pass_mark,
    listingOf: () => "spans",
  });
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
