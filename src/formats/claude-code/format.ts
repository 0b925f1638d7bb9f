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
