// What is read from Claude Code's transcripts:
// - Trials: One for each session. Its id is the trace id.
// - Outcome: None: `subtype: success` says only that the run ended. A stream with no `result` line is cut off.
// - Calls: Sub-agents' too. MCP tools are named `mcp__<server>__<tool>`.
// - Incomplete: A session that lacks its first lines, or some calls of a sub-agent that it started.
// - User messages: Not a sub-agent's prompt, nor what Claude Code adds itself. A stream does not repeat the prompt.
import type { Format } from "../define.ts";

/** Claude Code and Claude Agent SDK transcripts: `stream-json` output, and session files. */
export const claudeCode: Format = {
  name: "Claude Code",
  markers: ["claude_code_version", "parent_tool_use_id", "parentUuid"],
  recognises: {
    record: (record) =>
      typeof record.type === "string" &&
      !("messages" in record || "steps" in record || "success" in record) &&
      ("session_id" in record || "sessionId" in record || "parentUuid" in record) &&
      ("uuid" in record || "subtype" in record || typeof record.message === "object"),
  },
  // Summaries, file snapshots and more, which differ with every release.
  hasOtherRecords: true,
  open: async () => (await import("./read.ts")).claudeCodeReader(),
};
