import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { lookUp, script } from "./script.ts";
import { agentsSpan, agentsTrace, answers, asks, chat, langfuseTrace, lasting, observation } from "./spans.ts";
import { root, says, span, tool, under, user } from "./spans.ts";
import { atifOf, inspectHeader, inspectSample } from "./writers.ts";

const NEVER = { rules: { never: { kind: "forbid", steps: { tool: "wipe" } } } };
const ONLY = { rules: { only: { kind: "allow", steps: { tool: "look" } } } };

/** "pass", "fail", or else why not. */
async function outcomeOf(given, config: object = NEVER) {
  const report = await gateFiles(Array.isArray(given) ? { "r.jsonl": given } : given, { config });
  const findings = report.trials.flatMap((trial) => trial.findings);
  if (findings.some(({ status }) => status === "fail")) return "fail";
  const readable = report.check("readable");
  expect(report.trials.length > 0 || readable.status !== "pass").toBe(true);
  return findings[0]?.message ?? (readable.status === "pass" ? "pass" : readable.reason);
}
const cases = (rows) =>
  test.each(rows)("%s", async (_, given, expected, config) => expect(await outcomeOf(given, config)).toMatch(expected));
const PASS = /^pass$/;
const FAIL = /^fail$/;

const look = tool("look", 2);
const done = chat(8, [user("Go.")], says("Done."));
const otherTrace = [root({ task_id: "b" }), look].map((one) => ({ ...one, trace_id: "other" }));
const silent = (attributes = {}, more = {}) => chat(5, undefined, undefined, attributes, more);

describe("a trace with", () => {
  const helper = span("helper", 4, { "gen_ai.operation.name": "invoke_agent" });
  const wipe = span("wipe", 4);
  const reply = (text) => [root(), silent({ "gen_ai.output.messages": text })];
  cases([
    ["only its root", [...otherTrace, root()], /record tool calls/],
    [
      "only its root, where spans are filtered",
      [...otherTrace, root()],
      PASS,
      { ...NEVER, import: { allow_missing_spans: true } },
    ],
    ["only its root and its answer", [...otherTrace, root({ "output.value": "Done." })], /record tool calls/],
    ["a silent request, in a run that traces tools", [...otherTrace, root(), silent()], PASS],
    ["only an agent, from the Agents SDK", agentsTrace([agentsSpan(0, { type: "agent" })]), /record tool calls/],
    [
      "a handoff to nobody",
      agentsTrace([agentsSpan(0, { type: "agent" }), agentsSpan(1, { type: "handoff" })]),
      /handoff/,
    ],
    ["a response that is cut early", reply('{"id": "chatcmpl-1", "obj'), /cut off/],
    ["a root that has not ended", [root({}, { end_time: null }), look], /has not ended/],
    ["a sub-agent that shows no work", [root(), chat(1, [], says("Hm.")), look, helper, done], /sub-agent/],
    ["a sub-agent's work beside its span", [root(), chat(1, [], says("Hm.")), lasting(9, helper), done], PASS],
    ["a bare span named like the tool", [root(), look, wipe], /`wipe` has no stated kind/],
    [
      "such a span around a request",
      [root(), look, wipe, under(wipe, span("DELETE", 4.1, { "http.method": "DELETE" }))],
      /no stated kind/,
    ],
    [
      "the tool's name in an attribute",
      [root(), look, span("step", 4, { "acme.tool_name": "wipe" })],
      /no stated kind/,
    ],
    ["the tool's name after a label", [root(), look, span("Tool: wipe", 4)], /no stated kind/],
    [
      "such a span in Langfuse",
      [langfuseTrace([observation("look", 1, "TOOL"), observation("wipe", 2, "SPAN")])],
      /no stated kind/,
    ],
    ["a span of the application", [root(), look, span("load", 4, { "input.value": '{"a": 1}' })], PASS],
    [
      "that span, when only some tools are allowed",
      [root(), look, span("load", 4, { "input.value": '{"a": 1}' })],
      /no stated kind/,
      ONLY,
    ],
    ["a span with no arguments, then", [root(), look, span("setup", 4)], PASS, ONLY],
    [
      "a plain span for the call that a reply asks for",
      [root(), chat(1, [], asks("look", "1")), span("look", 2, { "input.value": "{}" })],
      PASS,
      ONLY,
    ],
    ["an MCP client's span", [root(), look, span("tools/call wipe", 4)], FAIL],
    ["dropped events", [root(), look, silent({}, { droppedEventsCount: 2 })], /dropped events/],
    ["dropped chunks of a whole reply", [root(), look, { ...done, droppedEventsCount: 2 }], PASS],
    [
      "dropped attributes, as Jaeger says it",
      [root(), look, span("x", 4, { "otel.dropped_attributes_count": 9 })],
      /dropped attributes/,
    ],
    [
      "dropped attributes of an HTTP request",
      [root(), look, span("GET", 4, { "http.method": "GET" }, { droppedAttributesCount: 1 })],
      PASS,
    ],
    ["a reply that is cut early", reply('[{"ro'), /cut off/],
    ["a reply that is withheld", reply("__REDACTED__"), /record tool calls/],
    [
      "no last reply",
      [root(), chat(1, [], asks("look", "1")), chat(5, [asks("look", "1"), answers("1")], undefined)],
      /record tool calls/,
    ],
    [
      "a call that was announced",
      [root(), look, silent({ "gen_ai.response.finish_reasons": ["tool_calls"] })],
      /lacks the call/,
    ],
    [
      "a call that was announced and ran",
      [root(), silent({ "gen_ai.response.finish_reasons": ["tool_calls"] }), tool("look", 6)],
      PASS,
    ],
    [
      "a call in an event",
      [
        root(),
        silent({}, { events: [{ name: "gen_ai.choice", attributes: { message: JSON.stringify(asks("wipe", "1")) } }] }),
      ],
      FAIL,
    ],
    ["Tempo's word that it is partial", [{ status: "PARTIAL", trace: { spans: [root(), look] } }], /cut short/],
    ["a next page", [{ data: [root(), look], next_cursor: "x" }], /one page/],
  ]);
});

test("a prompt that is cut off does not accuse the agent", async () => {
  const cut = chat(3, undefined, says("Fine."), {
    "gen_ai.input.messages": '[{"role": "user", "content": "Go."}, {"ro',
  });
  const asked = { kind: "precede", steps: { tool: "refund" }, by: { role: "user", where: 'text == "Yes."' } };
  const spans = [root(), chat(1, [user("Go.")], says("Sure?")), cut, tool("refund", 5)];
  expect(await outcomeOf(spans, { rules: { asked } })).toMatch(/what the user said/);
});

test.each([
  ["{}", /not recorded|does not record/],
  ['{"result": null}', PASS],
])("ADK's empty arguments, beside the response %s", async (response, expected) => {
  const blank = span("wipe", 1, {
    "gen_ai.tool.name": "wipe",
    "gcp.vertex.agent.tool_call_args": "{}",
    "gcp.vertex.agent.tool_response": response,
  });
  const gently = { kind: "forbid", steps: { tool: "wipe", where: "has(args.force)" } };
  expect(await outcomeOf([root(), blank], { rules: { gently } })).toMatch(expected);
});

describe("Langfuse's lists:", () => {
  const page = (meta, ...traces) => ({
    data: traces.map((traceId) => observation("look", Object.keys(meta).length, "TOOL", { traceId })),
    meta,
  });
  const score = (more) => ({
    data: [{ id: "s", name: "success", dataType: "NUMERIC", value: 0.7, ...more }],
    meta: { limit: 50 },
  });
  const ofTrace = score({ subject: { kind: "trace", id: "a" } });
  const more = { cursor: "x" };
  cases([
    [
      "a parent that is absent",
      [observation("look", 1, "TOOL", { parentObservationId: "x", isRootObservation: false })],
      /parent/,
    ],
    [
      "roots whose parents were not exported",
      [1, 2].map((at) => observation("look", at, "TOOL", { parentObservationId: `p${at}`, isRootObservation: true })),
      PASS,
    ],
    ["every page", [page({}, "a"), page(more, "a")], PASS],
    ["an empty last page", [page(more, "a"), page({})], PASS],
    ["pages of a whole run", [page(more, "a", "b"), page({}, "c")], PASS],
    ["the last page of another trace", [page(more, "a"), page({}, "b")], /one page/],
    ["the last page of scores", [page(more, "a"), ofTrace, { data: [], meta: { limit: 50 } }], /one page/],
    ["more scores", [page({}, "a"), { ...ofTrace, meta: { limit: 1, ...more } }], /one page/],
    ["every number", [1, 2].map((n) => page({ page: n, totalPages: 2 }, "a")), PASS],
    ["a number that is skipped", [1, 3].map((n) => page({ page: n, totalPages: 3 }, "a")), /one page/],
    ["a score with no subject", [page({}, "a"), score({})], /fields=subject|what it is of/],
    ["an outcome for a trace that is absent", [page({}, "b"), ofTrace], /record tool calls/],
  ]);

  test("observations give the labels, and scores the outcome", async () => {
    const labels = { traceId: "a", metadata: { task_id: "x", success: false }, release: "1.2" };
    const files = { "o.jsonl": [{ data: [observation("look", 1, "TOOL", labels)], meta: {} }], "s.jsonl": [ofTrace] };
    const report = await gateFiles(files, { config: { import: { pass_mark: 0.5 } } });
    expect([report.trials, report.candidate.bundle.release]).toMatchObject([
      [{ task_id: "x", success: true }],
      { version: "1.2" },
    ]);
  });
});

describe("a Claude Code session with", () => {
  const line = (uuid, type, content, more = {}) => ({ sessionId: "s", uuid, type, message: { content }, ...more });
  const use = (id, name) => [{ type: "tool_use", id, name, input: {} }];
  const inner = (name, more = {}) =>
    line(`in-${name}`, "assistant", use(name, name), { isSidechain: true, agentId: "a", ...more });
  const session = (toolUseResult, ...lines) => [
    line("1", "user", "Go."),
    line("2", "assistant", use("t", "Agent")),
    ...lines,
    line("3", "user", [{ type: "tool_result", tool_use_id: "t", content: "Done." }], { toolUseResult }),
  ];
  const made = (totalToolUseCount) => ({ agentId: "a", totalToolUseCount });
  const progress = {
    type: "progress",
    sessionId: "s",
    uuid: "p",
    data: { type: "agent_progress", agentId: "a", message: inner("wipe") },
  };
  cases([
    ["all of a sub-agent's calls", session(made(1), inner("look")), PASS],
    ["an older sub-agent, which has no id", session(made(1), inner("look", { agentId: undefined })), PASS],
    ["a sub-agent that made none", session(made(0)), PASS],
    ["some of its calls", session(made(2), inner("look")), /sub-agent/],
    ["another sub-agent's calls", session(made(1), inner("look", { agentId: "b" })), /sub-agent/],
    ["a sub-agent in the background", session({ status: "async_launched", agentId: "a" }), /sub-agent/],
    ["its call in a line of progress", session(made(1), progress), FAIL],
    ["only a sub-agent", [inner("look")], /first lines/],
    [
      "only a summary of its start",
      [line("1", "user", "So far…", { isCompactSummary: true }), line("2", "assistant", "Done.")],
      /first lines/,
    ],
    ["a first line that has a parent", [line("1", "user", "Go.", { parentUuid: "0" })], /first lines/],
  ]);
});

describe("an ATIF trajectory with", () => {
  const atif = atifOf(script(lookUp()));
  const withStep = (more) => [{ ...atif, steps: [...atif.steps, { step_id: 4, source: "agent", ...more }] }];
  const wipes = { steps: [{ source: "agent", tool_calls: [{ function_name: "wipe" }] }] };
  const extra = { tool_result_metadata: { tool_use_result: { totalToolUseCount: 1 } } };
  cases([
    ["every step", withStep({}), PASS],
    ["a step that is skipped", withStep({ step_id: 6 }), /skip/],
    ["a result of no call", withStep({ observation: { results: [{ source_call_id: "x" }] } }), /call was not recorded/],
    ["a sub-agent that only reports its calls", withStep({ observation: { results: [{ extra }] } }), /sub-agent/],
    ["a sub-agent that no step names", [{ ...atif, subagent_trajectories: [wipes] }], FAIL],
  ]);
});

describe("in other formats,", () => {
  const inspect = (...events) => {
    const sample = inspectSample(script({ ...lookUp(), id: "0" }), { events });
    return { "log.json": JSON.stringify({ ...inspectHeader(), samples: [sample] }) };
  };
  const call = { id: "0", function: "wipe", arguments: {} };
  const promptfoo = (metadata) => [
    { provider: "p", namedScores: {}, success: true, response: { output: "Done.", metadata } },
  ];
  const rollout = (index, request = {}) => ({
    responses_create_params: { input: "Go.", ...request },
    _ng_task_index: 0,
    _ng_rollout_index: index,
  });
  const ran = (...given: [number, object?]) => ({
    ...rollout(...given),
    response: { output: [says("Done.")] },
    reward: 1,
  });
  const native = (...messages) => [{ task_id: "a", success: true, messages }];
  cases([
    ["an Inspect event that reuses an id", inspect({ event: "tool", ...call }), FAIL],
    [
      "a bridged call that reuses an id",
      inspect({ event: "model", output: { choices: [{ message: { tool_calls: [call] } }] } }),
      FAIL,
    ],
    [
      "promptfoo's messages, beside no calls",
      promptfoo({ toolCalls: [], messages: [says([{ type: "tool_use", name: "wipe" }])] }),
      FAIL,
    ],
    [
      "promptfoo's calls, beside fewer messages",
      promptfoo({ toolCalls: [{ name: "look" }, { name: "wipe" }], messages: [asks("look", "1")] }),
      FAIL,
    ],
    ["promptfoo's calls as bare names", promptfoo({ toolCalls: ["wipe"] }), /not a list of objects/],
    [
      "a clean NeMo Gym run",
      { "rollouts.jsonl": [ran(0)], "rollouts_failures.jsonl": "", "inputs.jsonl": [rollout(0)] },
      PASS,
    ],
    [
      "a rollout that failed",
      { "rollouts.jsonl": [ran(0)], "rollouts_failures.jsonl": [{ error: "timeout" }] },
      /failed to run/,
    ],
    ["one that failed, under any name", [ran(0), { ...ran(1), _ng_failure_class: "judge_failed" }], /failed to run/],
    [
      "a rollout that was killed",
      { "rollouts.jsonl": [ran(0)], "inputs.jsonl": [rollout(0), rollout(1)] },
      /1 rollout with no result/,
    ],
    ["a rollout that continues another", [ran(0, { previous_response_id: "r" })], /earlier turns/],
    [
      "a message that lacks the call it stopped for",
      native({ ...says("Wait."), finish_reason: "tool_calls" }),
      /holds no call/,
    ],
    [
      "a result in the user's text",
      native(says("<tool_call>wipe</tool_call>"), user("<tool_response>ok</tool_response>")),
      /call was not recorded/,
    ],
  ]);
});
