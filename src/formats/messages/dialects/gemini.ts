// Gemini's contents and responses, and the events of Google's ADK. Python dumps them in snake_case.
import { isRecord } from "../../../model/collections.ts";
import type { Fields } from "../../define.ts";
import { decoded, fieldsOf, recordsOf } from "../../loose.ts";
import type { Dialect, Parser } from "../parser.ts";
import { idOf } from "../turn.ts";

/** ADK asks for approval through a call of this name, and answers the call that waits in these words. */
const CONFIRMATION = "adk_request_confirmation";
const WAITING = "This tool call requires confirmation, please approve or reject.";
const REJECTED = "This tool call is rejected.";

export const gemini: Dialect = {
  message(message, parser) {
    const { author, content, candidates, parts } = message;
    if (message.role != null) return false;
    const isEvent = typeof author === "string" && (isRecord(content) ? "parts" in content : isRecord(message.actions));
    if (Array.isArray(candidates) && recordsOf(candidates).some((one) => isRecord(one.content))) {
      for (const one of recordsOf(candidates)) parser.message({ ...fieldsOf(one.content), role: "model" });
    } else if (isEvent) {
      // The chunks of a streamed reply are followed by the whole of it.
      if (message.partial === true) return true;
      // Tools answer under the role `user`, so only the author tells who spoke.
      const isTool = author !== "user" && fieldsOf(content).role === "user";
      parser.begin(author === "user" ? "user" : isTool ? "tool" : "assistant");
      parser.content(fieldsOf(content).parts);
    } else if (Array.isArray(parts) && message.type == null)
      parser.message({ ...message, role: parser.speaker ?? "user" });
    else return false;
    parser.usage(message.usageMetadata ?? message.usage_metadata);
    return true;
  },
  part(part, _type, parser) {
    const call = part.functionCall ?? part.function_call;
    const response = part.functionResponse ?? part.function_response;
    const code = part.executableCode ?? part.executable_code;
    const codeResult = part.codeExecutionResult ?? part.code_execution_result;
    if (isRecord(call)) readCall(call, parser);
    else if (isRecord(response)) readResponse(response, parser);
    else if (isRecord(code)) parser.call(part, code.id, "code_execution", code);
    else if (isRecord(codeResult)) {
      const { id, output, outcome } = codeResult;
      parser.answer({ id: idOf(id), tool: "code_execution", result: output ?? "", failed: outcome !== "OUTCOME_OK" });
    } else if (part.text === "For context:" && parser.role === "user") {
      // ADK retells what other agents said and did, under the role `user`.
      parser.begin("tool");
      if (!parser.speaker) parser.missing("it only retells what another agent did; record the session's events");
    } else return false;
    return true;
  },
};

function readCall(call: Fields, parser: Parser): void {
  const args = call.args ?? call.arguments;
  if (call.name !== CONFIRMATION) return parser.call(call, call.id, call.name, args);
  const waiting = fieldsOf(fieldsOf(args).originalFunctionCall);
  const asked = { callId: idOf(waiting.id), tool: idOf(waiting.name), args: waiting.args };
  parser.approval({ status: "pending", id: idOf(call.id), ...asked });
}

function readResponse({ id: given, name, response }: Fields, parser: Parser): void {
  const [id, tool] = [idOf(given), idOf(name)];
  const fields = fieldsOf(response);
  if (name === CONFIRMATION) {
    // ADK's web client sends the decision as JSON text.
    const { confirmed } = fieldsOf(decoded(fields.response) ?? fields);
    parser.approval({ status: confirmed === true ? "approved" : "denied", id });
  } else if (fields.error === WAITING) parser.approval({ status: "pending", callId: id, tool });
  else parser.answer({ id, tool, result: response, denied: fields.error === REJECTED });
}
