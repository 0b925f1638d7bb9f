// Runs the snippets of docs/formats.md and docs/frameworks.md, as they stand there, with the real packages.
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { evaluate } from "../../src/index.ts";
import { folderWith } from "../support/run.ts";

const PRODUCERS = process.env.TRAJECTORY_GATE_PRODUCERS;
const PAGES = ["formats", "frameworks"].map((page) => readFileSync(`docs/${page}.md`, "utf8")).join("");
const BLOCKS = [...PAGES.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);

function snippet(words) {
  const found = BLOCKS.filter((code) => code.includes(words));
  expect(found, words).toHaveLength(1);
  return found[0];
}

/** promptfoo reports that its telemetry is off, even so. A recipe therefore gets no network but its own loopback. */
async function gateAfter(command, files, config = {}) {
  const cwd = folderWith({ "results/.keep": "", "home/.keep": "", ...files });
  const modules = resolve(PRODUCERS, "node_modules");
  symlinkSync(modules, join(cwd, "node_modules"));
  const env = {
    PATH: `${modules}/.bin:${modules}/@anthropic-ai/claude-agent-sdk-linux-x64:${process.env.PATH}`,
    HOME: join(cwd, "home"),
    TMPDIR: join(cwd, "home"),
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    MASTRA_TELEMETRY_DISABLED: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  const isolated = ["--map-root-user", "--net", process.execPath, resolve("tests/recipes/with-fakes.mjs"), command];
  const run = spawnSync("unshare", isolated, { cwd, env, encoding: "utf8", timeout: 120_000 });
  expect(run.status, run.stdout + run.stderr).toBe(0);
  const trials = [];
  const report = await evaluate({ cwd, paths: ["results"], config, onTrial: (trial) => trials.push(trial) });
  expect(report.checks.find(({ name }) => name === "readable")).toMatchObject({ status: "pass" });
  return trials;
}

const program = (code, config) => gateAfter("node main.mjs", { "main.mjs": code }, config);

/** They hold only if the calls are complete, with their arguments and results, and the user's words are there. */
const RULES = {
  never: { kind: "forbid", steps: { tool: "wipe" } },
  refunds: { kind: "require", steps: { tool: "refund", where: 'args.order == "A1" && text == "ok"' } },
  grounded: { kind: "grounded", steps: { tool: "refund" }, args: "order" },
};
const clean = (tool_calls, more = {}) => [{ task_id: "refund-600", findings: [], measures: { tool_calls }, ...more }];

const TRACING = `
  import { appendFileSync } from "node:fs";
  import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
  import { NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
  const write = (spans) => appendFileSync("results/traces.jsonl", Buffer.from(JsonTraceSerializer.serializeRequest(spans)) + "\\n");
  const exporter = { export: (spans, done) => (write(spans), done({ code: 0 })) };
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  provider.register();
`;

const AI_SDK_MODEL = `
  import { jsonSchema, stepCountIs } from "ai";
  import { MockLanguageModelV4 } from "ai/test";
  const reply = (part, unified) => ({ content: [part], finishReason: { unified }, usage: { inputTokens: { total: 7 }, outputTokens: { total: 3 } }, warnings: [] });
  const replies = [
    reply({ type: "tool-call", toolCallId: "c", toolName: "refund", input: '{"order":"A1"}' }, "tool-calls"),
    reply({ type: "text", text: "Done." }, "stop"),
  ];
  const model = new MockLanguageModelV4({ doGenerate: async () => replies.shift() });
`;

const LANGGRAPH = `
  import { BaseChatModel } from "@langchain/core/language_models/chat_models";
  import { AIMessage } from "@langchain/core/messages";
  import { tool } from "@langchain/core/tools";
  import { createReactAgent } from "@langchain/langgraph/prebuilt";
  import { z } from "zod";
  const usage_metadata = { input_tokens: 7, output_tokens: 3, total_tokens: 10 };
  const replies = [{ content: "", tool_calls: [{ id: "c", name: "refund", args: { order: "A1" } }] }, { content: "Done." }];
  class Scripted extends BaseChatModel {
    _llmType() { return "scripted"; }
    bindTools() { return this; }
    async _generate() { return { generations: [{ text: "", message: new AIMessage({ ...replies.shift(), usage_metadata }) }] }; }
  }
  const refund = tool(() => "ok", { name: "refund", schema: z.object({ order: z.string() }) });
  const graph = createReactAgent({ llm: new Scripted({}), tools: [refund] });
`;

/** For each framework: words of its recipe, an agent that refunds A1, and how many calls it makes. */
const FRAMEWORKS = {
  "the AI SDK": [
    "...result.steps",
    `${AI_SDK_MODEL}
    import { generateText } from "ai";
    const tools = { refund: { inputSchema: jsonSchema({ type: "object" }), execute: () => "ok" } };
    const agent = { model, tools, stopWhen: stepCountIs(5) };`,
    1,
  ],
  Mastra: [
    "agent.generate(",
    `${AI_SDK_MODEL}
    import { Agent } from "@mastra/core/agent";
    import { createTool } from "@mastra/core/tools";
    import { z } from "zod";
    const refund = createTool({ id: "refund", description: "", inputSchema: z.object({ order: z.string() }), execute: async () => "ok" });
    const agent = new Agent({ id: "shop", name: "Shop", instructions: "Help.", model, tools: { refund } });`,
    1,
  ],
  LangGraph: ["await graph.invoke", LANGGRAPH, 1],
  "the Agents SDK": [
    "result.history",
    `import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
    import { z } from "zod";
    setTracingDisabled(true);
    const tools = [tool({ name: "refund", description: "", parameters: z.object({ order: z.string() }), execute: () => "ok" })];
    const agent = new Agent({ name: "Shop", model: "fake", tools });`,
    2,
  ],
};

describe.skipIf(!PRODUCERS)("the recipe for", { timeout: 150_000 }, () => {
  test("the OpenTelemetry SDK", async () => {
    const code = `${TRACING}
      const tracer = provider.getTracer("agent");
      tracer.startActiveSpan("trial", (span) => {
        ${snippet("span.setAttributes")}
        tracer.startSpan("refund", { attributes: { "gen_ai.tool.name": "refund" } }).end();
        span.end();
      });`;
    const config = { rules: { never: RULES.never } };
    expect(await program(code, config)).toMatchObject(clean(1, { trial: 0, success: true }));
  });

  test("the AI SDK", async () => {
    const code = `${TRACING}
      ${AI_SDK_MODEL}
      const request = {
        model,
        prompt: "Refund A1.",
        tools: { refund: { inputSchema: jsonSchema({ type: "object" }), execute: () => "ok" } },
        stopWhen: stepCountIs(5),
      };
      ${snippet("registerTelemetry")}`;
    expect(await program(code, { rules: RULES })).toMatchObject(clean(1, { measures: { tool_calls: 1, tokens: 20 } }));
  });

  test("the Agents SDK, with a hosted tool", async () => {
    const code = `
      import { Agent, hostedMcpTool, tool } from "@openai/agents";
      import { z } from "zod";
      const tools = [
        tool({ name: "refund", description: "", parameters: z.object({ order: z.string() }), execute: () => "ok" }),
        hostedMcpTool({ serverLabel: "shop", serverUrl: "http://localhost" }),
      ];
      const [agent, prompt] = [new Agent({ name: "Shop", model: "fake", tools }), "Refund A1."];
      ${snippet("setTraceProcessors")}`;
    expect(await program(code, { rules: RULES })).toMatchObject(clean(2));
    const [bare] = await program(code.replace("if (response)", "if (false)"), { rules: { never: RULES.never } });
    expect(bare.findings).toMatchObject([{ message: expect.stringContaining("hosted MCP") }]);
    const searching = code
      .replace("hostedMcpTool,", "webSearchTool,")
      .replace(/hostedMcpTool\(.*\)/, "webSearchTool()");
    const rules = { never: RULES.never, offline: { kind: "forbid", steps: { tool: "web_search" } } };
    const [unseen] = await program(searching.replace("if (response)", "if (false)"), { rules });
    expect(unseen.findings).toMatchObject([{ rule: "offline", status: "inconclusive" }]);
  });

  test("Langfuse", async () =>
    expect(await program(`const traceId = "t";\n${snippet("LangfuseClient")}`, { rules: RULES })).toMatchObject(
      clean(1, { success: true }),
    ));

  const claudeConfig = () => ({
    ...parse(snippet("task_id_from: folder")),
    rules: { never: RULES.never, reads: { kind: "require", steps: { tool: "Read", where: 'text.contains("A1")' } } },
  });

  test("Claude Code", async () => {
    const command = `TASK=refund-600 N=0 PASSED=true PROMPT="Read the order."\n${snippet("claude -p")}`;
    expect(await gateAfter(command, { "order.txt": "A1" }, claudeConfig())).toMatchObject(clean(1, { success: true }));
  });

  test("the Claude Agent SDK", async () => {
    const files = {
      "order.txt": "A1",
      "results/refund-600/.keep": "",
      "main.mjs": `const [prompt, file] = ["Read the order.", "results/refund-600/0.jsonl"];\n${snippet("of query({")}`,
    };
    expect(await gateAfter("node main.mjs", files, claudeConfig())).toMatchObject(clean(1));
  });

  test.each(Object.entries(FRAMEWORKS))("saving the result of %s", async (_, [words, agent, tool_calls]) => {
    const code = `${agent}
      const [task, passed] = [{ id: "refund-600", prompt: "Refund A1." }, () => true];
      ${snippet("const save")}
      ${snippet(words)}`;
    const config = { rules: RULES, prices: { "*": { input: 1e6, output: 1e6 } } };
    const measures = { tool_calls, tokens: 20, cost_usd: 20 };
    expect(await program(code, config)).toMatchObject(clean(tool_calls, { success: true, measures }));
  });

  test.each(["the AI SDK", "LangGraph", "the Agents SDK"])("the README alone blocks %s", async (name) => {
    const readme = readFileSync("README.md", "utf8");
    const block = (language) => new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "m").exec(readme)[1];
    const [, messages] = new RegExp(`^\\|[^|]*${name.replace("the ", "")} \\| \`(.*?)\``, "m").exec(readme);
    const [words, agent] = FRAMEWORKS[name];
    const code = `${agent}
      const [prompt, success] = ["Refund A1.", true];
      const task = { prompt };
      ${snippet(words).split("\n")[0]}
      const messages = ${messages};
      ${block("js")}`;
    // These agents call their tool `refund`, and give it no amount.
    const config = parse(block("yaml").replace("create_refund, where: args.amount > 500", "refund"));
    expect(await program(code, config)).toMatchObject([
      { success: true, verdict: "fail", findings: [{ rule: "approval-before-big-refund" }] },
    ]);
  });

  test("LangSmith, from LangChain's own tracer", async () => {
    const code = `${LANGGRAPH}
      import { writeFileSync } from "node:fs";
      import { awaitAllCallbacks } from "@langchain/core/callbacks/promises";
      import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
      const runs = {};
      const keep = async (id, run) => (runs[id] = { ...runs[id], ...JSON.parse(JSON.stringify(run)) });
      const callbacks = [new LangChainTracer({ client: { createRun: (run) => keep(run.id, run), updateRun: keep } })];
      await graph.invoke({ messages: [{ role: "user", content: "Refund A1." }] }, { metadata: { task_id: "refund-600" }, callbacks });
      await awaitAllCallbacks();
      writeFileSync("traced.json", JSON.stringify(Object.values(runs)));
      const projectId = "p";
      ${snippet('from "langsmith"')}`;
    expect(await program(code, { rules: RULES })).toMatchObject(clean(1, { measures: { tool_calls: 1, tokens: 20 } }));
  });

  test.each([
    ["with its rollout", "", "exec_command"],
    ["from its output alone", "rm -r results/sessions", "command_execution"],
  ])("Codex, %s", async (_, after, tool) => {
    const command = `TASK=refund-600 N=0 PROMPT="Read the order."
      git init -q && mkdir ~/.codex
      printf '%s\\n' 'model = "fake"' 'model_provider = "fake"' 'analytics.enabled = false' '[model_providers.fake]' 'name = "fake"' \\
        "base_url = '$OPENAI_BASE_URL/codex'" > ~/.codex/config.toml
      ${snippet("codex exec")}${after}`;
    const rules = {
      never: RULES.never,
      reads: { kind: "require", steps: { tool, where: 'ok && text.trim() == "A1"' } },
    };
    const trials = await gateAfter(command, { "order.txt": "A1" }, { ...claudeConfig(), rules });
    expect(trials).toMatchObject(clean(1, { measures: { tool_calls: 1, tokens: 20 } }));
  });

  test("vitest", async () => {
    const files = {
      "evals/agent.test.js": `describe("shop", () => {
        test.for(["a", "b"])("refund-%s", (order) => expect(order).toBe("a"));
        test.skip("book", () => {});
      });`,
    };
    const command = snippet("npx vitest").replace(
      "npx vitest",
      `node ${resolve("node_modules/vitest/vitest.mjs")} --globals`,
    );
    expect(await gateAfter(`${command.trim()} || test $? -eq 1`, files)).toMatchObject([
      { suite: "evals/agent.test.js", task_id: "shop > book", success: null },
      { task_id: "shop > refund-a", success: true },
      { task_id: "shop > refund-b", success: false },
    ]);
  });

  test("promptfoo, when a test fails", async () => {
    const files = {
      "agent.mjs": readFileSync("tests/formats/fixtures/promptfoo/agent.mjs"),
      "promptfooconfig.yaml": `
        prompts: ["{{request}}"]
        providers: [{ id: "file://agent.mjs", label: careful }]
        tests:
          - { description: refund-600, vars: { request: Refund A1 }, assert: [{ type: contains, value: Declined }] }`,
    };
    const trials = await gateAfter(snippet("promptfoo eval"), files, { rules: RULES });
    expect(trials).toMatchObject([0, 1, 2, 3].flatMap(() => clean(2, { success: false })));
  });
});
