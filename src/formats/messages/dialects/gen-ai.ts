// The parts that tracers write: those of OpenTelemetry's GenAI conventions, of OpenInference and of any-agent.
import { isRecord } from "../../../model/collections.ts";
import { fieldsOf, isFlaggedFailed, isFlaggedFine } from "../../loose.ts";
import type { Dialect } from "../parser.ts";
import { isDenial } from "../result.ts";
import { idOf } from "../turn.ts";

export const genAi: Dialect = {
  part(part, type, parser) {
    if (type === "tool_call" || type === "server_tool_call") {
      // LangChain's standard blocks have the same types, with `args`.
      const inner = fieldsOf(part.function ?? part);
      parser.call(part, part.id, inner.name, inner.arguments ?? inner.args ?? inner.input ?? part.server_tool_call);
    } else if (type === "tool_call_response" || type === "server_tool_call_response") {
      const result = part.response ?? part.result ?? part.server_tool_call_response;
      const call = { id: idOf(part.id), tool: idOf(part.name) };
      parser.answer({
        ...call,
        result,
        failed: isFlaggedFailed(part),
        flaggedFine: isFlaggedFine(part),
        denied: isDenial(result),
      });
    } else if (isRecord(part.message_content)) parser.content([part.message_content]);
    else if (part["tool.name"] != null) parser.call(part, part.id, part["tool.name"], part["tool.args"]);
    else return false;
    return true;
  },
};
