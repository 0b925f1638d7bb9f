// LangChain's messages, in Python and JavaScript: dumped as they are, as {type, data}, or as a constructor's arguments.
import { isRecord } from "../../../model/collections.ts";
import type { Fields } from "../../define.ts";
import { fieldsOf, isFlaggedFailed } from "../../loose.ts";
import type { Dialect } from "../parser.ts";
import { resultOf } from "../result.ts";
import { idOf } from "../turn.ts";
import { invalidCallError, readChat, roleOf } from "./chat.ts";

export const langChain: Dialect = {
  message(message, parser) {
    const [kind, fields] = unwrapped(message);
    const name = typeof kind === "string" ? kind.replace(/Message(Chunk)?$/, "") : "";
    const role = roleOf(/^(chat|generic)$/i.test(name) ? fields.role : name);
    if (role === undefined || !("content" in fields || "tool_calls" in fields)) return false;
    const { tool_outputs: hosted, lc_source: source } = fieldsOf(fields.additional_kwargs);
    // The summary that replaces a long history is sent as the user's message.
    if (source === "summarization") {
      parser.begin("tool");
      if (!parser.speaker) parser.missing("its earlier messages were replaced by a summary");
      return true;
    }
    // The calls that OpenAI's own tools made before the reply.
    for (const item of Array.isArray(hosted) ? hosted : []) parser.message(item);
    readChat(role, fields, parser);
    return true;
  },
  part(block, type, parser) {
    if (type === "non_standard") parser.content([block.value]);
    else if (type === "invalid_tool_call" && typeof block.name === "string")
      parser.request({ id: idOf(block.id), tool: block.name, args: block.args, error: invalidCallError(block) });
    else if (type === "server_tool_result" && "tool_call_id" in block) {
      const result = resultOf(block.output) ?? "";
      parser.answer({ id: idOf(block.tool_call_id), result, failed: isFlaggedFailed(block) });
    } else return false;
    return true;
  },
};

/** A message's class or type, and its fields. */
function unwrapped(message: Fields): [unknown, Fields] {
  const { type, id, kwargs, data } = message;
  if (type === "constructor" && Array.isArray(id)) return [id.at(-1), fieldsOf(kwargs)];
  return [type, isRecord(data) && !("content" in message) ? data : message];
}
