import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstText, isFlaggedFailed, recordsOf } from "../loose.ts";

export interface Request {
  readonly id: string | undefined;
  readonly tool: string;
  readonly args: unknown;
}

/** One message to or from a model, as tracers copy it onto spans. */
export interface Turn {
  readonly role: "user" | "assistant" | "tool";
  text: string;
  readonly requests: Request[];
  readonly answers: { readonly id: string | undefined; readonly result: unknown; readonly failed: boolean }[];
}

const ROLES: Readonly<Record<string, Turn["role"] | "system">> = {
  user: "user",
  human: "user",
  assistant: "assistant",
  ai: "assistant",
  model: "assistant",
  tool: "tool",
  function: "tool",
  system: "system",
  developer: "system",
};
const CALL = /(^|_)(tool_use|call)$|^tool-call$/;
const ANSWER = /tool[-_]result$|_call_(output|result|response)$/;

/**
 * Reads messages in the dialects of OpenAI, Anthropic, Gemini, Bedrock, LangChain, the AI SDK and the GenAI conventions.
 * `speaker` says whose they are when they do not. Undefined when there are none.
 */
export function readTurns(value: unknown, speaker: "user" | "assistant"): Turn[] | undefined {
  const turns: Turn[] = [];
  for (const message of messagesIn(decoded(value))) {
    const stated = ROLES[firstText(message.role, message.type)?.toLowerCase() ?? ""];
    if (stated === "system") continue;
    const turn: Turn = { role: stated ?? speaker, text: "", requests: [], answers: [] };
    if (stated === undefined && readAction(turn, message)) {
      const previous = turns.at(-1);
      // Items of the Responses API that follow one another are one message.
      if (previous?.role === "assistant" && turn.requests.length > 0) previous.requests.push(...turn.requests);
      else turns.push({ ...turn, role: turn.requests.length > 0 ? "assistant" : "tool" });
    } else if (stated !== undefined || message.role == null) {
      readMessage(turn, message);
      if (turn.text || turn.requests.length + turn.answers.length > 0) turns.push(turn);
    }
  }
  return turns.length > 0 ? turns : undefined;
}

function messagesIn(value: unknown): Fields[] {
  if (typeof value === "string") return [{ content: value }];
  if (Array.isArray(value)) return value.flatMap((item) => (typeof item === "string" ? [] : messagesIn(item)));
  if (!isRecord(value) || value.type === "reasoning") return [];
  if (
    value.role != null ||
    value.tool_calls != null ||
    CALL.test(String(value.type)) ||
    ANSWER.test(String(value.type))
  )
    return [value];
  const wrapped = isRecord(value.content) ? value.content : undefined;
  const inner =
    value.messages ?? value.choices ?? value.candidates ?? value.message ?? value.output ?? value.contents ?? wrapped;
  return inner == null && value.prompt == null ? [value] : messagesIn(inner ?? value.prompt);
}

function readMessage(turn: Turn, message: Fields): void {
  const content = message.parts ?? message.contents ?? message.content;
  const id = firstText(message.tool_call_id);
  if (turn.role === "tool" && id !== undefined && !recordsOf(content).some((part) => ANSWER.test(String(part.type)))) {
    return void turn.answers.push({ id, result: content, failed: isFlaggedFailed(message) });
  }
  const texts = [content].flat().flatMap((item) => {
    const part = isRecord(item) ? fieldsOf(item.message_content ?? item) : { text: item };
    if (readAction(turn, part) || part.thought === true || /thinking|reasoning/.test(String(part.type))) return [];
    return firstText(part.text, part.content) ?? [];
  });
  if (turn.role !== "tool") turn.text = texts.join("\n");
  const listed = recordsOf(message.tool_calls);
  const calls = listed.length > 0 ? listed : recordsOf(fieldsOf(message.additional_kwargs).tool_calls);
  // LangChain lists the calls that the content already holds.
  if (turn.requests.length === 0) for (const call of calls) request(turn, fieldsOf(call.tool_call ?? call));
}

/** Whether a part or an item was a call or an answer. */
function readAction(turn: Turn, part: Fields): boolean {
  const type = String(part.type);
  const isBareCall = part.type === undefined && (part.toolName ?? part["tool.name"]) !== undefined;
  const call = part.function_call ?? part.functionCall ?? part.toolUse ?? (CALL.test(type) || isBareCall ? part : null);
  const answer =
    part.function_response ?? part.functionResponse ?? part.toolResult ?? (ANSWER.test(type) ? part : null);
  if (isRecord(call)) request(turn, call);
  else if (isRecord(answer)) {
    const result = answer.response ?? answer.result ?? answer.output ?? answer.content;
    // The AI SDK wraps a result as {type, value}.
    turn.answers.push({
      id: idOf(answer),
      result: type === "tool-result" ? (fieldsOf(result).value ?? result) : result,
      failed:
        isFlaggedFailed(answer) || (type === "tool-result" && /^error-|-denied$/.test(String(fieldsOf(result).type))),
    });
  }
  return isRecord(call) || isRecord(answer);
}

function request(turn: Turn, call: Fields): void {
  const inner = fieldsOf(call.function ?? call);
  // A hosted tool's item is named by its type: `web_search_call`.
  const tool = firstText(inner.name, inner.toolName, inner["tool.name"], firstText(call.type)?.replace(/_call$/, ""));
  const args = inner.arguments ?? inner.args ?? inner.input ?? inner.action ?? inner["tool.args"];
  if (tool !== undefined) turn.requests.push({ id: idOf(call), tool, args });
}

function idOf(part: Fields): string | undefined {
  return firstText(part.call_id, part.callId, part.toolCallId, part.tool_use_id, part.toolUseId, part.id);
}
