// Pydantic AI's `all_messages()`: requests and responses, whose parts say who speaks.
import type { Fields } from "../../define.ts";
import { firstText, timeOf } from "../../loose.ts";
import type { Dialect, Parser } from "../parser.ts";
import { isDenial } from "../result.ts";
import { idOf } from "../turn.ts";

/** Pydantic AI asks for a structured answer through a tool of this name, which never runs. */
export const ANSWER_TOOL = /^final_result(_\w+)?$/;

export const pydanticAi: Dialect = {
  message({ kind, parts, instructions, usage, timestamp }, parser) {
    if ((kind !== "request" && kind !== "response") || !Array.isArray(parts)) return false;
    parser.begin(kind === "request" ? "user" : "assistant", timeOf(timestamp));
    parser.instruct(firstText(instructions) ?? "");
    parser.usage(usage);
    parser.content(parts);
    return true;
  },
  part(part, _type, parser) {
    const { part_kind: kind, content } = part;
    if (typeof kind !== "string") return false;
    if (kind === "system-prompt") parser.instruct(firstText(content) ?? "");
    else if (kind === "user-prompt" || kind === "text") parser.content(content);
    else if (/^(builtin-)?tool-call$/.test(kind)) readCall(part, parser);
    else if (/^(builtin-)?tool-return$|^retry-prompt$/.test(kind)) readReturn(part, parser);
    else if (!/^(thinking|file|compaction)$/.test(kind)) parser.refuse("a part that is not known", part);
    return true;
  },
};

function readCall(part: Fields, parser: Parser): void {
  const { tool_call_id: id, tool_name: tool, args } = part;
  if (ANSWER_TOOL.test(String(tool))) parser.say(typeof args === "string" ? args : JSON.stringify(args ?? {}));
  else parser.call(part, id, tool, args);
}

function readReturn({ part_kind: kind, tool_call_id: id, tool_name: name, content, outcome }: Fields, parser: Parser) {
  const tool = idOf(name);
  // A retry prompt that names no tool is the framework's complaint about the answer, and not the user's.
  if (tool === undefined || ANSWER_TOOL.test(tool)) return;
  const failed = kind === "retry-prompt" || (outcome != null && outcome !== "success");
  const denied = outcome === "denied" || (outcome == null && isDenial(content));
  parser.answer({ id: idOf(id), tool, result: content ?? "", failed, denied });
}
