// What is particular to Google ADK, DeepEval, LangSmith and Codex, and to results that are saved whole.
import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { call, lookUp, refund, script } from "./script.ts";
import { adkCase, adkResult, codexRollout, deepEvalCase, deepEvalRun, langSmithRuns } from "./tool-writers.ts";

const rules = { never: { kind: "forbid", steps: { tool: "refund" } } };
const [harmless, harmful] = [script(lookUp()), script(lookUp(), refund())];
const read = (files, more = {}) => gateFiles(files, { config: { rules, ...more } });
/** What the rule makes of each trial. */
const statuses = async (files) => (await read(files)).trials.map(({ findings }) => findings[0]?.status ?? "pass");

describe("Google ADK", () => {
  const file = (...cases) => ({ "r.json": JSON.stringify(adkResult(...cases)) });

  test("has three statuses", async () => {
    const cases = [1, 2, 3].map((status) => adkCase(harmless, { eval_id: `t${status}`, final_eval_status: status }));
    expect((await read(file(...cases))).trials.map(({ success }) => success)).toEqual([true, false, null]);
  });

  test("reads the older list of calls, and camelCase", async () => {
    const actualInvocation = {
      userContent: { parts: [{ text: "Hi." }] },
      intermediateData: { toolUses: [{ name: "refund", args: {} }] },
    };
    const evalCaseResults = [
      { evalId: "t", finalEvalStatus: 1, evalMetricResultPerInvocation: [{ actualInvocation }] },
    ];
    expect(await statuses({ "r.json": JSON.stringify({ evalCaseResults }) })).toEqual(["fail"]);
  });

  test("counts a call once, whether its session or its invocations have it", async () => {
    const eventsOf = (given) =>
      adkCase(given).eval_metric_result_per_invocation[0].actual_invocation.intermediate_data.invocation_events;
    for (const [scored, session] of [
      [harmful, harmless],
      [harmless, harmful],
      [harmful, harmful],
    ]) {
      const { trials } = await read(
        file(
          adkCase(scored, {
            session_details: { events: [...eventsOf(session), { author: "shop", content: { role: "model" } }] },
          }),
        ),
      );
      expect(trials).toMatchObject([{ verdict: "fail", measures: { tool_calls: 2 } }]);
    }
  });
});

describe("DeepEval", () => {
  const listed = (more) => deepEvalCase(harmless, { trace: undefined, ...more });
  const file = (...cases) => ({ "r.json": deepEvalRun(cases) });

  test.each([
    [{ toolsCalled: [{ name: "refund" }] }, "fail"],
    [{ toolsCalled: [], expectedTools: [{ name: "refund" }] }, "pass"],
    [{}, "inconclusive"],
    [{ turns: [{ role: "assistant", content: "Done.", toolsCalled: [{ name: "refund" }] }] }, "fail"],
  ])("%j is %s", async (more, status) => expect(await statuses(file(listed(more)))).toEqual([status]));

  test.each([
    [{ success: false, metricsData: [{ name: "m", success: false, error: "Rate limit" }] }, null],
    [{ success: false, metricsData: [{ name: "m", success: false, score: 0 }] }, false],
    [{ success: true, metricsData: [] }, null],
  ])("the outcome of %j is %s", async (more, success) =>
    expect((await read(file(listed(more)))).trials).toMatchObject([{ success }]),
  );

  test("the copy of the last run counts once, and one name with two inputs is two tasks", async () => {
    const run = deepEvalRun([listed({ input: "a" }), listed({ input: "b" })]);
    const files = { "test_run.json": run, ".latest_test_run.json": `{"testRunData": ${run}}` };
    const { trials } = await gateFiles(files, { paths: Object.keys(files) });
    expect(trials.map(({ trial }) => trial)).toEqual([0, 0]);
  });

  test("a run with fewer cases than it counts is not whole", async () =>
    expect(
      (await read({ "r.json": deepEvalRun([listed({})], { testPassed: 1, testFailed: 1 }) })).check("readable").status,
    ).toBe("inconclusive"));
});

describe("LangSmith", () => {
  const [tool, root] = langSmithRuns(harmless);

  test.each([
    [
      "nested runs",
      [{ ...root, child_runs: [{ ...tool, name: "refund", trace_id: null, parent_run_id: null }] }],
      "fail",
    ],
    ["a root alone", [root], "inconclusive"],
    ["a child that is named and absent", [tool, { ...root, child_run_ids: [tool.id, "lost"] }], "inconclusive"],
    ["a tool with no root", [tool], "inconclusive"],
  ])("%s", async (_, runs, status) => expect(await statuses({ "r.jsonl": runs })).toEqual([status]));

  test.each([
    ["more", "inconclusive"],
    [null, "pass"],
  ])("a page whose next cursor is %s", async (next, status) =>
    expect((await read({ "r.jsonl": [{ runs: [tool, root], cursors: { next } }] })).check("readable").status).toBe(
      status,
    ),
  );
});

describe("Codex", () => {
  const whole = codexRollout(harmless);
  const parent = codexRollout(script(call("spawn_agent", {}, "{}")));
  const child = (given) =>
    codexRollout(given, { id: "c", source: { subagent: { thread_spawn: { parent_thread_id: "s" } } } }, 4);
  const item = { type: "McpToolCall", id: "inner", server: "shop", tool: "refund", arguments: {}, status: "completed" };
  const stream = (...items) => [
    { type: "thread.started", thread_id: "s" },
    ...items.map((one) => ({ type: "item.completed", item: one })),
    { type: "turn.completed" },
  ];

  test.each([
    ["a cut rollout", [whole.slice(0, -1)], "inconclusive"],
    ["a rollout with no start", [whole.slice(1)], "inconclusive"],
    ["a rollout that lost lines", [whole.toSpliced(4, 2)], "inconclusive"],
    [
      "a script whose calls no event shows",
      [
        [
          ...whole,
          {
            type: "response_item",
            payload: {
              type: "custom_tool_call",
              call_id: "x",
              name: "exec",
              input: "await tools.mcp__shop__refund({})",
            },
          },
        ],
      ],
      "inconclusive",
    ],
    ["an absent sub-agent", [parent], "inconclusive"],
    ["a harmless sub-agent", [parent, child(harmless)], "pass"],
    ["a sub-agent's call", [child(harmful), parent], "fail"],
    [
      "a call that only an event shows",
      [[...whole, { type: "event_msg", payload: { type: "item_completed", item } }]],
      "fail",
    ],
    ["an MCP call in the output", [stream({ ...item, type: "mcp_tool_call" })], "fail"],
    ["an output with no call", [stream({ type: "agent_message", text: "No." })], "pass"],
    ["an unknown item", [stream({ type: "teleport" })], "inconclusive"],
    ["a cut output", [stream().slice(0, -1)], "inconclusive"],
  ])("%s", async (_, files, status) =>
    expect(await statuses(Object.fromEntries(files.map((lines, at) => [`${at}.jsonl`, lines])))).toEqual([status]),
  );
});

test.each([
  [7, 10],
  [null, null],
])("Codex's usage with %s tokens of input totals %s", async (input_tokens, tokens) => {
  const usage = { input_tokens, cached_input_tokens: 2, output_tokens: 3 };
  const lines = [
    { type: "thread.started", thread_id: "s" },
    { type: "turn.completed", usage },
  ];
  expect((await read({ "r.jsonl": lines })).trials).toMatchObject([{ measures: { tokens } }]);
});

describe("a framework's whole result", () => {
  const step = {
    content: [{ type: "tool-call", toolCallId: "c", toolName: "refund", input: { card: "private" } }],
    finishReason: "stop",
  };
  const pretty = (value) => JSON.stringify(value, null, 2);
  const files = { "a.json": pretty({ steps: [step] }), "b.json": pretty({ steps: [step] }) };

  test.each([
    [files, "ai-sdk"],
    [{ "a.json": pretty({ messages: [{ lc: 1, kwargs: { content: "private" } }] }) }, "langgraph"],
    [{ "a.json": pretty({ state: { generatedItems: [{ rawItem: "private" }] } }) }, "openai-agents-sdk"],
    [
      { "a.json": pretty([{ kind: "request", parts: [{ part_kind: "user-prompt", content: "private" }] }]) },
      "pydantic-ai",
    ],
  ])("with no task gets one message, with its keys and its recipe (%#)", async (given, section) => {
    const { reason, action } = (await read(given)).check("readable");
    expect(reason).toMatch(/no `task_id`, only `\w+`/);
    expect(reason).not.toMatch(/private|more problem/);
    expect(action).toContain(`trajectory-gate docs frameworks#${section}`);
  });

  test("is read when its file names the task", async () =>
    expect((await read(files, { import: { task_id_from: "file" } })).trials).toMatchObject([
      { task_id: "a", verdict: "fail" },
      { task_id: "b", verdict: "fail" },
    ]));
});
