import { namedValues } from "../spans/attributes.ts";

// The attributes that hold each thing, under the GenAI conventions, OpenInference, and the frameworks that have their own.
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
  finish: [
    "gen_ai.response.finish_reasons",
    "gen_ai.completion.0.finish_reason",
    "llm.finish_reason",
    "ai.response.finishReason",
  ],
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
  cachedTokens: [
    "gen_ai.usage.cache_read.input_tokens",
    "gen_ai.usage.cache_read_input_tokens",
    "gen_ai.usage.details.cache_read_tokens",
    "llm.token_count.prompt_details.cache_read",
    "ai.usage.cachedInputTokens",
    "ai.usage.inputTokenDetails.cacheReadTokens",
  ],
  cacheWriteTokens: [
    "gen_ai.usage.cache_creation.input_tokens",
    "gen_ai.usage.cache_creation_input_tokens",
    "gen_ai.usage.details.cache_write_tokens",
    "llm.token_count.prompt_details.cache_write",
    "ai.usage.inputTokenDetails.cacheWriteTokens",
  ],
  tokens: ["gen_ai.usage.total_tokens", "llm.token_count.total", "llm.usage.total_tokens"],
  cost: ["gen_ai.usage.cost", "llm.cost.total", "operation.cost"],
};

/** The value of the first of these attributes that a span has. */
export type Read = (name: keyof typeof NAMES) => unknown;

export const namedIn = namedValues(NAMES, (value) => value != null);
