// OpenAI's chat messages. Most other dialects share their outline, a role with content, and differ in their parts.
import { isRecord } from "../../../model/collections.ts";
import type { Fields } from "../../define.ts";
import { fieldsOf, firstText, isFlaggedFailed, isFlaggedFine, timeOf } from "../../loose.ts";
import type { Dialect, Parser } from "../parser.ts";
import { isDenial, resultOf } from "../result.ts";
import { idOf, type Request, type Turn } from "../turn.ts";
import { holdsOtherCalls, stoppedForCall } from "../unknown.ts";

type Role = Turn["role"] | "system";

/** The type or key of a part that carries a result or a decision, in a message of the role `tool`. */
const ANSWER_PART = /^tool[-_]?(result|approval-response)$|_call_(output|result|response)$|^function_?response$/i;

export const chat: Dialect = {
  message(message, parser) {
    const { content } = message;
    // Older vitals logs give a tool's message no role.
    const role =
      message.role == null && message.type == null && message.tool_call_id != null ? "tool" : roleOf(message.role);
    if (role === undefined || (role !== "tool" && isRecord(content))) return false;
    readChat(role, message, parser);
    return true;
  },
};

export function roleOf(name: unknown): Role | undefined {
  switch (name) {
    case "assistant":
    case "ai":
    case "model":
      return "assistant";
    case "tool":
    case "function":
      return "tool";
    case "user":
    case "human":
      return "user";
    case "system":
    case "developer":
      return "system";
    default:
      return typeof name === "string" && name !== name.toLowerCase() ? roleOf(name.toLowerCase()) : undefined;
  }
}

export function readChat(role: Role, message: Fields, parser: Parser): void {
  const parts = message.parts ?? message.contents;
  const body = parts == null || (Array.isArray(parts) && parts.length === 0) ? message.content : parts;
  const { name } = message;
  if (typeof name === "string" && role === "assistant") (parser.agentNames ??= new Set()).add(name);
  // In a team of agents, each is sent the others' words under the role `user`, with their names.
  const isRelayed = role === "user" && typeof name === "string" && parser.agentNames?.has(name);
  parser.begin(isRelayed ? "tool" : role === "system" ? "user" : role, timeOf(message.timestamp));
  if (role === "tool") return readAnswer(message, body, parser);
  if (role === "system") return parser.instruct(typeof body === "string" ? body : textOf(body));
  const first = parser.turns.length - 1;
  parser.content(body ?? message.refusal);
  // Text beside the parts is a copy of theirs, but a second list may hold anything.
  if (body === parts && Array.isArray(message.content)) parser.content(message.content);
  if (role === "assistant") readAssistant(message, parser, first);
}

function textOf(body: unknown): string {
  const texts = [body].flat().map((part) => firstText(part, fieldsOf(part).text, fieldsOf(part).content));
  return texts.filter((text) => text !== undefined).join("\n");
}

function readAnswer(message: Fields, body: unknown, parser: Parser): void {
  if (Array.isArray(body) && body.some(isAnswerPart)) return parser.content(body);
  parser.answer({
    id: idOf(message.tool_call_id ?? message.toolCallId ?? message.id),
    tool: idOf(message.name),
    result: resultOf(body),
    failed: isFlaggedFailed(message),
    flaggedFine: isFlaggedFine(message),
    denied: isDenial(body),
  });
}

function isAnswerPart(part: unknown): boolean {
  if (!isRecord(part)) return false;
  return (typeof part.type === "string" ? [part.type] : Object.keys(part)).some((kind) => ANSWER_PART.test(kind));
}

/** Reads what stands beside the content. `first` is the first of the message's turns. */
function readAssistant(message: Fields, parser: Parser, first: number): void {
  const calls = message.tool_calls ?? message.toolCalls;
  if (calls != null) readCalls(calls, parser, first);
  for (const key in message) {
    const value = message[key];
    if (typeof value === "object" && value !== null && value !== calls) readField(key, value, parser, first);
  }
  // In a trace the call may have a span of its own, and there the whole trace is looked at.
  if (!parser.speaker && stoppedForCall(message.finish_reason) && requestsSince(parser, first).length === 0)
    parser.missing("a reply ended to call a tool, and holds no call; record the model's whole message");
}

function readField(key: string, value: object, parser: Parser, first: number): void {
  switch (key) {
    case "content":
    case "parts":
    case "contents":
      return;
    case "function_call":
      return readCalls([value], parser, first);
    case "invalid_tool_calls":
      return readCalls(value, parser, first, true);
    // LangChain keeps the API's own fields apart.
    case "additional_kwargs":
      return readAssistant({ ...value, usage: undefined }, parser, first);
    // Version 4 of the AI SDK lists a UI message's calls here, whether or not its parts have them too.
    case "toolInvocations":
      return requestsSince(parser, first).length > 0 ? undefined : parser.content(value);
    case "usage":
    case "usage_metadata":
      return parser.usage(value);
    case "metadata":
      parser.usage(fieldsOf(value).totalUsage ?? fieldsOf(value).usage);
  }
  if (holdsOtherCalls(key, value, requestsSince(parser, first)))
    parser.refuse("calls in a field that is not read", { [key]: value });
}

function requestsSince({ turns }: Parser, first: number): Request[] {
  return turns.slice(first).flatMap(({ requests }) => requests);
}

/** LangChain lists a call up to three times: in the content, in its own form and in the API's. It counts once. */
function readCalls(calls: unknown, parser: Parser, first: number, areInvalid = false): void {
  if (!Array.isArray(calls)) return parser.refuse("tool calls that are not a list", calls);
  const hasNone = first === parser.turns.length - 1 && parser.turns[first]!.requests.length === 0;
  const earlier = hasNone ? undefined : requestsSince(parser, first);
  for (let at = 0; at < calls.length; at++) {
    const call = calls[at]!;
    const request = requestOf(call);
    if (!request) {
      parser.refuse("a tool call with no name", call);
      continue;
    }
    const same = earlier && takeSame(earlier, request);
    if (areInvalid) (same ?? request).error = invalidCallError(fieldsOf(call));
    if (!same) parser.request(request);
    // A streamed part keeps the empty arguments that it began with.
    else if (Object.keys(same.args ?? {}).length === 0) same.args = request.args;
  }
}

function takeSame(earlier: Request[], { id, tool }: Request): Request | undefined {
  const at = earlier.findIndex((one) => one.tool === tool && (one.id === id || !one.id || !id));
  return at === -1 ? undefined : earlier.splice(at, 1)[0];
}

export function invalidCallError({ error }: Fields): string {
  return `Could not parse the call: ${firstText(error) ?? "its arguments are not valid"}`;
}

function requestOf(call: unknown): Request | undefined {
  if (!isRecord(call)) return undefined;
  // OpenInference puts each call under a key.
  if (isRecord(call.tool_call)) return requestOf(call.tool_call);
  const inner = isRecord(call.function) ? call.function : isRecord(call.custom) ? call.custom : call;
  const tool = inner.name ?? inner.toolName ?? call.function;
  if (typeof tool !== "string" || tool === "") return undefined;
  return {
    id: idOf(call.call_id ?? call.toolCallId ?? call.id),
    tool,
    args: inner.arguments ?? inner.input ?? inner.args,
  };
}
