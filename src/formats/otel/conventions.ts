// What attributes mean, under the GenAI conventions, OpenInference, and the frameworks that have their own names.
import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstAmount, firstText, isFlaggedFailed, totalOf } from "../loose.ts";
import type { Span, ToolRun } from "../spans/span.ts";
import type { Turn } from "../messages/turn.ts";
import { readTurns } from "../messages/turns.ts";
import type { OtelSpan } from "./envelopes.ts";

const NAMES = {
  kind: [
    "openinference.span.kind",
    "traceloop.span.kind",
    "langsmith.span.kind",
    "mlflow.spanType",
    "langfuse.observation.type",
    "promptfoo.span.role",
  ],
  tool: ["gen_ai.tool.name", "tool.name", "ai.toolCall.name"],
  callId: ["gen_ai.tool.call.id", "tool.id", "tool_call.id", "ai.toolCall.id"],
  args: [
    "gen_ai.tool.call.arguments",
    "gcp.vertex.agent.tool_call_args",
    "gen_ai.tool.args",
    "gen_ai.tool.arguments",
    "ai.toolCall.args",
    "ai.toolCall.input",
    "tool_arguments",
    "tool.arguments",
    "tool.args",
    "tool.input",
  ],
  result: [
    "gen_ai.tool.call.result",
    "gcp.vertex.agent.tool_response",
    "gen_ai.output",
    "ai.toolCall.result",
    "ai.toolCall.output",
    "tool_response",
    "tool.result",
    "tool.output",
  ],
  input: ["input.value", "traceloop.entity.input", "langfuse.observation.input", "mlflow.spanInputs"],
  output: ["output.value", "traceloop.entity.output", "langfuse.observation.output", "mlflow.spanOutputs"],
  prompt: ["gen_ai.input.messages", "ai.prompt.messages", "gcp.vertex.agent.llm_request", "gen_ai.prompt"],
  reply: ["gen_ai.output.messages", "gcp.vertex.agent.llm_response", "gen_ai.completion", "gen_ai.output"],
  model: ["gen_ai.request.model", "gen_ai.response.model", "llm.model_name", "ai.model.id"],
  inputTokens: [
    "gen_ai.usage.input_tokens",
    "gen_ai.usage.prompt_tokens",
    "llm.token_count.prompt",
    "ai.usage.inputTokens",
    "ai.usage.promptTokens",
  ],
  outputTokens: [
    "gen_ai.usage.output_tokens",
    "gen_ai.usage.completion_tokens",
    "llm.token_count.completion",
    "ai.usage.outputTokens",
    "ai.usage.completionTokens",
  ],
  tokens: ["gen_ai.usage.total_tokens", "llm.token_count.total", "llm.usage.total_tokens"],
  cost: ["gen_ai.usage.cost", "llm.cost.total", "operation.cost"],
};

/** What tracers call a span when they were not told what it is. */
const NO_KIND = /^(span|unknown|)$/;
/** A request that a library made on behalf of some other span. */
const PLUMBING = /^(http|url|db|rpc|net)\./;

const DROPPED = "the tracer dropped attributes of a model's span (raise `OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT`)";

type Read = (name: keyof typeof NAMES) => unknown;

export function interpret(span: OtelSpan): Span {
  const { id, parentId, parentIsLocal, start, end } = span;
  // Newer GenAI instrumentations put the messages on an event, under the same names.
  const details = span.events.find(({ name }) => name.endsWith("operation.details"))?.attributes;
  const attributes = { ...details, ...span.attributes };
  const read: Read = (name) => NAMES[name].map((key) => attributes[key]).find((value) => value != null);
  const kind = kindOf(span, read);
  const common = { id, parentId, parentIsLocal, start, end, failed: span.error !== undefined };
  if (kind === "tool") return { ...common, call: toolRunOf(span, read) };
  const costs = [attributes["gen_ai.usage.input_cost"], attributes["gen_ai.usage.output_cost"]];
  // What goes in and out of a whole run is the conversation; for a step of a chain it is anything.
  const isSpeech = kind === "model" || kind === "agent" || parentId === undefined;
  const input = promptOf(span, read) ?? (isSpeech ? readTurns(read("input"), "user") : undefined);
  const instructions = attributes["gen_ai.system_instructions"];
  const system =
    instructions == null ? undefined : readTurns({ role: "system", content: contentOf(instructions) }, "user");
  return {
    ...common,
    kind,
    isUnexplained:
      kind === undefined &&
      parentId !== undefined &&
      statedKinds(span, read).every((stated) => NO_KIND.test(stated)) &&
      !/^(execute_tool \(merged|ai\.embed)/.test(span.name) &&
      !Object.keys(attributes).some((key) => PLUMBING.test(key)),
    gap: kind === "model" && span.droppedAttributes ? DROPPED : undefined,
    input: input && system ? [...system, ...input] : input,
    output: replyOf(span, read) ?? (isSpeech ? readTurns(read("output"), "assistant") : undefined),
    model: kind === "model" || kind === "agent" ? firstText(read("model")) : undefined,
    tokens: totalOf([read("inputTokens"), read("outputTokens")]) ?? firstAmount(read("tokens")),
    costUsd: firstAmount(read("cost")) ?? totalOf(costs),
  };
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
  if (read("tool") !== undefined || name.startsWith("execute_tool ")) return "tool";
  if (/^ai\.(generate|stream)\w+$/.test(name)) return "agent";
  return read("model") === undefined ? undefined : "model";
}

function toolRunOf({ name, attributes, events, error, isOk }: OtelSpan, read: Read): ToolRun {
  const event = (wanted: string) => events.find((one) => one.name === wanted)?.attributes ?? {};
  const exception = event("exception");
  const cause = [exception["exception.type"] ?? attributes["error.type"], exception["exception.message"]];
  // LangSmith records the input and output of every kind of run as a prompt and a completion.
  const input = read("args") ?? read("input") ?? event("gen_ai.tool.message").content ?? attributes["gen_ai.prompt"];
  const output = read("result") ?? read("output") ?? event("gen_ai.choice").message ?? attributes["gen_ai.completion"];
  // Recording an exception does not set the status. Only one that is set to OK says that the tool recovered.
  const threw = !isOk && events.some((one) => one.name === "exception");
  const failed = error !== undefined || threw || attributes["gen_ai.tool.status"] === "error" || carriesFailure(output);
  const deferral = attributes["pydantic_ai.tool.deferral.name"];
  return {
    state: deferral == null ? undefined : deferral === "ApprovalRequired" ? "awaits-approval" : "deferred",
    tool: firstText(read("tool"), attributes["traceloop.entity.name"]) ?? name.replace(/^execute_tool /, ""),
    id: firstText(read("callId")),
    args: namedArguments(input),
    result: plainResult(output),
    error: failed ? [error, ...cause].flatMap((part) => firstText(part) ?? []).join(": ") : undefined,
  };
}

/** Decorators record a Python call as `{args, kwargs}`. */
export function namedArguments(value: unknown): unknown {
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
  return isFlaggedFailed(toolMessageIn(value) ?? {});
}

function toolMessageIn(value: unknown): Fields | undefined {
  const outer = typeof value === "string" && !value.includes("tool_call_id") ? {} : fieldsOf(decoded(value));
  const wrapped = fieldsOf(outer.output ?? outer);
  const message = fieldsOf(wrapped.data ?? wrapped.kwargs ?? wrapped);
  return "tool_call_id" in message && "content" in message ? message : undefined;
}

function promptOf({ attributes, events }: OtelSpan, read: Read): Turn[] | undefined {
  const fromEvents = events.flatMap(({ name, attributes: { content, id } }) => {
    const role = /^gen_ai\.(user|assistant|tool)\.message$/.exec(name)?.[1];
    return role === undefined ? [] : [{ role, content: contentOf(content), tool_call_id: id }];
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
    .map((event) => ({ role: "assistant", content: contentOf(event.attributes.message) }));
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

/** A list that was flattened into keys such as `llm.input_messages.0.message.role`. */
function listAt(attributes: Fields, prefix: string): unknown {
  const root = new Map<string, unknown>();
  for (const [key, value] of Object.entries(attributes)) {
    if (!key.startsWith(`${prefix}.`)) continue;
    const path = key.slice(prefix.length + 1).split(".");
    let node = root;
    for (const part of path.slice(0, -1)) {
      if (!(node.get(part) instanceof Map)) node.set(part, new Map());
      node = node.get(part) as typeof root;
    }
    node.set(path.at(-1)!, value);
  }
  return root.size === 0 ? attributes[prefix] : rebuilt(root);
}

function rebuilt(node: unknown): unknown {
  if (!(node instanceof Map)) return node;
  // An object lists its whole-number keys in ascending order.
  const fields = Object.fromEntries([...(node as Map<string, unknown>)].map(([key, value]) => [key, rebuilt(value)]));
  return Object.keys(fields).every((key) => /^\d+$/.test(key)) ? Object.values(fields) : fields;
}
