// Mastra's stored messages, which keep the parts of an AI SDK UI message under `content`.
import { fieldsOf } from "../../loose.ts";
import type { Dialect } from "../parser.ts";
import { idOf } from "../turn.ts";

export const mastra: Dialect = {
  message({ role, content }, parser) {
    const stored = fieldsOf(content);
    if (role == null || stored.format !== 2) return false;
    parser.message({ ...stored, role });
    // Keyed by the call's id, or in some versions by its tool.
    for (const [key, waiting] of Object.entries(fieldsOf(fieldsOf(stored.metadata).pendingToolApprovals))) {
      const { toolCallId, toolName, args } = fieldsOf(waiting);
      parser.approval({ status: "pending", callId: idOf(toolCallId) ?? key, tool: idOf(toolName), args });
    }
    return true;
  },
};
