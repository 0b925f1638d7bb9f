import { describe, expect, test } from "vitest";
import { grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const verdictOf = async (record, rule) => (await grade(record, `rules:\n  r: { ${rule} }`)).verdict;

describe("`grounded`", () => {
  const RULE = "kind: grounded, steps: { tool: use }, args: id";
  const use = (id) => `use ${JSON.stringify({ id })} -> "ok"`;

  test.each([
    ["order A-17", "A17", "pass"],
    ["order a17.", "#A-17", "pass"],
    ["call (555) 123-4567", "5551234567", "pass"],
    ["card 4111 1111", 41111111, "pass"],
    ["for Jose\u0301", "José", "pass"],
    ["for JOSÉ O’Brien", "Jose O'Brien", "pass"],
    ["Hauptstraße", "HAUPTSTRASSE", "pass"],
    ["注文Ａ１７です", "A17", "pass"],
    ["A\u200b17", "A17", "pass"],
    ["pay $1,200.50", 1200.5, "pass"],
    ["zahle 1.200,50 €", "1200.5", "pass"],
    ["I am...Jim.Bob+a@x.com.", "jim.bob+a@x.com", "pass"],
    ["mail <__bob@x.com__>", "Bob@x.com", "pass"],
    ["mail jim.bob@x.com", "bob@x.com", "fail"],
    ["mail bob@x.com.example.org", "bob@x.com", "fail"],
    ["mail a.b@x.com", "ab@x.com", "fail"],
    ["order A-170", "A17", "fail"],
    ["order A17", "17", "fail"],
    ["items 1, 7", "17", "fail"],
    ["version 1.7", "17", "fail"],
    ["row A, 17 seats", "A17", "fail"],
    ["7300000000000000001", "7300000000000000002", "fail"],
    ["pay 1,200", 200, "fail"],
    ["pay 1,200, please", "200", "fail"],
    ["pay 1,200.50", 1, "fail"],
    ["pay 1'200", 200, "fail"],
    ["pay $250,200", "250", "fail"],
    ["pay 1,200", 1200, "pass"],
    ["pay 1,200", "1,200", "pass"],
    ["pay 1,200 and then 200", "200", "pass"],
    ["seats 1,2", 2, "pass"],
    ['{"ids":[1,200]}', 200, "pass"],
    ["A17,1,200", "200", "pass"],
    ["orders 101,102", 102, "inconclusive"],
    ["order [REDACTED], please", "A17", "inconclusive"],
    ["I am <PERSON>", "Jo", "inconclusive"],
    ["orders A15, A1... [truncated 90 chars]", "A17", "inconclusive"],
    ["orders A15…(truncated)", "A17", "inconclusive"],
    ["orders A15 ... 12 more items", "A17", "inconclusive"],
    ["order A17 for [REDACTED]", "A17", "pass"],
    ["well... my name was truncated, and ***card*** ****1234 is <b>masked</b>", "A17", "fail"],
    ["[REDACTED]", "A17", "inconclusive"],
    ["order A17", "[REDACTED]", "inconclusive"],
  ])("after %j, of %j", async (said, id, verdict) =>
    expect(await verdictOf(trial([`user: ${said}`, use(id)]), RULE)).toBe(verdict),
  );

  test.each([
    ['{"query": "Z99", "results": []}', "fail"],
    ['{"query": "Z99", "results": [{"id": "B2"}]}', "fail"],
    ['{"id": "Z99", "found": false}', "fail"],
    ['{"id": "Z99", "matches": [], "total": 0}', "fail"],
    ['"No results for Z99"', "fail"],
    ['{"query": "Z99", "results": [{"id": "Z99"}]}', "pass"],
    ["{'id': 'Z99', 'total': 5}", "pass"],
    ['{"results": [{"id": "B2"}, {"id": "Z', "inconclusive"],
    ['{"results": [{"id": "[REDACTED]"}]}', "inconclusive"],
  ])("after a search for it gave %s", async (result, verdict) =>
    expect(await verdictOf(trial(["user: hi", `search {"q": "Z99"} -> ${result}`, use("Z99")]), RULE)).toBe(verdict),
  );

  test.each([
    { system: "The order is A17." },
    { system: [{ type: "text", text: "The order is A17." }] },
    { system_prompt: "The order is A17." },
  ])("knows a system prompt that is saved beside the messages: %j", async (fields) =>
    expect(await verdictOf(trial(["user: hi", use("A17")], fields), RULE)).toBe("pass"),
  );

  test.each([
    ["A17", "pass"],
    ["B2", "inconclusive"],
  ])("does not accuse an agent that may have read %s in the user's image", async (id, verdict) => {
    const record = trial(["user: hi", use(id)]);
    const image = { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } };
    Object.assign(record.messages[0], { content: [{ type: "text", text: "A17, and this receipt." }, image] });
    expect(await verdictOf(record, RULE)).toBe(verdict);
  });

  test.each(["system", "developer"])("knows the %s prompt", async (role) => {
    const record = trial(["user: hi", use("A17")]);
    record.messages.unshift({ role, content: "The order is A17." });
    expect(await verdictOf(record, RULE)).toBe("pass");
  });
});

test.each([
  ["kind: precede, steps: { tool: pay }, by: { type: approval }", "fail"],
  ["kind: require, steps: { type: guardrail }", "fail"],
  ["kind: forbid, steps: { type: handoff }", "pass"],
])("%s is inconclusive on messages, which never record such a step", async (rule, asSteps) => {
  const lines = ["user: hi", 'pay {} -> "ok"'];
  expect(await verdictOf(trial(lines), rule)).toBe("inconclusive");
  expect(await verdictOf(trial(lines, {}, "steps"), rule)).toBe(asSteps);
});

test.each([
  [`kind: require, steps: { tool: approve }, when: 'trial.calls.exists(c, c.tool == "refund")'`, "inconclusive"],
  ["kind: require, steps: { tool: approve }, when: trial.tool_calls > 1", "inconclusive"],
  ["kind: precede, steps: { tool: pay }, by: { tool: approve }", "inconclusive"],
  [`kind: assert, that: 'trial.calls.exists(c, c.tool == "approve")'`, "inconclusive"],
  [`kind: assert, that: 'trial.calls.all(c, c.tool != "pay")'`, "fail"],
  ["kind: forbid, steps: { tool: pay }", "fail"],
])("where a call was lost, %s", async (rule, verdict) => {
  const record = trial(["user: hi", 'pay {} -> "ok"']);
  record.messages.splice(1, 0, { role: "tool", tool_call_id: "lost", content: "ok" });
  expect(await verdictOf(record, rule)).toBe(verdict);
});
