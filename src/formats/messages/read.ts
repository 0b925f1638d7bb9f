import { isRecord } from "../../model/collections.ts";
import { snippet } from "../../redact/secrets.ts";
import { quote } from "../../model/text.ts";
import type { Trajectory } from "../../model/trial.ts";
import { Conversation } from "./conversation.ts";
import type { Fields } from "../define.ts";
import { timeOf, isFlaggedFailed } from "../loose.ts";
import { Unreadable } from "../unreadable.ts";

const SHAPES = "Record `messages` as the OpenAI chat, OpenAI Responses or Anthropic API gives them, or write `steps`.";

/** Responses items that are neither speech nor action. */
const PASSIVE_ITEM = /^(reasoning|compaction|mcp_list_tools|mcp_approval_(request|response))$/;

const CALLS_KEY = /(tool|function)s?[_-]?(call|use|invocation|request|execution)|^(calls|actions)$/i;

/**
 * Reads messages of the OpenAI chat, OpenAI Responses and Anthropic APIs, told apart one by one.
 * A shape that we do not know is refused, since it may hide a call that a rule forbids.
 */
export function readMessages(messages: readonly unknown[]): Trajectory | undefined {
  const conversation = new Conversation();
  for (let index = 0; index < messages.length; index++) {
    const message = messages[index];
    try {
      if (!isRecord(message)) throw new Unreadable("is not an object");
      conversation.nextMessage(timeOf(message.timestamp));
      if (message.role == null) readItem(conversation, message);
      else readMessage(conversation, message);
    } catch (error) {
      throw error instanceof Unreadable ? new Unreadable(`message ${index} ${error.message}`, SHAPES) : error;
    }
  }
  return conversation.finish();
}

function readMessage(conversation: Conversation, message: Fields): void {
  switch (message.role) {
    case "system":
    case "developer":
      return;
    case "tool":
    case "function":
      return conversation.answer({
        id: message.tool_call_id ?? message.id,
        tool: message.name,
        result: resultOf(message.content),
        failed: isFlaggedFailed(message),
      });
    case "user":
      return readContent(conversation, "user", message.content);
    case "assistant":
      if (message.parts != null || message.toolCalls != null) throw new Unreadable("is in a shape that is not known");
      readContent(conversation, "assistant", message.content ?? message.refusal);
      if (readChatCalls(conversation, message)) return;
      // LangChain keeps the API's own fields apart.
      if (isRecord(message.additional_kwargs) && readChatCalls(conversation, message.additional_kwargs)) return;
      return refuseOtherCalls(message, 2);
    default:
      throw new Unreadable(`has the unknown role ${describe(message.role)}`);
  }
}

/** Whether there were any. */
function readChatCalls(conversation: Conversation, { function_call: single, tool_calls: calls }: Fields): boolean {
  if (single != null) readChatCall(conversation, single);
  if (calls == null) return single != null;
  if (!Array.isArray(calls)) throw new Unreadable("has `tool_calls` that are not a list");
  for (const call of calls) readChatCall(conversation, call);
  return single != null || calls.length > 0;
}

/** A message that seems to make no call may keep its calls under a name that we do not read. */
function refuseOtherCalls(fields: Fields, depth: number): void {
  for (const key in fields) {
    const value = fields[key];
    if (typeof value !== "object" || value === null || key === "content") continue;
    const holdsCalls = isRecord(value)
      ? (value.name ?? value.toolName ?? value.tool) != null
      : Object.keys(value).length > 0;
    if (holdsCalls && CALLS_KEY.test(key)) throw new Unreadable(`has calls under ${describe(key)}, which is not read`);
    if (depth > 1 && isRecord(value)) refuseOtherCalls(value, depth - 1);
  }
}

function readChatCall(conversation: Conversation, call: unknown): void {
  const fields = isRecord(call) ? call : {};
  const inner = [fields.function, fields.custom].find(isRecord) ?? fields;
  conversation.call(fields.id, nameOf(inner.name), inner.arguments ?? inner.input ?? inner.args);
}

function readContent(conversation: Conversation, role: "user" | "assistant", content: unknown): void {
  if (content == null) return;
  if (typeof content === "string") return conversation.say(role, content);
  if (!Array.isArray(content)) throw new Unreadable("has content that is neither text nor a list");
  let text: string[] = [];
  let calls: Fields[] = [];
  const flush = () => {
    conversation.say(role, text.join("\n"));
    for (const call of calls) conversation.call(call.id, nameOf(call.name), call.input);
    [text, calls] = [[], []];
  };
  for (const part of content) {
    const block: Fields = isRecord(part) ? part : { text: part };
    const type = typeof block.type === "string" ? block.type : "";
    const words = block.text ?? block.refusal;
    if (type.endsWith("tool_use")) calls.push(block);
    else if (type.endsWith("tool_result")) {
      // A server's tool answers inside the assistant's message, and the model goes on from there.
      if (role === "assistant") {
        flush();
        conversation.nextMessage();
      }
      const failed =
        isFlaggedFailed(block) || (isRecord(block.content) && String(block.content.type).endsWith("_error"));
      // The API lets a tool succeed with no content.
      const result = block.content === undefined ? "" : resultOf(block.content);
      conversation.answer({ id: block.tool_use_id, result, failed });
    } else if (/tool|function/i.test(type || Object.keys(block).join())) {
      throw new Unreadable(`has a part of the unknown type ${describe(type || Object.keys(block).join())}`);
    } else if (typeof words === "string" && !/thinking|reasoning/.test(type)) text.push(words);
  }
  flush();
}

/** An item of the Responses API, which has a type and no role. */
function readItem(conversation: Conversation, item: Fields): void {
  const type = typeof item.type === "string" ? item.type : "";
  const id = item.call_id ?? item.id;
  if (type.endsWith("_call_output")) {
    return conversation.answer({ id, result: resultOf(item.output), failed: isFlaggedFailed(item) });
  }
  if (type === "item_reference") return conversation.missing("it refers to a stored item that is not in the record");
  if (PASSIVE_ITEM.test(type)) return;
  if (!type.endsWith("_call")) throw new Unreadable(type ? `has the unknown type ${describe(type)}` : "has no role");
  const named = type === "function_call" || type === "custom_tool_call" || type === "mcp_call";
  const builtInArgs = item.action ?? item.operation ?? { queries: item.queries, code: item.code };
  const args = named ? (item.arguments ?? item.input) : builtInArgs;
  conversation.call(id, named ? nameOf(item.name) : type.replace(/_call$/, ""), args);
  // Hosted tools have no `call_id`: the one item is both the call and its answer.
  if (item.call_id == null && (type === "mcp_call" || !named)) {
    const output = item.error ?? item.output ?? item.results ?? item.outputs ?? item.result;
    const result = output ?? (item.status === "completed" ? "" : undefined);
    conversation.answer({ id, result, failed: item.error != null || item.status === "failed" });
  }
}

/** A result sent as text parts is its text. */
export function resultOf(content: unknown): unknown {
  if (!Array.isArray(content)) return content;
  const isPart = (part: unknown): part is Fields => isRecord(part) && /^(\w+_)?(text|image)$/.test(String(part.type));
  if (content.length === 0 || !content.every(isPart)) return content;
  return content.flatMap((part) => (typeof part.text === "string" ? [part.text] : [])).join("\n");
}

function nameOf(name: unknown): string {
  if (typeof name !== "string" || name === "") throw new Unreadable("has a tool call with no name");
  return name;
}

function describe(value: unknown): string {
  return quote(snippet(typeof value === "string" ? value : JSON.stringify(value), 40));
}
