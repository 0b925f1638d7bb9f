import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { jsonl } from "../support/trials.ts";
import { openTelemetrySdk } from "./producers.ts";
import { approve, CONFIG, findingsOf, lookUp, refund, script } from "./script.ts";

const T0 = 1_798_880_000_000_000_000n;
const FIRST = { rules: { first: { kind: "precede", steps: { tool: "refund" }, by: { tool: "approve" } } } };
const CONFIRMED = { rules: { asked: { kind: "precede", steps: { tool: "refund" }, by: { role: "user" } } } };

/** A span as SDKs dump it. Its times are nanoseconds after T0, and `dump` writes them as bare numbers. */
const span = (id, from, to, attributes, more = {}) => ({
  trace_id: "t1",
  span_id: id,
  name: id,
  start_time: `#${T0 + BigInt(from)}`,
  end_time: `#${T0 + BigInt(to)}`,
  attributes,
  ...more,
});
const tool = (name, from, to, more = {}) =>
  span(
    name,
    from,
    to,
    { "gen_ai.tool.name": name, "gen_ai.tool.call.arguments": "{}", "gen_ai.tool.call.result": "ok" },
    more,
  );
const root = (attributes = {}) => span("root", 0, 1e6, { task_id: "a", success: true, ...attributes });
const dump = (...spans) => ({ "spans.json": JSON.stringify(spans).replace(/"#(\d+)"/g, "$1") });
const judge = async (files, config) => (await gateFiles(files, { config })).trials;

test.each([
  [101, "pass"],
  [99, "fail"],
])("nanoseconds decide: a refund that starts at %i after an approval that ends at 100", async (start, verdict) =>
  expect(await judge(dump(root(), tool("approve", 1, 100), tool("refund", start, 200)), FIRST)).toMatchObject([
    { verdict },
  ]),
);

test("128-bit trace ids that are JSON numbers stay apart, and are named in hex", async () => {
  const ids = [1n, 2n].map((low) => ({ trace_id: `#${2n ** 127n + low}` }));
  const trials = await judge(dump(tool("a", 1, 2, ids[0]), tool("b", 1, 2, ids[1])), {});
  expect(trials.map((trial) => [trial.task_id, trial.success])).toEqual(
    [1, 2].map((n) => [`8${"0".repeat(30)}${n}`, null]),
  );
});

test("a trace spread over files, with a span sent twice, is one trial", async () => {
  const [first, ...rest] = await openTelemetrySdk(script(lookUp(), approve(), refund()));
  const files = {
    "z.jsonl.gz": gzipSync(jsonl([first, rest[0]])),
    "collector.log": jsonl([{ resourceLogs: [] }, ...rest]).replaceAll("\n", "\r\n"),
  };
  const report = await gateFiles(files, { config: CONFIG });
  expect(report.trials).toMatchObject([{ verdict: "pass", measures: { tool_calls: 3, tokens: 40 } }]);
  expect(report.candidate.files.map(({ file }) => file)).toEqual(["collector.log", "z.jsonl.gz"]);
});

test("a call counts once when two instrumentations record it, and a grader's not at all", async () => {
  const inner = tool("refund", 2, 3, { span_id: "inner", parent_span_id: "refund" });
  const grader = span("grader", 5, 9, { "openinference.span.kind": "EVALUATOR" });
  const spans = [root(), tool("refund", 1, 4), inner, grader, tool("search", 6, 7, { parent_span_id: "grader" })];
  expect(await judge(dump(...spans), {})).toMatchObject([{ measures: { tool_calls: 1 } }]);
});

test("what the agent tells a sub-agent is not the user's word", async () => {
  const chat = (id, at, content, more) =>
    span(
      id,
      at,
      at + 1,
      { "gen_ai.request.model": "m", "gen_ai.input.messages": JSON.stringify([{ role: "user", content }]) },
      more,
    );
  const spans = [
    root(),
    chat("own", 1, "Hello", {}),
    tool("ask", 3, 9),
    chat("sub", 4, "yes", { parent_span_id: "ask" }),
    tool("refund", 10, 11),
  ];
  const config = { rules: { yes: { ...CONFIRMED.rules.asked, by: { role: "user", where: 'text == "yes"' } } } };
  expect(findingsOf((await judge(dump(...spans), config))[0])).toEqual(["yes fail 2"]);
});

describe("what a trace lacks is inconclusive", () => {
  const NO_REFUND = { rules: { none: { kind: "forbid", steps: { tool: "refund" } } } };
  const orphan = tool("approve", 1, 2, { parent_span_id: "lost" });
  test.each([
    ["user messages", [root(), tool("refund", 1, 2)], CONFIRMED, /what the user said/],
    ["any sign that calls are traced", [root({ "gen_ai.request.model": "m" })], NO_REFUND, /record tool calls/],
    ["a span", [root(), orphan], NO_REFUND, /parent is not in the trace/],
  ])("%s", async (_, spans, config, message) =>
    expect(await judge(dump(...spans), config)).toMatchObject([
      { verdict: "inconclusive", findings: [{ message: expect.stringMatching(message) }] },
    ]),
  );

  test("and accuses no call of lacking a step that a lost span may be", async () => {
    const request = span("POST /approvals", 1, 2, {}, { parent_span_id: "lost" });
    const trace = dump(root(), request, tool("refund", 3, 4, { parent_span_id: "root" }));
    expect(await judge(trace, FIRST)).toMatchObject([{ verdict: "inconclusive" }]);
    expect(await judge(trace, { ...FIRST, import: { allow_missing_spans: true } })).toMatchObject([
      { verdict: "fail" },
    ]);
  });

  test("unless spans are filtered on purpose", async () =>
    expect(await judge(dump(root(), orphan), { ...NO_REFUND, import: { allow_missing_spans: true } })).toMatchObject([
      { verdict: "pass" },
    ]));
});

describe("a trace's task and outcome", () => {
  test("come from the attributes that the config names", async () => {
    const config = { import: { attributes: { task_id: "case.id", success: "case.result" } } };
    const spans = [span("root", 0, 9, { "case.id": 7, "case.result": "PASS" }), tool("a", 1, 2)];
    expect(await judge(dump(...spans), config)).toMatchObject([{ task_id: "7", success: true }]);
  });

  test("are not a tool's own `success`", async () =>
    expect(await judge(dump(span("a", 1, 2, { "gen_ai.tool.name": "a", success: true })), {})).toMatchObject([
      { success: null },
    ]));

  test("can come from its file's name", async () =>
    expect(await judge(dump(tool("a", 1, 2)), { import: { task_id_from: "file" } })).toMatchObject([
      { task_id: "spans" },
    ]));
});

test.each([
  ["spans of no agent", dump(span("GET /health", 1, 2, {})), /no span of a model/],
  ["two tasks in one trace", dump(root(), span("other", 1, 2, { task_id: "b" })), /two values of `task_id`/],
  ["a span with no time", dump({ ...tool("a", 1, 2), start_time: null }), /no id or start time/],
  ["an export cut off, under any name", { "out.txt": '{"resourceSpans": [{"scopeSpans": [' }, /is cut off/],
])("%s cannot be read", async (_, files, message) => {
  const report = await gateFiles({ ...files, "good.jsonl": [{ task_id: "z", success: true }] });
  expect([report.verdict, report.check("readable").reason]).toEqual(["inconclusive", expect.stringMatching(message)]);
});

test("an older Langfuse export's tool is a plain span, and is a call all the same", async () => {
  const metadata = JSON.stringify({ attributes: { "openinference.span.kind": "TOOL", "tool.name": "refund" } });
  const observations = [
    { id: "o", type: "SPAN", name: "run", startTime: "2027-01-02T10:00:00Z", input: "{}", metadata },
  ];
  const files = { "t.json": JSON.stringify({ id: "t", timestamp: "2027-01-02T10:00:00Z", observations }) };
  expect(findingsOf((await judge(files, FIRST))[0])).toEqual(["first fail 0"]);
});

test("a structured answer that is in no message is still what the agent said", async () => {
  const reply = span("llm", 1, 2, { "gen_ai.operation.name": "call_llm", "gen_ai.output": '{"status": "done"}' });
  expect(findingsOf((await judge(dump(root(), reply), { rules: { modest: CONFIG.rules.modest } }))[0])).toEqual([
    "modest warn 0",
  ]);
});

describe("two ended copies of a span, in either order", () => {
  const answering = (result) => {
    const copy = tool("approve", 1, 2);
    return { ...copy, attributes: { ...copy.attributes, "gen_ai.tool.call.result": result } };
  };
  const config = { rules: { first: { ...FIRST.rules.first, by: { tool: "approve", where: 'text == "yes"' } } } };

  test.each([
    ["yes", "no", "inconclusive"],
    ["yes", undefined, "pass"],
    ["no", undefined, "fail"],
  ])("with the results %s and %s give %s", async (a, b, verdict) => {
    for (const results of [
      [a, b],
      [b, a],
    ])
      expect(await judge(dump(root(), ...results.map(answering), tool("refund", 3, 4)), config)).toMatchObject([
        { verdict },
      ]);
  });
});

describe("a trace whose root never arrived", () => {
  const under = { parent_span_id: "root" };
  const closing = [{ role: "assistant", parts: [{ type: "text", content: "Done." }] }];
  const reply = span(
    "chat",
    5,
    6,
    { "gen_ai.operation.name": "chat", "gen_ai.output.messages": JSON.stringify(closing) },
    under,
  );
  const outcome = { "outcomes.jsonl": [{ trace_id: "t1", task_id: "a", success: true }] };

  test.each([
    ["may have lost its last calls", [tool("search", 1, 2, under)], {}, "inconclusive"],
    ["still shows a violation", [tool("refund", 1, 2, under)], {}, "fail"],
    ["is whole after a closing reply", [tool("search", 1, 2, under), reply], {}, "pass"],
    ["is whole if that is intended", [tool("search", 1, 2, under)], { allow_missing_spans: true }, "pass"],
  ])("%s", async (_, spans, options, verdict) =>
    expect(await judge({ ...dump(...spans), ...outcome }, { ...FIRST, import: options })).toMatchObject([{ verdict }]),
  );
});
