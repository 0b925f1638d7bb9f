import { parse } from "lossless-json";
import type { Fields, Reader } from "../define.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { otel } from "./format.ts";
import { labelsOf, withLabels } from "../spans/labels.ts";
import { Traces } from "../spans/traces.ts";
import { Unreadable } from "../unreadable.ts";
import { interpret } from "./conventions.ts";
import { EXPORT_AGAIN, spansIn } from "./envelopes.ts";

const ID_KEY = /(trace|span|parent)_?id$/i;

export function otelReader(options: ImportOptions): Reader {
  const traces = new Traces(otel.name, options);
  return {
    record(record, at, bytes) {
      for (const span of spansIn(wasRounded(record) ? parseExactly(bytes) : record)) {
        if (span.traceId === undefined) throw new Unreadable("has a span with no trace id", EXPORT_AGAIN);
        traces.add(span.traceId, at, interpret(span));
        const [shared, own] = [span.resource, span.attributes].map((fields) => labelsOf(fields, options.attributes));
        traces.label(span.traceId, at, withLabels(shared!, own!));
      }
      return [];
    },
    finish: () => traces.trials(),
  };
}

/** `JSON.parse` rounds nanosecond times and numeric ids. OTLP writes them as text, and is spared the slower parser. */
function wasRounded(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(wasRounded);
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
