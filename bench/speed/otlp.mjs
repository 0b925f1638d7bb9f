// The refund conversations as OpenTelemetry traces, in the ways that exporters write them.
import { seeded } from "../random.mjs";
import { range } from "./files.mjs";

const FIRST_START = 1_798_880_000_000_000_000n;
const STEP_NS = 40_000_123n;
/** The most spans that the SDKs' batch processor exports at once. */
const BATCH = 512;
/** Trials that run side by side. */
const WORKERS = 8;

function anyValue(value) {
  if (typeof value === "boolean") return { boolValue: value };
  if (typeof value === "string") return { stringValue: value };
  return Number.isInteger(value) ? { intValue: String(value) } : { doubleValue: value };
}

const keyValues = (attributes) => Object.entries(attributes).map(([key, value]) => ({ key, value: anyValue(value) }));

function partsOf({ role, content, tool_calls: calls = [], tool_call_id: id }) {
  if (role === "tool") return { role, parts: [{ type: "tool_call_response", id, response: content }] };
  const asked = calls.map((call) => ({ type: "tool_call", id: call.id, ...call.function }));
  return { role, parts: [...(content ? [{ type: "text", content }] : []), ...asked] };
}

/** OpenInference gives every field of every message an attribute of its own. */
function flatMessages(prefix, messages) {
  const entries = messages.flatMap(({ role, content, tool_calls: calls = [], tool_call_id }, index) => {
    const asked = calls.flatMap(({ id, function: { name, arguments: args } }, at) =>
      Object.entries({ id, "function.name": name, "function.arguments": args }).map(([key, value]) => [
        `tool_calls.${at}.tool_call.${key}`,
        value,
      ]),
    );
    const fields = [...Object.entries({ role, content, tool_call_id }), ...asked];
    return fields.flatMap(([key, value]) => (value ? [[`${prefix}.${index}.message.${key}`, value]] : []));
  });
  return Object.fromEntries(entries);
}

export const CONVENTIONS = {
  GenAI: {
    agent: { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "refunds" },
    tool: ({ id, function: { name, arguments: args } }, result) => ({
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": name,
      "gen_ai.tool.call.id": id,
      "gen_ai.tool.call.arguments": args,
      "gen_ai.tool.call.result": result,
    }),
    model: (prompt, reply) => ({
      "gen_ai.operation.name": "chat",
      "gen_ai.request.model": "model-1",
      "gen_ai.usage.input_tokens": 90 * prompt.length,
      "gen_ai.usage.output_tokens": 30,
      "gen_ai.input.messages": JSON.stringify(prompt.map(partsOf)),
      "gen_ai.output.messages": JSON.stringify([partsOf(reply)]),
    }),
  },
  OpenInference: {
    agent: { "openinference.span.kind": "AGENT" },
    tool: ({ function: { name, arguments: args } }, result) => ({
      "openinference.span.kind": "TOOL",
      "tool.name": name,
      "input.value": args,
      "input.mime_type": "application/json",
      "output.value": result,
    }),
    model: (prompt, reply) => ({
      "openinference.span.kind": "LLM",
      "llm.model_name": "model-1",
      "llm.token_count.prompt": 90 * prompt.length,
      "llm.token_count.completion": 30,
      ...flatMessages("llm.input_messages", prompt),
      ...flatMessages("llm.output_messages", [reply]),
    }),
  },
};

/**
 * Each record's spans, in the order in which they end: one for each call, and then the root.
 * With `prompts`, each reply of the model has a span too, which repeats the conversation so far.
 */
export function* traces(records, seed, { convention, prompts = false }) {
  const { int } = seeded(seed);
  const hex = (digits) => range(digits / 8, () => int(2 ** 28, 2 ** 32 - 1).toString(16)).join("");
  let began = FIRST_START;
  for (const { task_id, trial, success, cost_usd, tags, messages } of records) {
    const [traceId, rootId] = [hex(32), hex(16)];
    const span = (name, from, to, attributes, parentSpanId) => ({
      traceId,
      spanId: parentSpanId ? hex(16) : rootId,
      parentSpanId,
      name,
      kind: 1,
      startTimeUnixNano: String(began + BigInt(from) * STEP_NS),
      endTimeUnixNano: String(began + BigInt(to) * STEP_NS - 1000n),
      attributes: keyValues(attributes),
      status: {},
    });
    const steps = messages.flatMap((message, at) => {
      if (message.role === "assistant" && prompts)
        return span("chat", at, at + 1, convention.model(messages.slice(0, at), message), rootId);
      if (message.role !== "tool") return [];
      const attributes = convention.tool(messages[at - 1].tool_calls[0], message.content);
      return span(`execute_tool ${message.name}`, at, at + 1, attributes, rootId);
    });
    const labels = { task_id, trial, success, cost_usd, "tags.region": tags.region, "tags.plan": tags.plan };
    yield [...steps, span("invoke_agent refunds", 0, messages.length + 1, { ...convention.agent, ...labels })];
    began += STEP_NS;
  }
}

/** The spans of several traces at a time, taking turns. */
export function* interleaved(lists) {
  let running = [];
  function* turn() {
    for (const spans of running) yield spans.shift();
    running = running.filter((spans) => spans.length > 0);
  }
  for (const spans of lists) {
    running.push(spans);
    while (running.length === WORKERS) yield* turn();
  }
  while (running.length > 0) yield* turn();
}

export function* batched(spans, size = BATCH) {
  let batch = [];
  for (const span of spans) {
    if (batch.push(span) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** An export request for each list of spans. */
export function* requests(lists) {
  const resource = { attributes: keyValues({ "service.name": "refunds", "telemetry.sdk.language": "python" }) };
  for (const spans of lists) yield { resourceSpans: [{ resource, scopeSpans: [{ scope: { name: "agent" }, spans }] }] };
}
