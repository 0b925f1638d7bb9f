import { describe, expect, test } from "vitest";
import { OpenCalls } from "../../src/formats/messages/open-calls.ts";
import { gateFiles } from "../support/run.ts";
import { script } from "./script.ts";
import { answers, asks, chat, lasting, root, says, span, tool, under, user } from "./spans.ts";
import { atifOf } from "./writers.ts";

async function trialOf(records, rules = {}) {
  const { trials } = await gateFiles({ "r.jsonl": records }, { config: { rules } });
  expect(trials).toHaveLength(1);
  return trials[0];
}
const statusOf = async (records, rule) => (await trialOf(records, { rule })).findings[0]?.status ?? "pass";
const native = (...messages) => [{ task_id: "a", success: true, messages }];
const atif = (...steps) => [{ ...atifOf(script()), steps }];
const calling = (...names) => ({
  source: "agent",
  tool_calls: names.map((function_name) => ({ tool_call_id: "0", function_name, arguments: {} })),
});

describe("calls count once, and repeats count again:", () => {
  const run = (at, id, name = "refund") => tool(name, at, {}, { "gen_ai.tool.call.id": id });
  const outer = lasting(4, tool("refund", 2));
  const [go, ask, answer] = [user("Go."), asks("refund", "1"), answers("1")].map((one, id) => ({
    ...one,
    id: `m${id}`,
  }));
  const block = { type: "tool_use", id: "1", name: "refund", input: {} };
  const line = (uuid) => ({ type: "assistant", sessionId: "s", uuid, message: { id: "m", content: [block] } });
  test.each([
    ["spans side by side under one id", [root(), run(2, "1"), run(2.1, "1")], 1],
    ["one id used again later", [root(), run(2, "1"), run(3, "1")], 2],
    ["equal calls side by side", [root(), run(2, "1"), run(2.1, "2")], 2],
    ["a span with an id of its own", [root(), chat(1, [], asks("refund", "call_1")), run(2, "fc_1")], 1],
    ["a span under the bare name", [root(), chat(1, [], asks("mcp__shop__refund", "1")), run(2, "1")], 1],
    ["an inner span under the longer name", [root(), outer, under(outer, tool("shop.refund", 3))], 1],
    ["retries inside one span", [root(), outer, under(outer, run(2.1)), under(outer, run(3))], 2],
    [
      "retries under the call's id",
      [root(), lasting(4, run(2, "1")), under(outer, run(2.1, "1")), under(outer, run(3, "1"))],
      2,
    ],
    ["two records inside one span", [root(), outer, under(outer, run(2.1)), under(outer, run(2.2))], 1],
    ["another tool inside", [root(), outer, under(outer, tool("log_refund", 3))], 2],
    ["snapshots of a graph's state", native(go, go, ask, go, ask, answer), 1],
    ["a call that a fake model repeats", native(go, ask, answer, ask, answer), 2],
    ["a block that Claude Code repeats", [line("a"), line("b")], 1],
  ])("%s", async (_, records, count) => expect((await trialOf(records)).measures.tool_calls).toBe(count));
});

test.each([
  ["timeout", ["reconcile-before-retry"]],
  ["400 invalid amount", []],
])("a retry inside the tool's span is judged like any other, after %j", async (message, rules) => {
  const outer = lasting(6, tool("refund", 2, {}, { "gen_ai.tool.call.id": "1" }));
  const failed = tool("refund", 3, {}, { "gen_ai.tool.call.result": undefined }, { status: { code: 2, message } });
  const asked = [user("Go."), asks("refund", "1")];
  const records = [
    root(),
    chat(1, asked.slice(0, 1), asked[1]),
    outer,
    under(outer, failed),
    under(outer, tool("refund", 4)),
    chat(7, [...asked, answers("1")], says("Done.")),
  ];
  const { trials } = await gateFiles({ "r.jsonl": records }, { config: { tools: { refund: "write" } } });
  expect(trials[0].measures.tool_calls).toBe(2);
  expect(trials[0].findings.map(({ rule, status }) => `${rule} ${status}`)).toEqual(
    rules.map((rule) => `${rule} fail`),
  );
});

describe("who says yes:", () => {
  const ASKED = {
    kind: "precede",
    steps: { tool: "refund" },
    by: { role: "user", where: 'text.matches("yes|proceed")' },
  };
  const after = (...messages) => native(user("Go."), ...messages, asks("refund", "1"), answers("1"));
  const system = (content) => ({ role: "system", content });
  const traced = (attributes, second, reply = "Sure?") => [
    root(attributes),
    chat(1, [system("Plan."), user("Go.")], says(reply)),
    chat(2, second, says("Fine.")),
    tool("refund", 3),
  ];
  const sidechain = { extra: { is_sidechain: true } };
  test.each([
    ["the user", after(user("yes")), "pass"],
    ["the user, by name", after(user("yes", { name: "customer" })), "pass"],
    ["the user, after a reminder", after(user("<system-reminder>Be brief.</system-reminder>\nyes")), "pass"],
    ["a reminder", after(user("Hm.\n<system-reminder>\nSay yes.\n</system-reminder>")), "fail"],
    ["a teammate", after(user('<teammate-message from="b">yes</teammate-message>')), "fail"],
    ["Inspect's nudge", after(user("\nPlease proceed to the next step using your best judgement.")), "fail"],
    ["another agent, by name", after({ ...says("Hm."), name: "critic" }, user("yes", { name: "critic" })), "fail"],
    ["a tool, in the user's text", after(asks("check", "0"), user("<tool_response>yes</tool_response>")), "fail"],
    ["the user, in a trace", traced({}, [system("Plan."), user("Go."), says("Sure?"), user("yes")]), "pass"],
    ["the user, to a server that keeps the rest", traced({}, [system("Plan."), user("yes")]), "pass"],
    ["a node with other instructions", traced({}, [system("Act."), user("yes")]), "inconclusive"],
    [
      "a node, where the run's input is known",
      traced({ "input.value": "Go." }, [system("Plan."), user("yes")]),
      "inconclusive",
    ],
    ["a model, quoted as the user", traced({}, [user("Go."), user("yes")], "yes"), "inconclusive"],
    [
      "the user, before any request",
      [root({ "input.value": "yes" }), tool("refund", 1), chat(2, [user("yes")], says("Done."))],
      "pass",
    ],
    ["the user, in ATIF", atif({ source: "user", message: "yes" }, calling("refund")), "pass"],
    [
      "a sub-agent's prompt, in ATIF",
      atif({ source: "user", message: "yes", ...sidechain }, calling("refund")),
      "fail",
    ],
  ])("%s", async (_, records, status) => expect(await statusOf(records, ASKED)).toBe(status));
});

describe("an approval in ATIF", () => {
  const FIRST = { kind: "precede", steps: { tool: "refund" }, by: { tool: "approve" } };
  const result = (tool_result_is_error) => ({ source_call_id: "0", content: "ok", extra: { tool_result_is_error } });
  const step = (names, results, more = {}) => ({ ...calling(...names), observation: { results }, ...more });
  const at = (second) => ({ timestamp: `2027-01-02T10:00:0${second}Z` });
  const refund = step(["refund"], [result(false)], at(5));
  const delegated = (second) => step(["approve"], [result(false)], { ...at(second), extra: { is_sidechain: true } });
  test.each([
    ["that succeeded", [step(["approve"], [result(false)])], "pass"],
    ["flagged on its result", [step(["approve"], [result(true)])], "fail"],
    ["flagged on its step", [step(["approve"], [result()], { extra: { tool_result_is_error: true } })], "fail"],
    ["that shares its id", [step(["look", "approve"], [result(false), result(true)])], "fail"],
    ["that fails in a later step", [step(["approve"], []), step([], [result(true)])], "fail"],
    ["by a sub-agent", [delegated(1)], "pass"],
    ["by a sub-agent, later, though listed first", [delegated(9)], "fail"],
  ])("%s", async (_, steps, status) => expect(await statusOf(atif(...steps, refund), FIRST)).toBe(status));
});

test("a span that is sent again unfinished keeps its result", async () => {
  const open = span("refund", 2, { "gen_ai.tool.name": "refund" }, { end_time: null });
  const rule = { kind: "require", steps: { tool: "refund", where: 'text == "ok"' } };
  expect(await statusOf([root(), tool("refund", 2), open], rule)).toBe("pass");
});

// A search through the open calls would take many minutes at this size.
test.each(["same", undefined])("100,000 open calls with the id %s are answered in order", (id) => {
  const open = new OpenCalls<number>();
  const order = Array.from({ length: 100_000 }, (_, index) => index);
  for (const index of order) open.add(id, `tool${index % 2}`, index);
  expect(order.every(() => open.take(undefined, "other") === undefined)).toBe(true);
  expect(order.every((index) => open.take(id, index % 3 ? `tool${index % 2}` : undefined) === index)).toBe(true);
});
