import { isRecord } from "../../model/collections.ts";
import type { Fields, ImportedFormat } from "../define.ts";

/** Langfuse traces with their observations, as the UI downloads them or the API lists them. */
export const langfuse: ImportedFormat = {
  layout: "imported",
  name: "Langfuse",
  telltales: ["parentObservationId", "parent_observation_id"],
  recognisesRecord: (record) =>
    !("task_id" in record) && (isExport(record) || (Array.isArray(record.data) && record.data.some(isExport))),
  load: async () => (await import("./read.ts")).langfuseReader,
};

function isExport(value: unknown): boolean {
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
