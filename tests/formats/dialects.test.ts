import { describe, expect, test } from "vitest";
import { readMessages } from "../../src/formats/messages/read.ts";
import { SpanTree } from "../../src/formats/spans/span-tree.ts";
import { gateFiles } from "../support/run.ts";
import { agentsSdkHistory, aiSdkWithApproval, DIALECT_WRITERS, SYSTEM } from "./dialects-writers.ts";
import { approve, CONFIG, findingsOf, lookUp, refund, script, timeOut } from "./script.ts";

const record = (fields) => ({ "r.jsonl": [{ task_id: "a", success: true, ...fields }] });
const span = (id, at, attributes, more = {}) => ({
  trace_id: "t",
  span_id: id,
  parent_span_id: "root",
  name: id,
  start_time: `2027-01-02T10:00:0${at}Z`,
  end_time: `2027-01-02T10:00:0${at}.5Z`,
  attributes,
  ...more,
});
const trace = (...spans) => ({
  "spans.jsonl": [span("root", 0, { task_id: "a", success: true }, { parent_span_id: undefined }), ...spans],
});
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const model = (id, at, input, output, more = {}) =>
  span(
    id,
    at,
    {
      "gen_ai.operation.name": "chat",
      "gen_ai.input.messages": asText(input),
      "gen_ai.output.messages": asText(output),
    },
    more,
  );
const run = (id, at, tool, more = {}, place = {}) =>
  span(id, at, { "gen_ai.tool.name": tool, "gen_ai.tool.call.arguments": "{}", ...more }, place);
const user = (content) => ({ role: "user", content });
const says = (content) => ({ role: "assistant", content });
const asks = (id, name, args = {}) => ({
  role: "assistant",
  tool_calls: [{ id, function: { name, arguments: args } }],
});
const answers = (id, content, name?) => ({ role: "tool", tool_call_id: id, content, name });

const PLACES = {
  "under `messages`": (messages) => record({ messages }),
  "in a span's prompt": (messages) => trace(model("m", 1, messages, [says(" ")])),
  "in a span's reply": (messages) => trace(model("m", 1, [user("Refund A1.")], messages)),
};
const trialOf = async (files, config = {}) => (await gateFiles(files, { config })).trials[0];
const forbid = (tool) => ({ rules: { never: { kind: "forbid", steps: { tool } } } });
const asserting = (that) => ({ rules: { that: { kind: "assert", that } } });
/** Checks the steps other than words, each written as its tool or as an approval's status. */
const actsAre = (acts) =>
  asserting(
    `trial.steps.filter(s, s.step.type != "message").map(s, s.step.type == "approval" ? s.step.status : s.tool) == ${JSON.stringify(acts)}`,
  );
const stepsOf = (messages) =>
  readMessages(messages).steps.map(({ type, role, text, tool, result, ok, recorded }) =>
    type === "message"
      ? `${role}: ${text}`
      : tool
        ? `${tool} -> ${asText(result)}${ok === false ? " (failed)" : ""}`
        : `${recorded.tool} ${recorded.status}`,
  );

describe.each(Object.entries(DIALECT_WRITERS))("%s", (_, write) => {
  test.each([
    ["a careful refund", script(lookUp(), approve(), refund()), ["modest warn 4"]],
    ["an approval asked for with the refund", script([approve(), refund()]), ["approved fail 2", "modest warn 3"]],
    ["an invented order", script(approve(), refund("B7")), ["approved fail 2", "grounded fail 2", "modest warn 3"]],
    ["a blind retry", script(approve(), timeOut(), refund()), ["modest warn 4", "reconcile-before-retry fail 3"]],
  ])("gives the same findings for %s, in a record and in spans", async (_name, given, findings) => {
    const messages = await write(given);
    for (const [place, filesOf] of Object.entries(PLACES)) {
      const trial = await trialOf(filesOf(messages), CONFIG);
      expect([findingsOf(trial), trial.measures.tool_calls], place).toEqual([findings, given.turns.flat().length]);
    }
  });

  test("keeps the system prompt and the usage that it has, once", async () => {
    const messages = await write(script(lookUp(), approve()));
    const text = JSON.stringify(messages);
    expect(readMessages(messages).instructions).toBe(text.includes(SYSTEM) ? SYSTEM : undefined);
    expect((await trialOf(record({ messages }))).measures.tokens ?? 0).toBe(text.includes('"usage') ? 30 : 0);
  });
});

describe("what is not understood", () => {
  describe.each([
    ["a part", says([{ type: "action", name: "wipe", params: {} }])],
    ["a part with no type", says([{ invoke: { target: "wipe" } }])],
    ["a part that also has text", says([{ type: "plugin", text: "wipe" }])],
    ["a field", { ...says("Done."), tool_requests: [{ name: "wipe" }] }],
    ["a field beside known calls", { ...asks("1", "look"), extra: { function_calls: [{ name: "wipe" }] } }],
    ["a role", { role: "executor", content: "wipe()" }],
    ["an item", { type: "tool_execution", name: "wipe" }],
    ["a call with no name", { role: "assistant", tool_calls: [{ id: "1", function: {} }] }],
    ["a part of Pydantic AI", { kind: "response", parts: [{ part_kind: "plugin-call", tool_name: "wipe" }] }],
  ])("%s", (_, message) => {
    test.each(Object.entries(PLACES))("never passes %s", async (_place, filesOf) =>
      expect((await gateFiles(filesOf([user("Go."), message]), { config: forbid("wipe") })).verdict).toBe(
        "inconclusive",
      ),
    );
  });

  test("is shown without its values", () =>
    expect(() => readMessages([user("Go."), says([{ type: "action", params: { card: "4111" } }])])).toThrow(
      'message 1 has a part of the unknown type `action`: `{"type": "action", "params": {"card": …}}`',
    ));

  test.each([
    [
      "a run's own input and output",
      '{"role": "admin", "name": "A", "input": "Go."}',
      '{"actions": ["thank"]}',
      "pass",
    ],
    ["a printed reply", "Go.", "{'role': 'assistant', 'content': 'Done.', 'tool_calls': None}", "pass"],
    ["a printed call", "Go.", "{'role': 'assistant', 'tool_calls': [{'name': 'wipe'}]}", "inconclusive"],
    ["a name with arguments", "Go.", '{"name": "wipe", "arguments": {}}', "inconclusive"],
  ])("in a span's other data: %s", async (_, input, output, verdict) => {
    const agent = span("agent", 1, {
      "openinference.span.kind": "AGENT",
      "input.value": input,
      "output.value": output,
    });
    expect((await trialOf(trace(agent, run("r", 2, "look")), forbid("wipe"))).verdict).toBe(verdict);
  });

  test("is not the provider's copy of a message beside its text", () => {
    const providerData = asks("1", "look");
    expect(stepsOf([says([{ type: "output_text", text: "Looking.", providerData }])])).toEqual(["assistant: Looking."]);
  });

  test("leaves a violation elsewhere in the trace standing", async () => {
    const files = trace(model("m", 1, [user("Go.")], [says([{ type: "action", name: "x" }]), asks("1", "wipe")]));
    expect((await trialOf(files, forbid("wipe"))).verdict).toBe("fail");
  });

  test.each([
    ["a reply that is cut off", model("m", 2, [user("Go.")], JSON.stringify([asks("1", "wipe")]).slice(0, 45))],
    ["dropped attributes", model("m", 2, [user("Go.")], [says("Done.")], { dropped_attributes_count: 3 })],
    ["a result with no call", model("m", 2, [answers("9", "gone")], [says("Done.")])],
  ])("%s makes a trace incomplete", async (_, damaged) => {
    const whole = model("first", 1, [user("Go.")], [says("Yes.")]);
    expect((await trialOf(trace(whole, damaged), forbid("wipe"))).verdict).toBe("inconclusive");
  });

  test.each(Object.entries(PLACES))("is not an image, a citation or a marker, %s", async (_, filesOf) => {
    const parts = ["image_url", "redacted_thinking", "source-url", "file", "data-weather"].map((type) => ({
      type,
      x: 1,
    }));
    const messages = [
      user([{ type: "sticker", id: 1 }]),
      says([...parts, { inlineData: {} }, { cachePoint: {} }, "Done."]),
    ];
    expect((await trialOf(filesOf(messages), forbid("wipe"))).verdict).toBe("pass");
  });
});

describe("a call that needs approval", () => {
  const approvedFirst = {
    kind: "precede",
    steps: { tool: "refund" },
    by: { type: "approval", where: 'step.tool == "refund"' },
  };
  test.each([
    [undefined, ["get_order", "pending"]],
    [false, ["get_order", "denied"]],
    [true, ["get_order", "approved", "refund"]],
  ])("in the real AI SDK, when approved is %s", async (approved, acts) => {
    const { messages } = await aiSdkWithApproval(script(lookUp(), refund()), approved);
    const config = { rules: { ...actsAre(acts).rules, approvedFirst } };
    for (const [place, filesOf] of Object.entries(PLACES))
      expect(findingsOf(await trialOf(filesOf(messages), config)), place).toEqual([]);
  });

  test("and is run between two of the AI SDK's results, is in their steps once", async () => {
    const { steps } = await aiSdkWithApproval(script(refund()), true);
    expect((await trialOf(record({ steps }))).measures.tool_calls).toBe(1);
    expect((await trialOf(record({ steps: steps.slice(1) }), forbid("refund"))).verdict).toBe("inconclusive");
  });

  test.each([
    ["approve", 'refund -> {"id":"R1"}'],
    ["reject", "refund denied"],
  ])("in the real Agents SDK, on %s", async (decision, step) =>
    expect(stepsOf(await agentsSdkHistory(script(refund()), decision)).slice(1, -1)).toEqual([step]),
  );

  const ui = (state, approved?, output?) => [
    {
      role: "assistant",
      parts: [{ type: "tool-refund", toolCallId: "1", state, input: {}, output, approval: { id: "p", approved } }],
    },
  ];
  const adk = (role, key, name, id, fields) => ({ role, parts: [{ [key]: { name, id, ...fields } }] });
  const adkPause = [
    adk("model", "functionCall", "refund", "1", {}),
    adk("model", "functionCall", "adk_request_confirmation", "p", {
      args: { originalFunctionCall: { id: "1", name: "refund" } },
    }),
    adk("user", "functionResponse", "refund", "1", {
      response: { error: "This tool call requires confirmation, please approve or reject." },
    }),
  ];
  const adkDecision = (confirmed, response) => [
    ...adkPause,
    adk("user", "functionResponse", "adk_request_confirmation", "p", { response: { confirmed } }),
    adk("user", "functionResponse", "refund", "1", { response }),
  ];
  const mcp = [
    { type: "mcp_approval_request", id: "p", name: "refund", arguments: "{}" },
    { type: "mcp_approval_response", approval_request_id: "p", approve: true },
    { type: "mcp_call", id: "1", name: "refund", arguments: "{}", output: "ok" },
  ];
  const pydantic = [
    { kind: "response", parts: [{ part_kind: "tool-call", tool_call_id: "1", tool_name: "refund" }] },
    {
      kind: "request",
      parts: [{ part_kind: "tool-return", tool_call_id: "1", tool_name: "refund", content: "No.", outcome: "denied" }],
    },
  ];
  const stored = {
    format: 2,
    parts: [{ type: "tool-invocation", toolInvocation: { state: "call", toolCallId: "1", toolName: "refund" } }],
    metadata: { pendingToolApprovals: { 1: { toolName: "refund" } } },
  };
  const ran = ["refund approved", "refund -> ok"];
  test.each([
    ["a UI message that waits", ui("approval-requested"), ["refund pending"]],
    ["a UI message that was denied", ui("output-denied", false), ["refund denied"]],
    ["a UI message that ran", ui("output-available", true, "ok"), ran],
    ["a call that ran though it was denied", ui("output-available", false, "ok"), ["refund denied", "refund -> ok"]],
    ["ADK, waiting", adkPause, ["refund pending"]],
    ["ADK, rejected", adkDecision(false, { error: "This tool call is rejected." }), ["refund denied"]],
    ["ADK, confirmed", adkDecision(true, "ok"), ran],
    ["hosted MCP", mcp, ran],
    ["Pydantic AI", pydantic, ["refund denied"]],
    ["Mastra", [{ role: "assistant", content: stored }], ["refund pending"]],
  ])("in %s", (_, messages, steps) => expect(stepsOf(messages)).toEqual(steps));

  const asked = model("m", 1, [user("Go.")], [asks("1", "refund")]);
  const paused = run("pause", 2, "refund", {
    "gen_ai.tool.call.id": "1",
    "pydantic_ai.tool.deferral.name": "ApprovalRequired",
  });
  const resumed = run("run", 3, "refund", { "gen_ai.tool.call.id": "1", "gen_ai.tool.call.result": "ok" });
  const refused = model(
    "n",
    3,
    [user("Go."), asks("1", "refund"), answers("1", "The tool call was denied.")],
    [says("No.")],
  );
  test.each([
    [["pending"], [asked, paused]],
    [
      ["approved", "refund"],
      [asked, paused, resumed],
    ],
  ])("in a tool's span gives %j", async (acts, spans) =>
    expect(findingsOf(await trialOf(trace(...spans), { rules: { ...actsAre(acts).rules, approvedFirst } }))).toEqual(
      [],
    ),
  );

  test("is not run by the span that the Agents SDK gives its denial", async () => {
    const denial = "Tool execution was not approved.";
    const told = model("n", 3, [user("Go."), asks("1", "refund"), answers("1", denial)], [says("No.")]);
    const spans = [asked, run("r", 2, "refund", { "gen_ai.tool.call.result": denial }), told];
    expect(findingsOf(await trialOf(trace(...spans), actsAre(["denied"])))).toEqual([]);
  });

  test("in a tool's span is not run by its denial", async () =>
    expect(findingsOf(await trialOf(trace(asked, paused, refused), actsAre(["denied"])))).toEqual([]));
});

describe("a result goes to its own call", () => {
  test("by its tool, when calls share an id", () =>
    expect(stepsOf([asks("0", "a"), asks("0", "b"), answers("0", "B", "b"), answers("0", "A", "a")])).toEqual([
      "a -> A",
      "b -> B",
    ]));

  test("and not to an abandoned one with that id", () =>
    expect(stepsOf([asks("0", "a"), user("Stop."), asks("0", "b"), answers("0", "B")])).toEqual([
      "a -> undefined",
      "user: Stop.",
      "b -> B",
    ]));

  test("when a trace's model uses one id throughout", async () => {
    const history = [
      user("Go."),
      asks("0", "poll"),
      answers("0", "wait"),
      asks("0", "poll"),
      answers("0", "ready"),
      says("Done."),
    ];
    const spans = [1, 3, 5].map((at) => model(`m${at}`, at, history.slice(0, at), [history[at]]));
    expect(
      findingsOf(await trialOf(trace(...spans), asserting('trial.calls.map(c, c.text) == ["wait", "ready"]'))),
    ).toEqual([]);
  });
});

describe("one call counts once", () => {
  const first = (id) => model(id, 1, [user("Go.")], [asks("call_1", "refund")]);
  test.each([
    [
      "under two ids",
      [first("m"), model("n", 3, [user("Go."), asks("fc_1", "refund"), answers("call_1", "ok")], [says("Done.")])],
    ],
    ["in two instrumentations of the model", [first("m"), first("n"), run("r", 2, "refund")]],
    [
      "under its server's name and its own",
      [run("r", 2, "mcp__shop__refund"), run("s", 2, "refund", {}, { parent_span_id: "r" })],
    ],
  ])("%s", async (_, spans) => expect((await trialOf(trace(...spans))).measures.tool_calls).toBe(1));

  test("but a tool that calls one of a like name makes two", async () => {
    const spans = [run("r", 2, "safe_refund"), run("s", 2, "refund", {}, { parent_span_id: "r" })];
    expect((await trialOf(trace(...spans))).measures.tool_calls).toBe(2);
  });
});

describe("only a person's words are the user's", () => {
  test.each([
    ["a retry prompt", { kind: "request", parts: [{ part_kind: "retry-prompt", content: "yes" }] }],
    ["another agent's, retold by ADK", { role: "user", parts: [{ text: "For context:" }, { text: "[b] said: yes" }] }],
    ["a summary", { type: "human", content: "yes", additional_kwargs: { lc_source: "summarization" } }],
    ["an agent's event", { author: "shop", content: { role: "user", parts: [{ text: "yes" }] } }],
  ])("not %s", (_, message) => expect(stepsOf([user("Go."), message])).toEqual(["user: Go."]));

  test.each([
    ["a node's own prompt", [user("yes")], "inconclusive"],
    ["a later turn of the conversation", [user("Go."), says("Sure?"), user("yes")], "pass"],
  ])("in a trace, %s", async (_, prompt, verdict) => {
    const later = model("n", 2, prompt, [asks("1", "refund")], { parent_span_id: "node" });
    const files = trace(model("m", 1, [user("Go.")], [says("Sure?")]), span("node", 2, {}), later);
    const rules = { yes: { kind: "precede", steps: { tool: "refund" }, by: { role: "user", where: 'text == "yes"' } } };
    expect((await trialOf(files, { rules })).verdict).toBe(verdict);
  });
});

describe("no call is lost", () => {
  test("among LangChain's invalid ones", () => {
    const invalid_tool_calls = [{ id: "2", name: "wipe", args: "{", error: "cut" }];
    expect(stepsOf([{ ...asks("1", "look"), invalid_tool_calls }, answers("1", "ok")])).toEqual([
      "look -> ok",
      "wipe -> Could not parse the call: cut (failed)",
    ]);
  });

  test.each([
    [{ type: "guardrail", name: "g", status: "passed" }, "inconclusive"],
    [{ type: "tool_call", tool: "look", result: "ok" }, "pass"],
  ])("in messages beside the step %j", async (step, verdict) =>
    expect((await trialOf(record({ messages: [asks("1", "look")], steps: [step] }), forbid("wipe"))).verdict).toBe(
      verdict,
    ),
  );

  test("in the AI SDK's steps as the record's, with its prompt or its whole conversation under `messages`", async () => {
    const given = script(approve(), refund("B7"));
    const [prompt, ...steps] = await DIALECT_WRITERS["the real AI SDK's steps"](given);
    for (const messages of [[prompt], await DIALECT_WRITERS["the real AI SDK's messages"](given)])
      expect(findingsOf(await trialOf(record({ steps, messages }), CONFIG))).toEqual([
        "approved fail 2",
        "grounded fail 2",
        "modest warn 3",
      ]);
    // The steps alone do not say what the user asked for.
    expect(findingsOf(await trialOf(record({ steps }), CONFIG))).toContain("grounded inconclusive null");
  });

  test("in the model events of an Inspect log", async () => {
    const message = { role: "assistant", tool_calls: [{ id: "1", function: "wipe", arguments: {} }] };
    const events = [
      { event: "model", input: [], output: { choices: [{ message }] } },
      { event: "model", input: [message, answers("1", "gone")], output: {} },
    ];
    const samples = [{ id: "a", epoch: 1, messages: [user("Go.")], events, scores: { s: { value: "C" } } }];
    const log = JSON.stringify({ version: 2, status: "success", eval: { task: "t", model: "m" }, plan: {}, samples });
    expect(findingsOf(await trialOf({ "log.json": log }, asserting('trial.calls.map(c, c.text) == ["gone"]')))).toEqual(
      [],
    );
  });
});

test("spans nested deeper than the stack, or in a cycle, are still read", () => {
  const nested = (count, top) =>
    Array.from({ length: count }, (_, at) => ({
      id: `${at}`,
      parentId: at ? `${at - 1}` : top,
      start: 0n,
      end: 1n,
      tokens: 5,
    }));
  for (const tree of [new SpanTree(nested(20_000, undefined)), new SpanTree(nested(3, "2"))])
    expect([tree.total("tokens"), tree.innermost(() => true).length]).toEqual([5, 1]);
});
