// The signs of a sub-agent whose calls are missing are the same in every format.
import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { call, lookUp, script } from "./script.ts";
import { chat, lasting, root, says, tool, under, user } from "./spans.ts";
import { atifOf, harborResult, inspectHeader, inspectSample, WRITERS } from "./writers.ts";

const BRIEF = { subagent_type: "billing", description: "Refund A1." };
const delegate = () => call("Task", BRIEF, "Refunded.");
const rules = { r: { kind: "forbid", steps: { tool: "wipe" } } };
const verdictOf = async (files, more = {}) =>
  (await gateFiles(files, { config: { rules, ...more } })).trials.map(({ verdict }) => verdict).join();

test.each(Object.entries(WRITERS))("a sub-agent that left no calls is missed in %s", async (_, write) => {
  expect(await verdictOf(await write(script(lookUp(), delegate())))).toBe("inconclusive");
  expect(await verdictOf(await write(script(delegate(), call("wipe", {}, "ok"))))).toBe("fail");
  for (const name of ["task", "delegate_task"])
    expect(await verdictOf(await write(script(call(name, { title: "x", assignee: "Ada" }, "ok"))))).toBe("pass");
});

test.each([
  "spawn_agent",
  "delegate_work_to_coworker",
  "mcp__crew__callSubagent",
  "Agent",
  "delegate_task",
  "invoke_agent",
])("%s starts a sub-agent too, in every format", async (name) => {
  for (const [format, write] of Object.entries(WRITERS)) {
    const verdictAfter = async (tool) => verdictOf(await write(script(call(tool, { prompt: "Refund A1." }, "Done."))));
    expect
      .soft([await verdictAfter(name), await verdictAfter("list_subagents")], format)
      .toEqual(["inconclusive", "pass"]);
  }
});

describe.each(["promptfoo", "Inspect JSON", "tau2", "Harbor", "Google ADK"])("in %s", (format) => {
  const write = WRITERS[format];
  test("one line of config accepts it", async () =>
    expect(await verdictOf(write(script(delegate())), { import: { allow_missing_spans: true } })).toBe("pass"));

  test("a supervisor that keeps only last messages is missed too", async () => {
    const there = call("transfer_to_billing", {}, "Successfully transferred to billing");
    const back = call("transfer_back_to_supervisor", {}, "Successfully transferred back to supervisor");
    expect(await verdictOf(write(script(there, back)))).toBe("inconclusive");
  });
});

describe("a sub-agent is not missed where", () => {
  const reply = (message) => ({ event: "model", output: { choices: [{ message }] } });
  const inspect = (...inner) => {
    const sample = inspectSample(script(delegate()));
    const [asks, answers] = sample.messages.filter(({ role }) => role === "assistant").map(reply);
    return {
      "r.json": JSON.stringify({ ...inspectHeader(), samples: [{ ...sample, events: [asks, ...inner, answers] }] }),
    };
  };

  test("Inspect's events have its replies, with or without calls", async () => {
    const calling = (name) => reply({ tool_calls: [{ id: "in", function: name, arguments: {} }] });
    const logs = [inspect(), inspect(reply({ content: "Done." })), inspect(calling("ls")), inspect(calling("wipe"))];
    expect(await Promise.all(logs.map((log) => verdictOf(log)))).toEqual(["inconclusive", "pass", "pass", "fail"]);
  });

  test("promptfoo's provider says whose each call is", async () => {
    const listing = (...toolCalls) => {
      const [row] = WRITERS.promptfoo(script())["r.jsonl"];
      return { "r.jsonl": [{ ...row, response: { output: "Done.", metadata: { toolCalls } } }] };
    };
    const starts = { id: "t", name: "Task", input: BRIEF, output: "Refunded." };
    const inner = { name: "ls", input: {}, output: "a", parentToolUseId: "t" };
    expect(await verdictOf(listing(starts))).toBe("inconclusive");
    expect(await verdictOf(listing({ ...starts, parentToolUseId: null }, inner))).toBe("pass");
  });

  test("Harbor has its steps", async () => {
    const atif = atifOf(script(delegate(), lookUp()));
    Object.assign(atif.steps[2], { extra: { is_sidechain: true } });
    const files = {
      "job/task__a/result.json": harborResult(),
      "job/task__a/agent/trajectory.json": JSON.stringify(atif),
    };
    expect(await verdictOf(files)).toBe("pass");
  });

  test("a trace has work under its span, or in its time", async () => {
    const starts = lasting(9, tool("task", 1, BRIEF));
    const works = chat(2, [user("Refund A1.")], says("Refunded."));
    for (const inner of [under(starts, works), under(starts, tool("ls", 2)), works])
      expect(await verdictOf({ "r.jsonl": [root(), starts, inner] })).toBe("pass");
    expect(await verdictOf({ "r.jsonl": [root(), starts, tool("ls", 2)] })).toBe("inconclusive");
  });
});
