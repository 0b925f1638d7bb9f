import { isRecord } from "../../model/collections.ts";
import type { ImportedFormat } from "../define.ts";

/** Traces and spans as the OpenAI Agents SDK exports them, one to a record or in its `{data: [...]}` batches. */
export const openaiAgents: ImportedFormat = {
  layout: "imported",
  name: "OpenAI Agents SDK",
  telltales: ["span_data", "workflow_name"],
  recognisesRecord: (record) => isTraceItem(record) || (Array.isArray(record.data) && record.data.some(isTraceItem)),
  load: async () => (await import("./read.ts")).openaiAgentsReader,
};

function isTraceItem(item: unknown): boolean {
  return isRecord(item) && (item.object === "trace" || item.object === "trace.span");
}
