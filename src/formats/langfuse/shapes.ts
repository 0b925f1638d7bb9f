import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";

export function isExport(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const trace = isRecord(value.trace) ? value.trace : value;
  return (
    isObservation(value) ||
    (Array.isArray(value.observations ?? trace.observations) && "id" in trace && "timestamp" in trace)
  );
}

export function isObservation(record: Fields): boolean {
  if (typeof record.type !== "string" || !("id" in record)) return false;
  return ("traceId" in record && "startTime" in record) || ("trace_id" in record && "start_time" in record);
}
