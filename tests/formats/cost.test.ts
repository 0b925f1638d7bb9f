import { expect, test } from "vitest";
import { gate, gateFiles } from "../support/run.ts";
import { agentsSdk, aiSdk, openTelemetrySdk } from "./producers.ts";
import { lookUp, script } from "./script.ts";

const prices = { big: { input: 2, output: 10, cached: 1, cache_write: 4 }, "small-*": { input: 1, output: 1 } };
async function millionthsOf(record, config: object = { prices }) {
  const files = { "r.jsonl": [{ task_id: "t", success: true, bundle: { model: "big" }, ...record }] };
  const cost = (await gateFiles(files, { config })).trials[0].measures.cost_usd;
  return cost === null ? null : Math.round(cost * 1e6);
}
const reply = (usage, more = {}) => ({ role: "assistant", content: "Done.", usage, ...more });

// 60 fresh tokens of input, 40 from the cache, and 10 of output.
test.each(
  Object.entries({
    "OpenAI chat": { prompt_tokens: 100, completion_tokens: 10, prompt_tokens_details: { cached_tokens: 40 } },
    Responses: { input_tokens: 100, output_tokens: 10, input_tokens_details: { cached_tokens: 40 } },
    Anthropic: { input_tokens: 60, output_tokens: 10, cache_read_input_tokens: 40, cache_creation: {} },
    LiteLLM: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110, cache_read_input_tokens: 40 },
    Bedrock: { inputTokens: 60, outputTokens: 10, totalTokens: 110, cacheReadInputTokens: 40 },
    "the AI SDK": { inputTokens: 100, outputTokens: 10, inputTokenDetails: { cacheReadTokens: 40 } },
    LangChain: { input_tokens: 100, output_tokens: 10, input_token_details: { cache_read: 40 } },
    "Pydantic AI": { input_tokens: 100, output_tokens: 10, cache_read_tokens: 40 },
    Gemini: { promptTokenCount: 100, candidatesTokenCount: 4, cachedContentTokenCount: 40, totalTokenCount: 110 },
  }),
)("the usage of %s is priced, on a record and in its messages", async (_, usage) => {
  expect([await millionthsOf({ usage }), await millionthsOf({ messages: [reply(usage)] })]).toEqual([260, 260]);
});

const usage = { input_tokens: 100, output_tokens: 10 };
test.each([
  ["a recorded cost wins", { usage, cost_usd: 0.000007 }, 7],
  ["a write to the cache has its own price", { usage: { ...usage, cache_creation_input_tokens: 5 } }, 320],
  ["a provider and a date change nothing", { usage, bundle: { model: "acme/big-2026-11-01" } }, 300],
  ["each message has its own model", { messages: [reply(usage), reply(usage, { model: "small-2" })] }, 410],
  [
    "a cache with no price costs as input",
    { usage: { ...usage, cached_tokens: 40 }, bundle: { model: "small-2" } },
    110,
  ],
  ["a longer name is another model", { usage, bundle: { model: "big-pro" } }, null],
  ["one model with no price leaves it unknown", { messages: [reply(usage), reply(usage, { model: "x" })] }, null],
  ["no model leaves it unknown", { usage, bundle: {} }, null],
  ["a total alone leaves it unknown", { tokens: 110 }, null],
  ["tokens beyond the messages' leave it unknown", { tokens: 500, messages: [reply(usage)] }, null],
  ["no tokens are not free", { usage: { input_tokens: 0, output_tokens: 0 } }, null],
])("%s", async (_, record, cost) => expect(await millionthsOf(record)).toBe(cost));

test.each([openTelemetrySdk, aiSdk, agentsSdk])("each token of a trace is priced once (%#)", async (run) => {
  const config = { prices: { "*": { input: 1e6, output: 1e6 } } };
  const [{ measures }] = (await gateFiles({ "r.jsonl": await run(script(lookUp())) }, { config })).trials;
  expect(measures).toMatchObject({ tokens: 20, cost_usd: 20 });
});

test("a baseline is priced from the same table", async () => {
  const run = (output_tokens) =>
    Array.from({ length: 30 }, (_, n) => ({
      task_id: `t${n}`,
      success: true,
      usage: { input_tokens: n, output_tokens },
    }));
  const config = `prices: { "*": { input: 1, output: 9 } }
slices: { all: { thresholds: { cost_per_valid_success: { max_increase: 20% } } } }`;
  expect((await gate(run(200), config, { baselines: [run(100)] })).verdict).toBe("fail");
  expect((await gate(run(100), config, { baselines: [run(100)] })).verdict).toBe("pass");
});
