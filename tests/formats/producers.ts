// Real tracers, driven by a scripted model. Their exporters keep spans in memory, so nothing leaves the process.
import * as agents from "@openai/agents-core";
import { context, SpanStatusCode } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import type { Script } from "./script.ts";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

export const ANY_OBJECT = { type: "object", properties: {}, required: [], additionalProperties: true };

/** One OTLP/JSON request for each span, as a collector's file exporter writes them. */
async function traced(run) {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  await run(provider.getTracer("agent"));
  await provider.forceFlush();
  const serialise = (span) => new TextDecoder().decode(JsonTraceSerializer.serializeRequest([span]));
  return exporter.getFinishedSpans().map((span) => JSON.parse(serialise(span)));
}

export function toolsOf({ turns }: Script) {
  const pending = turns.flat();
  return [...new Set(pending.map((call) => call.tool))].map((name) => ({
    name,
    execute() {
      const [{ result, failed }] = pending.splice(
        pending.findIndex((call) => call.tool === name),
        1,
      );
      if (failed) throw new Error(result);
      return result;
    },
  }));
}

export function openTelemetrySdk(script: Script) {
  const message = (role, parts) => JSON.stringify([{ role, parts }]);
  return traced((tracer) => {
    const span = (name, attributes, inside = (_span) => {}) =>
      tracer.startActiveSpan(name, { attributes }, (active) => (inside(active), active.end()));
    const chat = (parts) =>
      span("chat", {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": "scripted",
        "gen_ai.usage.input_tokens": 7,
        "gen_ai.usage.output_tokens": 3,
        "gen_ai.input.messages": message("user", [{ type: "text", content: script.prompt }]),
        "gen_ai.output.messages": message("assistant", parts),
      });
    const total = 10 * (script.turns.length + 1);
    const root = { "gen_ai.operation.name": "invoke_agent", "gen_ai.usage.input_tokens": total };
    span("invoke_agent", { ...root, "eval.task_id": "task", "eval.success": true }, () => {
      for (const calls of script.turns) {
        chat(calls.map(({ id, tool, args }) => ({ type: "tool_call", id, name: tool, arguments: args })));
        for (const { id, tool, args, result, failed } of calls) {
          const attributes = {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": tool,
            "gen_ai.tool.call.id": id,
            "gen_ai.tool.call.arguments": JSON.stringify(args),
          };
          span(`execute_tool ${tool}`, attributes, (active) =>
            failed
              ? active.setStatus({ code: SpanStatusCode.ERROR, message: result })
              : active.setAttribute("gen_ai.tool.call.result", result),
          );
        }
      }
      chat([{ type: "text", content: script.answer }]);
    });
  });
}

export function aiSdkReplies(script: Script) {
  const replies = [
    ...script.turns.map((calls) =>
      calls.map(({ id, tool, args }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: tool,
        input: JSON.stringify(args),
      })),
    ),
    [{ type: "text", text: script.answer }],
  ];
  return replies.map((content, index) => ({
    content,
    finishReason: { unified: index < script.turns.length ? "tool-calls" : "stop" },
    usage: { inputTokens: { total: 7 }, outputTokens: { total: 3 } },
    warnings: [],
  }));
}

export function aiSdk(script: Script, settings = {}) {
  const replies = aiSdkReplies(script);
  const doGenerate = async () => replies.shift();
  const tools = toolsOf(script).map(({ name, ...rest }) => [
    name,
    tool({ inputSchema: jsonSchema(ANY_OBJECT), ...rest }),
  ]);
  return traced((tracer) =>
    generateText({
      model: new MockLanguageModelV3({ modelId: "scripted", doGenerate }),
      prompt: script.prompt,
      tools: Object.fromEntries(tools),
      stopWhen: stepCountIs(20),
      experimental_telemetry: { isEnabled: true, tracer, metadata: { task_id: "task", success: true }, ...settings },
    }),
  );
}

export function agentsSdkReplies(script: Script) {
  return [
    ...script.turns.map((calls) =>
      calls.map(({ id, tool, args }) => ({
        type: "function_call",
        callId: id,
        name: tool,
        arguments: JSON.stringify(args),
      })),
    ),
    [
      {
        type: "message",
        role: "assistant",
        status: "completed",
        content: [{ type: "output_text", text: script.answer }],
      },
    ],
  ];
}

export async function agentsSdk(script: Script, settings = {}) {
  const items = [];
  const keep = async (item) => void items.push(JSON.parse(JSON.stringify(item.toJSON())));
  const ignore = async () => {};
  agents.setTraceProcessors([
    {
      onTraceStart: ignore,
      onTraceEnd: keep,
      onSpanStart: ignore,
      onSpanEnd: keep,
      shutdown: ignore,
      forceFlush: ignore,
    },
  ]);
  agents.setTracingDisabled(false);
  const replies = agentsSdkReplies(script);
  const model = {
    getResponse: (request) =>
      agents.withGenerationSpan(async ({ spanData }) => {
        const output = replies.shift();
        const input = typeof request.input === "string" ? [{ role: "user", content: request.input }] : request.input;
        Object.assign(spanData, { model: "scripted", usage: { input_tokens: 7, output_tokens: 3 } });
        if (request.tracing === true) Object.assign(spanData, { input, output });
        return { output, usage: new agents.Usage({ inputTokens: 7, outputTokens: 3, totalTokens: 10 }) };
      }),
  };
  const tools = toolsOf(script).map((one) =>
    agents.tool({ ...one, description: "", parameters: ANY_OBJECT, strict: false }),
  );
  const runner = new agents.Runner({
    tracingDisabled: false,
    traceMetadata: { task_id: "task", success: "true" },
    ...settings,
  });
  await runner.run(new agents.Agent({ name: "Agent", model, tools }), script.prompt, { maxTurns: 20 });
  return items;
}
