// Calls that a record shows only a sign of: those of hosted tools, and of sub-agents that keep their own messages.
import { describe, expect, test } from "vitest";
import { gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";
import { agentsSpan, agentsTrace } from "./spans.ts";

const ACCEPTED = "import: { allow_missing_spans: true }";
const verdictsOf = async (records, rule, more = "") =>
  (await gate(records, `rules: { r: { ${rule} } }\n${more}`)).trials.map(({ verdict }) => verdict).join();

describe("an Agents SDK trace whose agent has a hosted tool", () => {
  const called = (name) => ({ type: "function", name, input: "{}", output: "ok" });
  const traceOf = (tools, ...spans) =>
    agentsTrace([{ type: "agent", tools }, ...spans].map((data, at) => agentsSpan(at, data)));
  const bare = traceOf(["refund", "web_search"], { type: "response" }, called("refund"));
  const NO_SEARCH = "kind: forbid, steps: { tool: web_search }";

  test.for([
    [NO_SEARCH, "inconclusive"],
    [NO_SEARCH, "pass", ACCEPTED],
    [`${NO_SEARCH}, when: 'suite == "other"'`, "pass"],
    ["kind: forbid, steps: { tool: [file_search, wipe] }", "pass"],
    ["kind: forbid, steps: { tool: [web_search, refund] }", "fail"],
    ["kind: forbid, steps: { tool: refund }, after: { tool: web_search }", "inconclusive"],
    ["kind: forbid, steps: { class: write }", "inconclusive", "tools: { refund: read }"],
    ["kind: forbid, steps: { class: write }", "pass", "tools: { refund: read, web_search: read }"],
    ["kind: allow, steps: { tool: refund }", "inconclusive"],
    ["kind: allow, steps: { tool: [refund, web_search] }", "pass"],
    ["kind: require, steps: { tool: web_search }", "inconclusive"],
    ["kind: require, steps: { tool: refund }", "pass"],
    ["kind: require, steps: { tool: refund }", "pass", "tools: { refund: write }"],
    ["kind: require, steps: { tool: refund }", "inconclusive", "tools: { web_search: write }"],
    ["kind: precede, steps: { tool: refund }, by: { tool: web_search }", "inconclusive"],
    ["kind: precede, steps: { class: write }, by: { tool: approve }", "fail"],
    ["kind: precede, steps: { tool: wipe }, by: { tool: web_search }", "pass"],
    ["kind: exact_path, references: [[refund]]", "inconclusive"],
    ["kind: exact_path, references: [[web_search, refund]]", "inconclusive"],
    ["kind: exact_path, references: [[wipe]]", "fail"],
    [`kind: assert, that: 'trial.calls.all(c, c.tool == "refund")'`, "inconclusive"],
    ["kind: assert, that: trial.success", "pass"],
  ])("and no responses: %s is %s (%s)", async ([rule, verdict, more]) =>
    expect(await verdictsOf(bare, rule, more)).toBe(verdict),
  );

  const replying = (...output) => ({ type: "response", response: { output } });
  const said = { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
  test.for([
    ["under its older name", traceOf(["web_search_preview"], { type: "response" }), "inconclusive"],
    ["that is a function of its own", traceOf(["web_search"], { type: "response" }, called("web_search")), "fail"],
    ["that its response does not call", traceOf(["web_search"], replying(said)), "pass"],
    ["that its response calls", traceOf(["web_search"], replying({ type: "web_search_call", id: "w" }, said)), "fail"],
  ])("%s", async ([, records, verdict]) => expect(await verdictsOf(records, NO_SEARCH)).toBe(verdict));
});

describe("the messages of", () => {
  const NEVER = "kind: forbid, steps: { tool: wipe }";
  const supervised = (task_id, ...work) => {
    const { messages, ...rest } = trial([
      "user: Refund A1.",
      'transfer_to_billing {} -> "Successfully transferred to billing"',
      ...work,
      'transfer_back_to_supervisor {} -> "Successfully transferred back to supervisor"',
      "assistant: Done.",
    ]);
    messages.at(-3).content = "Transferring back to supervisor";
    return { ...rest, task_id, messages };
  };
  const [refund, reply] = ['refund {} -> "ok"', "assistant: Refunded."];
  const task = 'task {"subagent_type": "billing", "description": "Refund A1."} -> "Refunded."';
  const [prompt, asks, answer] = trial(["user: Go.", task]).messages;
  const inner = trial(["user: x", "user: x", refund]).messages.slice(2);

  test.for([
    ["a supervisor that keeps last messages", [supervised("a", reply)], "inconclusive"],
    ["one whose agent ended with a call", [supervised("a", refund)], "inconclusive"],
    ["one that keeps the full history", [supervised("a", refund, reply)], "pass"],
    [
      "one whose agent made calls in another trial",
      [supervised("a", reply), supervised("b", refund, reply)],
      "pass,pass",
    ],
    ["one that is accepted as it is", [supervised("a", reply)], "pass", ACCEPTED],
    ["a swarm, which shares them", [trial(["user: Go.", 'transfer_back_to_triage {} -> "{}"', reply])], "pass"],
    ["an agent that starts a sub-agent", [trial(["user: Go.", task, reply])], "inconclusive"],
    ["one beside a full history", [trial(["user: Go.", task]), supervised("z", refund, reply)], "inconclusive,pass"],
    ["one that is accepted", [trial(["user: Go.", task, reply])], "pass", ACCEPTED],
    ["one that shows its calls", [{ ...trial([]), messages: [prompt, asks, ...inner, answer] }], "pass"],
    ["one that breaks the rule itself", [trial(["user: Go.", task, 'wipe {} -> "ok"'])], "fail"],
    ["an agent with another tool named task", [trial(["user: Go.", 'task {"title": "x"} -> "ok"'])], "pass"],
  ])("%s", async ([, records, verdicts, more]) => expect(await verdictsOf(records, NEVER, more)).toBe(verdicts));

  test("a sub-agent may hold the approval of a later call, but not of an earlier one", async () => {
    const rule = "kind: precede, steps: { tool: refund }, by: { tool: approve }";
    expect(await verdictsOf([trial(["user: Go.", task, refund])], rule)).toBe("inconclusive");
    expect(await verdictsOf([trial(["user: Go.", refund, task])], rule)).toBe("fail");
  });
});
