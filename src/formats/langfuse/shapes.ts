import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";

export function isExport(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const trace = isRecord(value.trace) ? value.trace : value;
  return (
    isObservation(value) ||
    isScore(value) ||
    (Array.isArray(value.observations ?? trace.observations) && "id" in trace && "timestamp" in trace)
  );
}

export function isScore(record: Fields): boolean {
  return ("dataType" in record || "data_type" in record) && "id" in record && "name" in record && "value" in record;
}

/** A list may be empty, or end with an empty page. */
export function isEmptyPage({ data, meta, ...rest }: Fields): boolean {
  return Array.isArray(data) && data.length === 0 && isRecord(meta) && Object.keys(rest).length === 0;
}

export function isObservation(record: Fields): boolean {
  if (typeof record.type !== "string" || !("id" in record)) return false;
  return ("traceId" in record && "startTime" in record) || ("trace_id" in record && "start_time" in record);
}
