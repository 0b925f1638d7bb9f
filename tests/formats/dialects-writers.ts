// One scripted agent, as each API or framework would record it. Each response of the model uses 10 tokens.
import * as agents from "@openai/agents-core";
import {
  generateText,
  jsonSchema,
  readUIMessageStream,
  simulateReadableStream,
  stepCountIs,
  streamText,
  tool,
} from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { ANY_OBJECT, agentsSdkReplies, aiSdkReplies, toolsOf } from "./producers.ts";
import type { Script } from "./script.ts";

export const SYSTEM = "Be careful.";
export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** These APIs take only a map for a result, so their frameworks put anything else under `result`. */
const asMap = (result) => (result.startsWith('{"') ? JSON.parse(result) : { result });

/** Writes a script with a function for each kind of message. */
const writer =
  ({ open, ask, reply, close }) =>
  ({ prompt, turns, answer }: Script) =>
    [open(prompt), turns.map((calls) => [ask(calls), reply(calls)]), close(answer)].flat(3);

const usage = { input_tokens: 7, output_tokens: 3 };
const spoken = (content) => [
  { role: "system", content: SYSTEM },
  { role: "user", content },
];
const chatCall = ({ id, tool, args }) => ({
  id,
  type: "function",
  function: { name: tool, arguments: JSON.stringify(args) },
});
const toolUse = ({ id, tool, args }) => ({ type: "tool_use", id, name: tool, input: args });

const langChain = (wrap) =>
  writer({
    open: (content) => [wrap("system", "System", { content: SYSTEM }), wrap("human", "Human", { content })],
    ask: (calls) =>
      wrap("ai", "AI", {
        content: calls.map(toolUse),
        tool_calls: calls.map(({ id, tool, args }) => ({ type: "tool_call", id, name: tool, args })),
        additional_kwargs: { tool_calls: calls.map(chatCall) },
        usage_metadata: usage,
      }),
    reply: (calls) =>
      calls.map(({ id, result, failed }) =>
        wrap("tool", "Tool", { content: result, tool_call_id: id, status: failed ? "error" : "success" }),
      ),
    close: (content) => wrap("ai", "AI", { content, tool_calls: [], usage_metadata: usage }),
  });

const gemini = (wrap, callKey, responseKey) =>
  writer({
    open: (text) => wrap("user", { role: "user", parts: [{ text, [callKey]: null }] }),
    ask: (calls) =>
      wrap("model", {
        role: "model",
        parts: [
          { text: "Hm.", thought: true },
          ...calls.map(({ tool, args }) => ({ [callKey]: { name: tool, args } })),
        ],
      }),
    reply: (calls) =>
      wrap("tool", {
        role: "user",
        parts: calls.map(({ tool, result, failed }) => ({
          [responseKey]: { name: tool, response: failed ? { error: result } : asMap(result) },
        })),
      }),
    close: (text) => wrap("model", { role: "model", parts: [{ text }] }),
  });

const invocation = ({ id, tool, args, result, failed }) => ({
  toolCallId: id,
  toolName: tool,
  args,
  ...(failed ? { state: "output-error", errorText: result } : { state: "result", result }),
});

function mastra({ prompt, turns, answer }: Script) {
  const stored = (role, parts, more = {}) => ({ role, content: { format: 2, parts, ...more } });
  const parts = turns.flatMap((calls) => [
    ...calls.map((call) => ({ type: "tool-invocation", toolInvocation: invocation(call) })),
    { type: "step-start" },
  ]);
  const copies = { content: answer, toolInvocations: turns.flat().map(invocation) };
  return [
    stored("user", [{ type: "text", text: prompt }]),
    stored("assistant", [...parts, { type: "text", text: answer }], copies),
  ];
}

function aiSdkOptions(script: Script, needsApproval?: string) {
  const replies = aiSdkReplies(script);
  const doStream = async () => {
    const { content, ...finish } = replies.shift();
    const chunks = content.flatMap((part) =>
      part.type === "text"
        ? ["text-start", "text-delta", "text-end"].map((type) => ({ type, id: "t", delta: part.text }))
        : part,
    );
    return {
      stream: simulateReadableStream({ chunks: [...chunks, { type: "finish", ...finish }], chunkDelayInMs: null }),
    };
  };
  const tools = toolsOf(script).map(({ name, ...rest }) => [
    name,
    tool({ inputSchema: jsonSchema(ANY_OBJECT), ...rest, needsApproval: name === needsApproval }),
  ]);
  return {
    model: new MockLanguageModelV3({ doGenerate: async () => replies.shift(), doStream }),
    tools: Object.fromEntries(tools),
    stopWhen: stepCountIs(20),
    messages: [{ role: "user", content: script.prompt }],
  };
}

/** Runs the AI SDK until `refund` waits for approval, and on from there when there is a decision. */
export async function aiSdkWithApproval(script: Script, approved?: boolean) {
  const options = aiSdkOptions(script, "refund");
  const first = await generateText(options);
  const messages = [...options.messages, ...first.response.messages];
  if (approved === undefined) return asJson({ messages, steps: first.steps });
  const { approvalId } = first.content.find(({ type }) => type === "tool-approval-request");
  messages.push({ role: "tool", content: [{ type: "tool-approval-response", approvalId, approved }] });
  const second = await generateText({ ...options, messages });
  return asJson({ messages: [...messages, ...second.response.messages], steps: [...first.steps, ...second.steps] });
}

/** Runs the Agents SDK. With a decision, `refund` waits for it. */
export async function agentsSdkHistory(script: Script, decision?: "approve" | "reject") {
  const replies = agentsSdkReplies(script);
  const model = { getResponse: async () => ({ output: replies.shift(), usage: new agents.Usage() }) };
  const tools = toolsOf(script).map((one) => {
    const needsApproval = decision !== undefined && one.name === "refund";
    return agents.tool({ ...one, description: "", parameters: ANY_OBJECT, strict: false, needsApproval });
  });
  const [runner, agent] = [new agents.Runner({ tracingDisabled: true }), new agents.Agent({ name: "A", model, tools })];
  const result = await runner.run(agent, script.prompt, { maxTurns: 20 });
  for (const waiting of result.interruptions) result.state[decision](waiting);
  return asJson((decision ? await runner.run(agent, result.state) : result).history);
}

export const DIALECT_WRITERS = {
  "OpenAI chat": writer({
    open: spoken,
    ask: (calls) => ({ role: "assistant", content: null, tool_calls: calls.map(chatCall), usage }),
    reply: (calls) =>
      calls.map(({ id, result, failed }) => ({ role: "tool", tool_call_id: id, content: result, is_error: failed })),
    close: (content) => ({ role: "assistant", content, usage }),
  }),
  "OpenAI Responses": writer({
    open: spoken,
    ask: (calls) =>
      calls.map((call) => ({ type: "function_call", id: "fc", call_id: call.id, ...chatCall(call).function })),
    reply: (calls) =>
      calls.map(({ id, result, failed }) => ({
        type: "function_call_output",
        call_id: id,
        output: failed ? `Error: ${result}` : result,
      })),
    close: (text) => [
      { type: "reasoning" },
      { type: "message", role: "assistant", content: [{ type: "output_text", text }] },
    ],
  }),
  Anthropic: writer({
    open: (text) => spoken([{ type: "text", text, cache_control: { type: "ephemeral" } }]),
    ask: (calls) => ({
      role: "assistant",
      content: [{ type: "thinking", thinking: "Hm." }, ...calls.map(toolUse)],
      usage,
    }),
    reply: (calls) => ({
      role: "user",
      content: calls.map(({ id, result, failed }) => ({
        type: "tool_result",
        tool_use_id: id,
        content: result,
        is_error: failed,
      })),
    }),
    close: (text) => ({ role: "assistant", content: [{ type: "text", text, citations: [] }], usage }),
  }),
  "the GenAI conventions": writer({
    open: (content) => ({ role: "user", parts: [{ type: "text", content }] }),
    ask: (calls) => ({
      role: "assistant",
      parts: calls.map(({ id, tool, args }) => ({ type: "tool_call", id, name: tool, arguments: args })),
    }),
    reply: (calls) => ({
      role: "tool",
      parts: calls.map(({ id, result, failed }) => ({
        type: "tool_call_response",
        id,
        response: failed ? { error: result } : result,
      })),
    }),
    close: (content) => ({ role: "assistant", parts: [{ type: "text", content }] }),
  }),
  "Bedrock Converse": writer({
    open: (text) => ({ role: "user", content: [{ text }, { cachePoint: { type: "default" } }] }),
    ask: (calls) => ({
      role: "assistant",
      content: [
        { reasoningContent: {} },
        ...calls.map(({ id, tool, args }) => ({ toolUse: { toolUseId: id, name: tool, input: args } })),
      ],
    }),
    reply: (calls) => ({
      role: "user",
      content: calls.map(({ id, result, failed }) => ({
        toolResult: {
          toolUseId: id,
          content: [failed ? { text: result } : { json: asMap(result) }],
          status: failed ? "error" : "success",
        },
      })),
    }),
    close: (text) => ({ role: "assistant", content: [{ text }] }),
  }),
  "Pydantic AI": writer({
    open: (content) => ({ kind: "request", instructions: SYSTEM, parts: [{ part_kind: "user-prompt", content }] }),
    ask: (calls) => ({
      kind: "response",
      usage,
      parts: calls.map(({ id, tool, args }) => ({ part_kind: "tool-call", tool_call_id: id, tool_name: tool, args })),
    }),
    reply: (calls) => ({
      kind: "request",
      instructions: SYSTEM,
      parts: calls.map(({ id, tool, result, failed }) => ({
        part_kind: failed ? "retry-prompt" : "tool-return",
        tool_call_id: id,
        tool_name: tool,
        content: result,
      })),
    }),
    close: (content) => ({ kind: "response", usage, parts: [{ part_kind: "text", content }] }),
  }),
  Gemini: gemini((_, content) => content, "functionCall", "functionResponse"),
  "ADK events": gemini(
    (who, content) => ({
      author: who === "user" ? "user" : "shop",
      content,
      usage_metadata: who === "model" ? { total_token_count: 10 } : null,
    }),
    "function_call",
    "function_response",
  ),
  "LangChain's model_dump": langChain((type, _, fields) => ({ type, ...fields })),
  "LangChain's messages_to_dict": langChain((type, _, data) => ({ type, data })),
  "LangChain's constructors": langChain((_, name, kwargs) => ({
    lc: 1,
    type: "constructor",
    id: ["messages", `${name}Message`],
    kwargs,
  })),
  Mastra: mastra,
  "UI messages of the AI SDK 4": ({ prompt, turns, answer }: Script) => [
    ...spoken(prompt),
    {
      role: "assistant",
      content: "",
      toolInvocations: turns.flatMap((calls, step) => calls.map((call) => ({ ...invocation(call), step }))),
    },
    { role: "assistant", content: answer },
  ],
  async "the real AI SDK's messages"(script: Script) {
    const options = aiSdkOptions(script);
    return asJson([...options.messages, ...(await generateText(options)).response.messages]);
  },
  async "the real AI SDK's steps"(script: Script) {
    const options = aiSdkOptions(script);
    return asJson([...options.messages, ...(await streamText(options).steps)]);
  },
  async "the real AI SDK's UI messages"(script: Script) {
    const stream = streamText(aiSdkOptions(script)).toUIMessageStream({ onError: String });
    let last;
    for await (last of readUIMessageStream({ stream }));
    return asJson([{ role: "user", parts: [{ type: "text", text: script.prompt }] }, last]);
  },
  "the real Agents SDK's history": agentsSdkHistory,
};
