// What is read from the OpenAI Agents SDK's traces:
// - Steps: Function spans, handoffs and guardrails. The calls of one turn are parallel.
// - Labels: The trace's metadata, under the names of OpenTelemetry.
// - Session: The trace's `group_id` is the tag `session_id`.
// - Messages and hosted tools: From `generation` spans, and from `response` spans that have `input` and `response`, as
//   the manual's recipe writes them. Without those, an agent with a hosted MCP server is incomplete, and a rule is
//   undecided if it is about another hosted tool that the agent's span lists.
// - Results: Python exports `str(result)`, so return JSON text from a tool whose `result` a rule reads.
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
