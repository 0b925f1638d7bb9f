// What attributes mean, under the GenAI conventions, OpenInference, and the frameworks that have their own names.
import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstAmount, firstText, isFlaggedFailed, totalOf } from "../loose.ts";
import { perKey } from "../spans/per-key.ts";
import { readPrompt } from "../spans/prompts.ts";
import type { Span, ToolRun } from "../spans/span.ts";
import type { Turn } from "../messages/turn.ts";
import { announcesCall, isWithheld, readTurns } from "../messages/turns.ts";
import type { OtelSpan } from "./envelopes.ts";
import { type Named, readAttributes } from "./attributes.ts";
import { untypedSpan } from "../spans/untyped.ts";

/** What tracers call a span when they were not told what it is. */
const NO_KIND = /^(span|unknown|)$/;

/** How the GenAI and MCP conventions name a tool's span. */
const TOOL_SPAN = /^(execute_tool|tools\/call) /;

/** What a span's stated kind or operation makes it. Where the two differ, the first here counts. */
const KINDS: readonly (readonly [RegExp, Span["kind"] | "tool"])[] = [
  [/^(execute_)?tool$/, "tool"],
  [/^(evaluator|grader)$/, "grader"],
  [/^(invoke_)?agent$/, "agent"],
  [/^(llm|generation|chat|chat_model|call_llm|generate_content|text_completion)$/, "model"],
  [/embed|retriev|rerank/, undefined],
];

const NO_FIELDS: Fields = {};

export function interpret(span: OtelSpan): Span {
  const { id, parentId, parentIsLocal, start, end } = span;
  // Newer GenAI instrumentations put the messages on an event, under the same names.
  const details = span.events.find(({ name }) => name.endsWith("operation.details"))?.attributes;
  const attributes = details ? readAttributes({ ...details, ...span.attributes.all() }) : span.attributes;
  const { named } = attributes;
  const [stated, operation] = [statedKind(named.kind), statedKind(span.attributes.named.operation)];
  const kind = kindOf(span.name, named, Math.min(stated.rank, operation.rank));
  const failed = span.error !== undefined;
  if (kind === "tool") {
    const call = toolRunOf(span, named);
    // Whether it failed shows in its result, or else may have been in what was dropped.
    const gap = call.args != null && call.result != null ? undefined : droppedFrom(span);
    return { id, parentId, parentIsLocal, start, end, failed, call, gap };
  }
  const isPlumbing = kind === undefined && attributes.isPlumbing;
  const hasReplyAttribute = attributes.holdsReply || !isWithheld(named.reply) || !isWithheld(named.output);
  // What goes in and out of a whole run is the conversation; for a step of a chain it is anything.
  const isSpeech = kind === "model" || kind === "agent" || parentId === undefined;
  const input = promptOf(span, named) ?? (isSpeech ? readPrompt(named.input) : undefined);
  const { instructions } = named;
  const system =
    instructions == null ? undefined : readTurns({ role: "system", content: contentOf(instructions) }, "user");
  const output = replyOf(span, named) ?? (isSpeech ? readTurns(named.output, "assistant") : undefined);
  const isUntyped =
    kind === undefined &&
    parentId !== undefined &&
    !isPlumbing &&
    stated.isNone &&
    operation.isNone &&
    !/^(execute_tool \(merged|ai\.embed)/.test(span.name);
  const tokens = totalOf([named.inputTokens, named.outputTokens]) ?? firstAmount(named.tokens);
  const finish = kind === "model" ? named.finish : undefined;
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
    untyped: isUntyped ? untypedSpan(span.name, attributes.all(), named.args ?? named.input) : undefined,
    gap: lostNothing ? undefined : droppedFrom(span),
    lacksReply: kind === "model" && !output && !hasReplyAttribute,
    announcesCall: kind === "model" && announcesCall(finish, named.reply, named.output),
    finish,
    hasEmptyReply: kind === "model" && !output && !isWithheld(named.reply),
    input: input && system ? [...system, ...input] : input,
    output,
    model: kind === "model" || kind === "agent" ? firstText(named.model) : undefined,
    tokens,
    usage: tokens === undefined ? undefined : usageIn(named),
    costUsd: firstAmount(named.cost) ?? totalOf([named.inputCost, named.outputCost]),
  };
}

function usageIn({ inputTokens, outputTokens, cachedTokens, cacheWriteTokens }: Named): Fields {
  return { input: inputTokens, output: outputTokens, cacheRead: cachedTokens, cacheCreation: cacheWriteTokens };
}

function droppedFrom({ droppedAttributes, droppedEvents }: OtelSpan): string | undefined {
  if (droppedAttributes) return "the tracer dropped attributes of a span (raise `OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT`)";
  return droppedEvents ? "the tracer dropped events of a span (raise `OTEL_SPAN_EVENT_COUNT_LIMIT`)" : undefined;
}

const kindNamed = perKey((text) => {
  // MLflow encodes every attribute as JSON.
  const name = firstText(decoded(text))?.toLowerCase() ?? "";
  const rank = KINDS.findIndex(([pattern]) => pattern.test(name));
  return { rank: rank === -1 ? KINDS.length : rank, isNone: NO_KIND.test(name) };
});

const NOT_STATED = kindNamed("");

function statedKind(value: unknown) {
  const text = firstText(value);
  return text === undefined ? NOT_STATED : kindNamed(text);
}

/** `rank` is the place in `KINDS` of what the span states. */
function kindOf(name: string, named: Named, rank: number): Span["kind"] | "tool" {
  // Google ADK adds a span that sums up parallel calls, each of which has its own.
  if (name.startsWith("execute_tool (merged")) return undefined;
  if (rank < KINDS.length) return KINDS[rank]![1];
  if (name.startsWith("ai.embed")) return undefined;
  if (named.tool !== undefined || TOOL_SPAN.test(name)) return "tool";
  if (/^ai\.(generate|stream)\w+$/.test(name)) return "agent";
  return named.model === undefined ? undefined : "model";
}

/** `named` also has the attributes of the event with the operation's details. */
function toolRunOf({ name, attributes: { named: own }, events, error, isOk }: OtelSpan, named: Named): ToolRun {
  const event = (wanted: string) => events.find((one) => one.name === wanted)?.attributes;
  // LangSmith records the input and output of every kind of run as a prompt and a completion.
  const input = named.args ?? named.input ?? event("gen_ai.tool.message")?.content ?? own.genAiPrompt;
  const output = named.result ?? named.output ?? event("gen_ai.choice")?.message ?? own.genAiCompletion;
  const exception = event("exception");
  // Recording an exception does not set the status. Only one that is set to OK says that the tool recovered.
  const threw = !isOk && exception !== undefined;
  const failed = error !== undefined || threw || own.toolStatus === "error" || carriesFailure(output);
  const { deferral } = own;
  // With capture off ADK writes `{}` for both. With it on, a tool that returns nothing has a `result`.
  const isBlank = own.adkArgs === "{}" && output === "{}";
  return {
    state: deferral == null ? undefined : deferral === "ApprovalRequired" ? "awaits-approval" : "deferred",
    tool: firstText(named.tool, own.entity) ?? name.replace(TOOL_SPAN, ""),
    id: firstText(named.callId),
    args: isBlank ? undefined : namedArguments(input),
    result: isBlank ? undefined : plainResult(output),
    error: failed ? failureOf(error, exception, own) : undefined,
  };
}

function failureOf(error: string | undefined, exception = NO_FIELDS, { errorType }: Named): string {
  const parts = [error, exception["exception.type"] ?? errorType, exception["exception.message"]];
  return parts.flatMap((part) => firstText(part) ?? []).join(": ");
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
  // A search is quickest for text that begins with a rare character.
  if (typeof value === "string" && !value.includes("_call_id")) return undefined;
  const outer = fieldsOf(decoded(value));
  const wrapped = fieldsOf(outer.output ?? outer);
  const message = fieldsOf(wrapped.data ?? wrapped.kwargs ?? wrapped);
  return "tool_call_id" in message && "content" in message ? message : undefined;
}

function promptOf({ attributes: { named: own, lists }, events }: OtelSpan, named: Named): Turn[] | undefined {
  return (
    readPrompt(named.prompt) ??
    readTurns(lists?.["llm.input_messages"] ?? own.inputMessages, "user") ??
    readTurns(lists?.["gen_ai.prompt"] ?? own.genAiPrompt, "user") ??
    (events.length > 0 ? readTurns(events.flatMap(promptIn), "user") : undefined)
  );
}

function promptIn({ name, attributes: { content, id, tool_calls: calls } }: OtelSpan["events"][number]): Fields[] {
  const role = /^gen_ai\.(user|assistant|tool)\.message$/.exec(name)?.[1];
  return role === undefined
    ? []
    : [{ role, content: contentOf(content), tool_call_id: id, tool_calls: decoded(calls) }];
}

function replyOf({ attributes: { named: own, lists }, events }: OtelSpan, named: Named): Turn[] | undefined {
  return (
    readTurns(named.reply, "assistant") ??
    readTurns(lists?.["llm.output_messages"] ?? own.outputMessages, "assistant") ??
    readTurns(lists?.["gen_ai.completion"] ?? own.genAiCompletion, "assistant") ??
    replyWith(own.aiSdkText, own.aiSdkCalls) ??
    (events.length > 0 ? readTurns(events.flatMap(replyIn), "assistant") : undefined) ??
    // any-agent records a structured answer as it is, in no message.
    replyWith(own.genAiOutput)
  );
}

function replyWith(content: unknown, calls?: unknown): Turn[] | undefined {
  if ((content ?? calls) === undefined) return undefined;
  return readTurns({ role: "assistant", content, tool_calls: decoded(calls) }, "assistant");
}

function replyIn({ name, attributes: { message } }: OtelSpan["events"][number]): Fields[] {
  if (name !== "gen_ai.choice") return [];
  const whole = decoded(message);
  const isMessage = isRecord(whole) && ("tool_calls" in whole || "content" in whole);
  return [{ role: "assistant", ...(isMessage ? whole : { content: contentOf(message) }) }];
}

function contentOf(value: unknown): unknown {
  const parts = decoded(value);
  return Array.isArray(parts) ? parts : value;
}
