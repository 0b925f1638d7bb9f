import { isRecord } from "../../model/collections.ts";
import type { Format } from "../define.ts";

/** Traces and spans as the OpenAI Agents SDK exports them, one to a record or in its `{data: [...]}` batches. */
export const openaiAgents: Format = {
  name: "OpenAI Agents SDK",
  markers: ["span_data", "workflow_name"],
  recognises: {
    record: (record) => isTraceItem(record) || (Array.isArray(record.data) && record.data.some(isTraceItem)),
  },

  open: async (options) => (await import("./read.ts")).openaiAgentsReader(options),
};

function isTraceItem(item: unknown): boolean {
  return isRecord(item) && (item.object === "trace" || item.object === "trace.span");
}
