// The content blocks of Anthropic's Messages API, for the client's tools, the server's and those behind MCP.
import { fieldsOf, isFlaggedFailed, isFlaggedFine } from "../../loose.ts";
import type { Dialect } from "../parser.ts";
import { resultOf } from "../result.ts";
import { idOf } from "../turn.ts";

export const anthropic: Dialect = {
  part(block, type, parser) {
    if (type.endsWith("tool_use")) parser.call(block, block.id, block.name, block.input);
    else if (type.endsWith("tool_result")) {
      const failed = isFlaggedFailed(block) || String(fieldsOf(block.content).type).endsWith("_error");
      // The API lets a tool succeed with no content.
      const result = block.content === undefined ? "" : resultOf(block.content);
      parser.answer({ id: idOf(block.tool_use_id), result, failed, flaggedFine: isFlaggedFine(block) });
    } else return false;
    return true;
  },
};
