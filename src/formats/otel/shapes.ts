import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";

/** The keys under which exporters nest spans. */
const ENVELOPES = [
  "resourceSpans",
  "resource_spans",
  "batches",
  "scopeSpans",
  "scope_spans",
  "instrumentationLibrarySpans",
  "spans",
  "data",
  "trace",
  "traces",
  "result",
];

/** The keys under which a record may hold spans. */
export function envelopesOf(record: Fields): string[] {
  const keys = Object.keys(record).filter((key) => ENVELOPES.includes(key) && record[key] != null);
  return keys.length > 1 ? ENVELOPES.filter((key) => keys.includes(key)) : keys;
}

export function holdsSpans(record: Fields): boolean {
  if ("task_id" in record || "evalId" in record) return false;
  if ("resourceSpans" in record || isSpan(record)) return true;
  return envelopesOf(record).some((key) => [record[key]].flat().some((inner) => isRecord(inner) && holdsSpans(inner)));
}

export function isSpan(record: Fields): boolean {
  if (!("name" in record || "operationName" in record)) return false;
  // A span with damaged ids is refused, where another kind of record would be passed over.
  if ("context" in record && "start_time" in record && "attributes" in record) return true;
  const context = record.context ?? record.spanContext ?? record._spanContext;
  const ids = isRecord(context) ? context : record;
  return (
    "spanId" in ids || "spanID" in ids || "span_id" in ids || ("traceId" in ids && "duration" in ids && "id" in ids)
  );
}
