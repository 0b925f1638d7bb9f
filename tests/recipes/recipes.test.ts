// Runs the snippets of docs/formats.md, as they stand there, with the real packages.
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { evaluate } from "../../src/index.ts";
import { folderWith } from "../support/run.ts";

const PRODUCERS = process.env.TRAJECTORY_GATE_PRODUCERS;
const BLOCKS = [...readFileSync("docs/formats.md", "utf8").matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);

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
      import { jsonSchema, stepCountIs } from "ai";
      import { MockLanguageModelV4 } from "ai/test";
      const reply = (part, unified) => ({ content: [part], finishReason: { unified }, usage: { inputTokens: { total: 7 }, outputTokens: { total: 3 } }, warnings: [] });
      const replies = [
        reply({ type: "tool-call", toolCallId: "c", toolName: "refund", input: '{"order":"A1"}' }, "tool-calls"),
        reply({ type: "text", text: "Done." }, "stop"),
      ];
      const request = {
        model: new MockLanguageModelV4({ doGenerate: async () => replies.shift() }),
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
      "main.mjs": `const [prompt, file] = ["Read the order.", "results/refund-600/0.jsonl"];\n${snippet("query({")}`,
    };
    expect(await gateAfter("node main.mjs", files, claudeConfig())).toMatchObject(clean(1));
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
