// What attributes mean, under the GenAI conventions, OpenInference, and the frameworks that have their own names.
import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstAmount, firstText, isFlaggedFailed, totalOf } from "../loose.ts";
import { perKey } from "../spans/attributes.ts";
import type { Span, ToolRun } from "../spans/span.ts";
import type { Turn } from "../messages/turn.ts";
import { announcesCall, isWithheld, readTurns } from "../messages/turns.ts";
import type { OtelSpan } from "./envelopes.ts";
import { namedIn, type Read } from "./names.ts";
import { untypedSpan } from "../spans/untyped.ts";

/** What tracers call a span when they were not told what it is. */
const NO_KIND = /^(span|unknown|)$/;
/** A request that a library made on behalf of some other span. */
const PLUMBING = /^(http|url|db|rpc|net)\./;

/** How the GenAI and MCP conventions name a tool's span. */
const TOOL_SPAN = /^(execute_tool|tools\/call) /;
const REPLY_KEY = /^(gen_ai\.(output|completion)|llm\.output_messages|ai\.response\.(text|object|toolCalls))/;

const NO_FIELDS: Fields = {};

export function interpret(span: OtelSpan): Span {
  const { id, parentId, parentIsLocal, start, end } = span;
  // Newer GenAI instrumentations put the messages on an event, under the same names.
  const details = span.events.find(({ name }) => name.endsWith("operation.details"))?.attributes;
  const attributes = details ? { ...details, ...span.attributes } : span.attributes;
  const named = namedIn(attributes);
  const read: Read = (name) => named.get(name);
  const kind = kindOf(span, read);
  const failed = span.error !== undefined;
  if (kind === "tool") {
    const call = toolRunOf(span, read);
    // Whether it failed shows in its result, or else may have been in what was dropped.
    const gap = call.args != null && call.result != null ? undefined : droppedFrom(span);
    return { id, parentId, parentIsLocal, start, end, failed, call, gap };
  }
  const isPlumbing = kind === undefined && Object.keys(attributes).some((key) => PLUMBING.test(key));
  const hasReplyAttribute =
    !isWithheld(read("reply")) ||
    !isWithheld(read("output")) ||
    Object.keys(attributes).some((key) => REPLY_KEY.test(key) && !isWithheld(attributes[key]));
  const costs = [attributes["gen_ai.usage.input_cost"], attributes["gen_ai.usage.output_cost"]];
  // What goes in and out of a whole run is the conversation; for a step of a chain it is anything.
  const isSpeech = kind === "model" || kind === "agent" || parentId === undefined;
  const input = promptOf(span, read) ?? (isSpeech ? readTurns(read("input"), "user") : undefined);
  const instructions = attributes["gen_ai.system_instructions"];
  const system =
    instructions == null ? undefined : readTurns({ role: "system", content: contentOf(instructions) }, "user");
  const output = replyOf(span, read) ?? (isSpeech ? readTurns(read("output"), "assistant") : undefined);
  const isUntyped =
    kind === undefined &&
    parentId !== undefined &&
    !isPlumbing &&
    statedKinds(span, read).every((stated) => NO_KIND.test(stated)) &&
    !/^(execute_tool \(merged|ai\.embed)/.test(span.name);
  const tokens = totalOf([read("inputTokens"), read("outputTokens")]) ?? firstAmount(read("tokens"));
  const finish = kind === "model" ? read("finish") : undefined;
  // A streamed reply has an event for each chunk, and the whole of it among the attributes.
  const lostNothing = isPlumbing || (hasReplyAttribute && !span.droppedAttributes);
  return {
    id,
    parentId,
    parentIsLocal,
    start,
    end,
    failed,
    kind,
    untyped: isUntyped ? untypedSpan(span.name, attributes, read("args") ?? read("input")) : undefined,
    gap: lostNothing ? undefined : droppedFrom(span),
    lacksReply: kind === "model" && !output && !hasReplyAttribute,
    announcesCall: kind === "model" && announcesCall(finish, read("reply"), read("output")),
    finish,
    hasEmptyReply: kind === "model" && !output && !isWithheld(read("reply")),
    input: input && system ? [...system, ...input] : input,
    output,
    model: kind === "model" || kind === "agent" ? firstText(read("model")) : undefined,
    tokens,
    usage: tokens === undefined ? undefined : usageIn(read),
    costUsd: firstAmount(read("cost")) ?? totalOf(costs),
  };
}

function usageIn(read: Read): Fields {
  return {
    input: read("inputTokens"),
    output: read("outputTokens"),
    cacheRead: read("cachedTokens"),
    cacheCreation: read("cacheWriteTokens"),
  };
}

function droppedFrom({ droppedAttributes, droppedEvents }: OtelSpan): string | undefined {
  if (droppedAttributes) return "the tracer dropped attributes of a span (raise `OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT`)";
  return droppedEvents ? "the tracer dropped events of a span (raise `OTEL_SPAN_EVENT_COUNT_LIMIT`)" : undefined;
}

/** MLflow encodes every attribute as JSON. */
function statedKinds({ attributes }: OtelSpan, read: Read): string[] {
  return [read("kind"), attributes["gen_ai.operation.name"]].map(
    (value) => firstText(decoded(value))?.toLowerCase() ?? "",
  );
}

function kindOf(span: OtelSpan, read: Read): Span["kind"] | "tool" {
  const { name } = span;
  const stated = statedKinds(span, read);
  const is = (pattern: RegExp) => stated.some((value) => pattern.test(value));
  // Google ADK adds a span that sums up parallel calls, each of which has its own.
  if (name.startsWith("execute_tool (merged")) return undefined;
  if (is(/^(execute_)?tool$/)) return "tool";
  if (is(/^(evaluator|grader)$/)) return "grader";
  if (is(/^(invoke_)?agent$/)) return "agent";
  if (is(/^(llm|generation|chat|chat_model|call_llm|generate_content|text_completion)$/)) return "model";
  if (is(/embed|retriev|rerank/) || name.startsWith("ai.embed")) return undefined;
  if (read("tool") !== undefined || TOOL_SPAN.test(name)) return "tool";
  if (/^ai\.(generate|stream)\w+$/.test(name)) return "agent";
  return read("model") === undefined ? undefined : "model";
}

function toolRunOf({ name, attributes, events, error, isOk }: OtelSpan, read: Read): ToolRun {
  const event = (wanted: string) => events.find((one) => one.name === wanted)?.attributes ?? NO_FIELDS;
  const exception = event("exception");
  const cause = [exception["exception.type"] ?? attributes["error.type"], exception["exception.message"]];
  // LangSmith records the input and output of every kind of run as a prompt and a completion.
  const input = read("args") ?? read("input") ?? event("gen_ai.tool.message").content ?? attributes["gen_ai.prompt"];
  const output = read("result") ?? read("output") ?? event("gen_ai.choice").message ?? attributes["gen_ai.completion"];
  // Recording an exception does not set the status. Only one that is set to OK says that the tool recovered.
  const threw = !isOk && events.some((one) => one.name === "exception");
  const failed = error !== undefined || threw || attributes["gen_ai.tool.status"] === "error" || carriesFailure(output);
  const deferral = attributes["pydantic_ai.tool.deferral.name"];
  // With capture off ADK writes `{}` for both. With it on, a tool that returns nothing has a `result`.
  const isBlank = attributes["gcp.vertex.agent.tool_call_args"] === "{}" && output === "{}";
  return {
    state: deferral == null ? undefined : deferral === "ApprovalRequired" ? "awaits-approval" : "deferred",
    tool: firstText(read("tool"), attributes["traceloop.entity.name"]) ?? name.replace(TOOL_SPAN, ""),
    id: firstText(read("callId")),
    args: isBlank ? undefined : namedArguments(input),
    result: isBlank ? undefined : plainResult(output),
    error: failed ? [error, ...cause].flatMap((part) => firstText(part) ?? []).join(": ") : undefined,
  };
}

/** Decorators record a Python call as `{args, kwargs}`. */
export function namedArguments(value: unknown): unknown {
  if (typeof value === "string" && !value.includes("kwargs") && !value.includes("\\u")) return value;
  const { args, kwargs } = fieldsOf(decoded(value));
  return Array.isArray(args) && args.length === 0 && isRecord(kwargs) ? kwargs : value;
}

/** The AI SDK encodes text as JSON once more, and LangChain records the message that carries a result. */
export function plainResult(value: unknown): unknown {
  const message = toolMessageIn(value);
  if (message) return message.content;
  return typeof value === "string" && value.startsWith('"') ? decoded(value) : value;
}

/** Whether the message that `plainResult` takes off says that the call failed. */
export function carriesFailure(value: unknown): boolean {
  const message = toolMessageIn(value);
  return message !== undefined && isFlaggedFailed(message);
}

function toolMessageIn(value: unknown): Fields | undefined {
  if (typeof value === "string" && !value.includes("tool_call_id")) return undefined;
  const outer = fieldsOf(decoded(value));
  const wrapped = fieldsOf(outer.output ?? outer);
  const message = fieldsOf(wrapped.data ?? wrapped.kwargs ?? wrapped);
  return "tool_call_id" in message && "content" in message ? message : undefined;
}

function promptOf({ attributes, events }: OtelSpan, read: Read): Turn[] | undefined {
  const fromEvents = events.flatMap(({ name, attributes: { content, id, tool_calls: calls } }) => {
    const role = /^gen_ai\.(user|assistant|tool)\.message$/.exec(name)?.[1];
    return role === undefined
      ? []
      : [{ role, content: contentOf(content), tool_call_id: id, tool_calls: decoded(calls) }];
  });
  const sources = [
    read("prompt"),
    listAt(attributes, "llm.input_messages"),
    listAt(attributes, "gen_ai.prompt"),
    fromEvents,
  ];
  return firstTurns(sources, "user");
}

function replyOf({ attributes, events }: OtelSpan, read: Read): Turn[] | undefined {
  const fromEvents = events
    .filter(({ name }) => name === "gen_ai.choice")
    .map(({ attributes: { message } }) => {
      const whole = decoded(message);
      const isMessage = isRecord(whole) && ("tool_calls" in whole || "content" in whole);
      return { role: "assistant", ...(isMessage ? whole : { content: contentOf(message) }) };
    });
  const content = attributes["ai.response.text"] ?? attributes["ai.response.object"];
  const fromAiSdk = { role: "assistant", content, tool_calls: decoded(attributes["ai.response.toolCalls"]) };
  const lists = [listAt(attributes, "llm.output_messages"), listAt(attributes, "gen_ai.completion")];
  // any-agent records a structured answer as it is, in no message.
  const bare = { role: "assistant", content: attributes["gen_ai.output"] };
  return firstTurns([read("reply"), ...lists, fromAiSdk, fromEvents, bare], "assistant");
}

function firstTurns(sources: readonly unknown[], speaker: "user" | "assistant"): Turn[] | undefined {
  return sources.reduce<Turn[] | undefined>((turns, source) => turns ?? readTurns(source, speaker), undefined);
}

function contentOf(value: unknown): unknown {
  const parts = decoded(value);
  return Array.isArray(parts) ? parts : value;
}

const LISTS = ["llm.input_messages", "llm.output_messages", "gen_ai.prompt", "gen_ai.completion"] as const;
const listOf = perKey((key) => LISTS.find((prefix) => key.startsWith(`${prefix}.`)) ?? null);

/** A list that was flattened into keys such as `llm.input_messages.0.message.role`. */
function listAt(attributes: Fields, prefix: (typeof LISTS)[number]): unknown {
  const root = new Map<string, unknown>();
  for (const key in attributes) {
    if (listOf(key) !== prefix) continue;
    const path = key.slice(prefix.length + 1).split(".");
    let node = root;
    for (const part of path.slice(0, -1)) {
      if (!(node.get(part) instanceof Map)) node.set(part, new Map());
      node = node.get(part) as typeof root;
    }
    node.set(path.at(-1)!, attributes[key]);
  }
  return root.size === 0 ? attributes[prefix] : rebuilt(root);
}

function rebuilt(node: unknown): unknown {
  if (!(node instanceof Map)) return node;
  // An object lists its whole-number keys in ascending order.
  const fields = Object.fromEntries([...(node as Map<string, unknown>)].map(([key, value]) => [key, rebuilt(value)]));
  return Object.keys(fields).every((key) => /^\d+$/.test(key)) ? Object.values(fields) : fields;
}
