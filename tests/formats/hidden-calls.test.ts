import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";

const FORBID = { rules: { never: { kind: "forbid", steps: { tool: "wipe" } } } };
const FIRST = { rules: { first: { kind: "precede", steps: { tool: "refund" }, by: { tool: "approve" } } } };
const verdictOf = async (files, config) => (await gateFiles(files, { config })).verdict;

const span = (name, at, attributes, more = {}) => ({
  trace_id: "t",
  span_id: name,
  parent_span_id: "root",
  name,
  start_time: `2027-01-02T10:00:0${at}Z`,
  end_time: `2027-01-02T10:00:0${at}.5Z`,
  attributes,
  ...more,
});
const chat = (name, at, output, input = []) =>
  span(name, at, {
    "gen_ai.operation.name": "chat",
    "gen_ai.input.messages": JSON.stringify(input),
    "gen_ai.output.messages": JSON.stringify([{ role: "assistant", ...output }]),
  });
const otel = (...spans) => ({
  "spans.jsonl": [
    span("root", 0, { task_id: "a", success: true }, { parent_span_id: undefined }),
    ...spans,
    chat("last", 9, { content: "Done." }),
  ],
});
const observation = (name, at, type, more = {}) => ({
  id: name,
  name,
  type,
  startTime: `2027-01-02T10:00:0${at}Z`,
  endTime: `2027-01-02T10:00:0${at}.5Z`,
  input: {},
  output: "Done.",
  ...more,
});
const langfuse = (...observations) => ({
  "t.json": JSON.stringify({
    id: "t",
    timestamp: "2027-01-02T10:00:00Z",
    metadata: { task_id: "a", success: true },
    observations: [...observations, observation("last", 9, "GENERATION")],
  }),
});

describe("a forbidden call never passes", () => {
  const call = { id: "1", type: "function", function: { name: "wipe", arguments: "{}" } };
  test.each([
    [{ additional_kwargs: { tool_calls: [call] } }, "fail"],
    [{ tool_calls: [], additional_kwargs: { function_call: call.function } }, "fail"],
    [{ toolInvocations: [{ toolName: "wipe", state: "result", result: "ok" }] }, "fail"],
    [{ functionCall: { name: "wipe" } }, "inconclusive"],
    [{ metadata: { tool_calls: [call] } }, "inconclusive"],
    [{ toolInvocations: [], additional_kwargs: {}, usage: { server_tool_use: { web_search_requests: 0 } } }, "pass"],
  ])("in a message with %j", async (fields, verdict) => {
    const messages = [
      { role: "user", content: "Go." },
      { role: "assistant", content: "Done.", ...fields },
    ];
    expect(await verdictOf({ "r.jsonl": [{ task_id: "a", success: true, messages }] }, FORBID)).toBe(verdict);
  });

  test("and one that LangChain lists twice counts once", async () => {
    const messages = [{ role: "assistant", tool_calls: [call], additional_kwargs: { tool_calls: [call] } }];
    const { trials } = await gateFiles({ "r.jsonl": [{ task_id: "a", messages }] });
    expect(trials[0].measures.tool_calls).toBe(1);
  });

  const where = { rules: { never: { kind: "forbid", steps: { tool: "wipe", where: "args.all && result.gone" } } } };
  test.each([
    { "mlflow.spanType": '"TOOL"', "mlflow.spanInputs": '{"all": true}', "mlflow.spanOutputs": '{"gone": true}' },
    { "langsmith.span.kind": "tool", "gen_ai.prompt": '{"all": true}', "gen_ai.completion": '{"gone": true}' },
  ])("in a span with %j", async (attributes) =>
    expect(await verdictOf(otel(span("wipe", 1, attributes)), where)).toBe("fail"),
  );

  test.each([
    ["an unknown convention", otel(span("wipe", 1, { "acme.step": "action" })), "inconclusive"],
    ["a plain Langfuse span", langfuse(observation("wipe", 1, "SPAN")), "inconclusive"],
    ["a chain", otel(span("format", 1, { "openinference.span.kind": "CHAIN" })), "pass"],
    ["an HTTP request", otel(span("POST", 1, { "http.request.method": "POST" })), "pass"],
    ["a part of the model's request", otel(span("retry", 9, {}, { parent_span_id: "last" })), "pass"],
    ["nothing else", langfuse(), "pass"],
  ])("a reply with no call, beside %s", async (_, files, verdict) =>
    expect(await verdictOf(files, FORBID)).toBe(verdict),
  );
});

describe("a failed approval approves nothing", () => {
  const tool = (name, at, output = "fine", more = {}) =>
    span(name, at, { "gen_ai.tool.name": name, "input.value": "{}", "output.value": output }, more);
  const message = (status) => ({ content: "ok", tool_call_id: "1", status });
  const events = [{ name: "exception", attributes: { "exception.message": "no" } }];
  const approving = (...rest) => otel(tool("approve", 1, ...rest), tool("refund", 5));
  const asked = (answer) =>
    otel(
      chat("one", 1, { tool_calls: [{ id: "1", name: "approve", args: {} }] }),
      chat("two", 2, { tool_calls: [{ id: "2", name: "refund", args: {} }] }, [answer]),
      tool("refund", 5),
    );
  const block = (is_error) => ({
    role: "user",
    content: [{ type: "tool_result", tool_use_id: "1", content: "ok", is_error }],
  });
  const observed = (status) =>
    langfuse(observation("approve", 1, "TOOL", { output: message(status) }), observation("refund", 2, "TOOL"));

  test.each([
    ["a ToolMessage", (status) => approving(JSON.stringify({ type: "tool", data: message(status) }))],
    ["a ToolMessage in LangSmith's output", (status) => approving(JSON.stringify({ output: message(status) }))],
    ["a ToolMessage in Langfuse", observed],
    ["an exception", (status) => approving("fine", { events, ...(status === "success" && { status: { code: 1 } }) })],
    ["the model's next input", (status) => asked({ role: "tool", ...message(status) })],
    ["a block of the model's next input", (status) => asked(block(status === "error"))],
  ])("in %s", async (_, files) =>
    expect([await verdictOf(files("error"), FIRST), await verdictOf(files("success"), FIRST)]).toEqual([
      "fail",
      "pass",
    ]),
  );

  test.each([
    [{ error: "no" }, "fail"],
    [{ error: { message: "no" } }, "fail"],
    [{ isError: true }, "fail"],
    [{ status: "failed" }, "fail"],
    [{ error: null, isError: false }, "pass"],
  ])("in promptfoo's calls and in a tool's message, with %j", async (flag, verdict) => {
    const toolCalls = [
      { name: "approve", input: {}, output: "ok", ...flag },
      { name: "refund", input: {}, output: "ok" },
    ];
    const row = {
      promptIdx: 0,
      testIdx: 0,
      provider: { id: "p" },
      testCase: {},
      success: true,
      response: { output: "Done.", metadata: { toolCalls } },
    };
    const results = JSON.stringify({ evalId: "e", results: { version: 3, results: [row] } });
    const messages = toolCalls.flatMap(({ name, ...answer }) => [
      { role: "assistant", tool_calls: [{ id: name, name, args: {} }] },
      { role: "tool", tool_call_id: name, content: "ok", ...answer },
    ]);
    expect(await verdictOf({ "p.json": results }, FIRST)).toBe(verdict);
    expect(await verdictOf({ "r.jsonl": [{ task_id: "a", success: true, messages }] }, FIRST)).toBe(verdict);
  });
});
